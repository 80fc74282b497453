import {
  Assembler,
  instantiate,
  PAGE_BYTES,
  type FunctionBody,
  type Local,
} from '../../kernel/assembler';
import {
  everyByte,
  i32,
  i8x16,
  select,
  v128,
  ZERO_VECTOR,
  type Code,
} from '../../kernel/instructions';
import type { PatternBuilder } from '../../patterns/builder';
import { PLANE_WORDS, TILE_SIDE } from '../../patterns/tile';
import { WORK_PER_SLICE } from '../progress';

const MAX_TILES = 1 << 12;
/** A block of text is a slice and the start of its first line. */
const MAX_TEXT = 2 * WORK_PER_SLICE;
const MAX_RUN = 32;
const TILE_BYTES = 4 * PLANE_WORDS;

/** The 32-bit words at the start of the memory, through which a scan takes and leaves its state. */
const FIELD = { x: 0, y: 1, count: 2, width: 3, height: 4, touchedCount: 5 };

/** Where the rest starts, in bytes. */
const KINDS = 64;
const LOW_BITS = KINDS + 256;
const POPULATIONS = 512;
const TOUCHED = POPULATIONS + 4 * MAX_TILES;
const TEXT = TOUCHED + 4 * MAX_TILES;
const TILES = TEXT + MAX_TEXT + 64;
const END = TILES + MAX_TILES * TILE_BYTES;

/** The bits of a character's kind. Any other character has none of them. */
const DIGIT = 1;
const LETTER = 2;
const LIVE = 4;
const NEWLINE = 8;

interface Kernel {
  scan(from: number): number;
  /** The line ends in the text, or -1 if it has any character but those, digits, `b`, `o` and `$`. */
  countPlainLines(length: number): number;
}

const encoder = new TextEncoder();
let compiled: WebAssembly.Module | undefined;

/** The fast path for RLE, which writes short runs of `b` and `o` straight into a row of tiles. */
export class PlainScanner {
  private readonly memory = new WebAssembly.Memory({ initial: Math.ceil(END / PAGE_BYTES) });
  private readonly kernel = instantiate<Kernel>((compiled ??= compile()), this.memory);
  private readonly fields = new Int32Array(this.memory.buffer, 0, KINDS / 4);
  /** ASCII, with room for the 0 that must end it. */
  private readonly text = new Uint8Array(this.memory.buffer, TEXT, MAX_TEXT + 1);
  private readonly tiles = new Uint32Array(this.memory.buffer, TILES, MAX_TILES * PLANE_WORDS);
  /** The first `touchedCount` are the columns of the tiles that have cells. */
  private readonly touched = new Int32Array(this.memory.buffer, TOUCHED, MAX_TILES);
  private readonly populations = new Int32Array(this.memory.buffer, POPULATIONS, MAX_TILES);
  /** Where the loaded characters start in their text. */
  private offset = 0;

  /** Throws where WebAssembly is missing, forbidden or out of memory. */
  constructor(private readonly builder: PatternBuilder) {
    const kinds = new Uint8Array(this.memory.buffer, KINDS, 256).fill(DIGIT, 48, 58);
    kinds['b'.charCodeAt(0)] = LETTER;
    kinds['o'.charCodeAt(0)] = LETTER | LIVE;
    kinds['\n'.charCodeAt(0)] = NEWLINE;
    const lowBits = new Int32Array(this.memory.buffer, LOW_BITS, MAX_RUN + 1);
    lowBits.forEach((_, length) => (lowBits[length] = 2 ** length - 1));
  }

  /**
   * `x`, `y` and `count` are where `scan` stopped: the next cell, and the count read so far.
   * `width` and `height` are of the rows that it has ended, dead cells included.
   */
  get(name: 'x' | 'y' | 'count' | 'width' | 'height'): number {
    return this.fields[FIELD[name]];
  }

  /** Makes a part of a text the one to scan, if it is ASCII and fits. */
  load(text: string, from: number, to: number): boolean {
    const length = to - from;
    if (length > MAX_TEXT) return false;
    const { read, written } = encoder.encodeInto(text.slice(from, to), this.text);
    this.text[length] = 0;
    this.offset = from;
    return read === length && written === length;
  }

  /** The number of lines in a block that holds only plain runs, or 0. */
  countPlainLines(block: string): number {
    if (!this.load(block, 0, block.length)) return 0;
    return Math.max(0, this.kernel.countPlainLines(block.length));
  }

  /** Makes ready to scan from a cell on, if it is within reach. */
  moveTo(x: number, y: number, count: number): boolean {
    if (x >= (MAX_TILES - 1) * TILE_SIDE || y >= 2 ** 30 || count > MAX_RUN) return false;
    const { fields } = this;
    if (y >> 6 !== fields[FIELD.y] >> 6) this.flush();
    fields[FIELD.x] = x;
    fields[FIELD.y] = y;
    fields[FIELD.count] = count;
    return true;
  }

  /** Returns the place of the first character that it leaves alone. */
  scan(from: number): number {
    return this.offset + this.kernel.scan(from - this.offset);
  }

  /** Hands the tiles over to the builder. */
  flush(): void {
    const { fields, tiles, touched, populations } = this;
    for (let at = 0; at < fields[FIELD.touchedCount]; at++) {
      const column = touched[at];
      const tile = tiles.subarray(column * PLANE_WORDS, (column + 1) * PLANE_WORDS);
      this.builder.addTile(column, fields[FIELD.y] >> 6, tile, populations[column]);
      tile.fill(0);
      populations[column] = 0;
    }
    fields[FIELD.touchedCount] = 0;
  }
}

const read = (field: number): Code => i32.load(0, 4 * field);
const write = (field: number, value: Code): Code => i32.store(0, value, 4 * field);
const both = (...conditions: Code[]): Code => conditions.reduce((a, b) => i32.and(a, b));

function compile(): WebAssembly.Module {
  const assembler = new Assembler();
  assembler.define('scan', 1, (body, at) => {
    const left = body.local('i32', i32.and(read(FIELD.x), ~31));
    const bit = body.local('i32', i32.and(read(FIELD.x), 31));
    const count = body.local('i32', read(FIELD.count));
    const [cells, run, code, kind, goesOn] = Array.from({ length: 5 }, () => body.local('i32'));
    const lowBits = (length: Code): Code => i32.load(i32.shl(length, 2), LOW_BITS);

    // Masks stand in for branches, which random cells would make the processor mispredict.
    const takeCharacter = (): void => {
      const isLetter = body.local('i32', i32.sub(i32.and(kind, DIGIT), 1));
      const length = body.local('i32', i32.and(i32.or(count, i32.eqz(count)), isLetter));
      const isLive = i32.sub(0, i32.shr(kind, 2));
      body.set(run, i32.and(lowBits(length), isLive));
      const longer = i32.add(i32.mul(count, 10), i32.sub(code, 48));
      body.set(count, i32.and(longer, i32.xor(isLetter, -1)));
      body.set(cells, i32.or(cells, i32.shl(run, bit)));
      body.increase(bit, length);
    };

    const fillWord = (): Code => {
      body.set(code, i32.load8(at, TEXT));
      body.set(kind, i32.load8(code, KINDS));
      body.set(goesOn, both(i32.ne(kind, 0), i32.lt(count, MAX_RUN + 1)));
      body.when(goesOn, () => {
        body.when(i32.ne(kind, NEWLINE), takeCharacter);
        body.increase(at, 1);
      });
      return both(goesOn, i32.lt(bit, 32));
    };

    body.repeat(() => {
      body.repeat(fillWord);
      body.when(cells, () => storeWord(body, left, cells));
      body.increase(left, i32.and(bit, 32));
      body.set(bit, i32.and(bit, 31));
      body.set(cells, i32.and(i32.and(run, lowBits(bit)), i32.sub(0, goesOn)));
      const x = body.local('i32', i32.add(left, bit));
      // The caller ends the other rows, and those that leave the band.
      const isInBand = i32.ne(i32.and(read(FIELD.y), 63), 63);
      body.when(
        both(i32.eq(code, '$'.charCodeAt(0)), i32.eqz(count), i32.ne(x, 0), isInBand),
        () => {
          endRow(body, x);
          for (const local of [left, bit]) body.set(local, 0);
          body.increase(at, 1);
          body.set(goesOn, 1);
        },
      );
      return both(goesOn, i32.lt(left, (MAX_TILES - 1) * TILE_SIDE));
    });
    body.when(cells, () => storeWord(body, left, cells));
    body.emit(write(FIELD.x, i32.add(left, bit)));
    body.emit(write(FIELD.count, count));
    return at;
  });
  assembler.define('countPlainLines', 1, countPlainLines);
  return assembler.finish().module();
}

function countPlainLines(body: FunctionBody, length: Code): Code {
  const [at, lines, plain] = Array.from({ length: 3 }, () => body.local('i32'));
  const tally = (total: Local, matches: Code): void =>
    body.increase(total, i32.popcnt(i8x16.bitmask(matches)));
  body.emit(v128.store(length, ZERO_VECTOR, TEXT));
  body.repeat(() => {
    const codes = body.local('v128', v128.load(at, TEXT));
    const is = (mark: string): Code => i8x16.eq(codes, everyByte(mark.charCodeAt(0)));
    const isDigit = i8x16.lt(v128.xor(codes, everyByte(48)), everyByte(10));
    tally(lines, is('\n'));
    tally(
      plain,
      [...'bo$\n'].map(is).reduce((a, b) => v128.or(a, b), isDigit),
    );
    body.increase(at, 16);
    return i32.lt(at, length);
  });
  return select(i32.eq(plain, length), lines, -1);
}

function storeWord(body: FunctionBody, left: Code, cells: Code): void {
  const column = body.local('i32', i32.shr(left, 6));
  const word = i32.add(i32.shl(i32.and(read(FIELD.y), 63), 1), i32.and(i32.shr(left, 5), 1));
  const address = body.local('i32', i32.add(i32.mul(column, TILE_BYTES), i32.shl(word, 2)));
  body.emit(i32.store(address, i32.or(i32.load(address, TILES), cells), TILES));
  const population = body.local('i32', i32.load(i32.shl(column, 2), POPULATIONS));
  body.emit(i32.store(i32.shl(column, 2), i32.add(population, i32.popcnt(cells)), POPULATIONS));
  body.when(i32.eqz(population), () => {
    body.emit(i32.store(i32.shl(read(FIELD.touchedCount), 2), column, TOUCHED));
    body.emit(write(FIELD.touchedCount, i32.add(read(FIELD.touchedCount), 1)));
  });
}

function endRow(body: FunctionBody, x: Code): void {
  body.when(i32.lt(read(FIELD.width), x), () => body.emit(write(FIELD.width, x)));
  body.emit(write(FIELD.y, i32.add(read(FIELD.y), 1)));
  body.emit(write(FIELD.height, read(FIELD.y)));
}
