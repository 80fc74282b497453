import { Assembler, type FunctionBody, type Local } from '../../kernel/assembler';
import {
  everyByte,
  i32,
  i32x4,
  i8x16,
  select,
  v128,
  ZERO_VECTOR,
  type Code,
} from '../../kernel/instructions';
import { upTo } from '../../kernel/tile-tools';
import { PLANE_WORDS, TILE_SIDE } from '../../patterns/tile';
import { WORK_PER_SLICE } from '../progress';

// The scanner spreads runs out into a byte for each cell, which needs no branch for a run, and
// then packs those bytes into the bits of a row of tiles.

/** The letters of states 0 and 1, in a file of two states and in one of more. */
const DEAD = 'b.';
const LIVE = 'oA';

export const MAX_TILES = 1 << 12;
/** A block of text is a slice and the start of its first line. */
export const MAX_TEXT = 2 * WORK_PER_SLICE;
/** A longer run is left to the caller, for whom it costs no more than a short one. */
export const MAX_RUN = 99;
/** The cells that are spread out before they are packed, and the most that one round adds. */
const WINDOW = 4096;
const OVERRUN = 16 * MAX_RUN + 32;
export const MAX_X = MAX_TILES * TILE_SIDE - WINDOW - OVERRUN;
const TILE_BYTES = 4 * PLANE_WORDS;

/** The 32-bit words at the start of the memory, through which a scan takes and leaves its state. */
export const FIELD = { x: 0, y: 1, count: 2, width: 3, height: 4, touchedCount: 5 };

/** Where the rest starts, in bytes. */
const CELLS = 64;
export const POPULATIONS = CELLS + 2 * WINDOW;
export const TOUCHED = POPULATIONS + 4 * MAX_TILES;
export const TEXT = TOUCHED + 4 * MAX_TILES;
export const TILES = TEXT + MAX_TEXT + 64;
export const END = TILES + MAX_TILES * TILE_BYTES;

export interface ScannerKernel {
  /** Returns the place of the first character that it leaves alone. */
  scan(from: number): number;
  /** The line ends in the text, or -1 if it has any character but those, digits, states 0 and 1, and `$`. */
  countPlainLines(length: number): number;
}

const read = (field: number): Code => i32.load(0, 4 * field);
const write = (field: number, value: Code): Code => i32.store(0, value, 4 * field);
const both = (...conditions: Code[]): Code => conditions.reduce((a, b) => i32.and(a, b));
const are = (codes: Code, marks: string): Code =>
  [...marks]
    .map((mark) => i8x16.eq(codes, everyByte(mark.charCodeAt(0))))
    .reduce((a, b) => v128.or(a, b));
const valuesOf = (codes: Code): Code => v128.xor(codes, everyByte(48));
const areDigits = (values: Code): Code => i8x16.lt(values, everyByte(10));

export function compileScanner(): WebAssembly.Module {
  const assembler = new Assembler();
  const pack = assembler.define('', 2, packCells);
  assembler.define('scan', 1, (body, at) => {
    // The window starts at the cell `left`, and the next cell is `place` in it.
    const left = body.local('i32', i32.and(read(FIELD.x), ~31));
    const place = body.local('i32', i32.and(read(FIELD.x), 31));
    const count = body.local('i32', read(FIELD.count));
    const goesOn = body.local('i32', 1);
    const moveWindow = (): void => {
      body.emit(pack(left, place));
      body.increase(left, i32.and(place, ~31));
      body.set(place, i32.and(place, 31));
    };
    const endRow = (): void => {
      moveWindow();
      const x = body.local('i32', i32.add(left, place));
      body.when(i32.lt(read(FIELD.width), x), () => body.emit(write(FIELD.width, x)));
      body.emit(write(FIELD.y, i32.add(read(FIELD.y), 1)));
      body.emit(write(FIELD.height, read(FIELD.y)));
      for (const local of [left, place]) body.set(local, 0);
    };

    const takeCharacter = (): void => {
      const code = body.local('i32', i32.load8(at, TEXT));
      const is = (mark: string): Code => i32.eq(code, mark.charCodeAt(0));
      const [isDead, isLive] = [DEAD, LIVE].map(([a, b]) =>
        body.local('i32', i32.or(is(a), is(b))),
      );
      const isLetter = body.local('i32', i32.or(isDead, isLive));
      const isDigit = body.local('i32', i32.lt(i32.sub(code, 48), 10));
      // The caller ends the other rows, and those that leave the row of tiles.
      const isInBand = i32.ne(i32.and(read(FIELD.y), 63), 63);
      const endsRow = body.local(
        'i32',
        both(is('$'), i32.eqz(count), i32.ne(i32.or(left, place), 0), isInBand),
      );
      const isPlain = [isLetter, isDigit, is('\n'), endsRow].reduce((a, b) => i32.or(a, b));
      body.set(goesOn, both(isPlain, i32.lt(count, MAX_RUN + 1)));
      body.increase(at, goesOn);
      body.when(endsRow, endRow);
      body.when(both(goesOn, isDigit), () =>
        body.set(count, i32.add(i32.mul(count, 10), i32.sub(code, 48))),
      );
      body.when(both(goesOn, isLetter), () => {
        body.times(i32.or(count, i32.eqz(count)), () => {
          body.emit(i32.store8(place, i32.sub(0, isLive), CELLS));
          body.increase(place, 1);
        });
        body.set(count, 0);
      });
    };

    body.repeat(() => {
      const taken = body.local('i32', 0);
      body.when(i32.eqz(count), () => body.set(taken, spreadRuns(body, at, place)));
      body.when(taken, () => body.increase(at, taken), takeCharacter);
      body.when(i32.lt(WINDOW, place), moveWindow);
      return both(goesOn, i32.lt(left, MAX_X));
    });
    moveWindow();
    body.emit([write(FIELD.x, i32.add(left, place)), write(FIELD.count, count)]);
    return at;
  });
  assembler.define('countPlainLines', 1, countPlainLines);
  return assembler.finish().module();
}

/** Spreads the short, whole runs at the start of 16 characters. Gives the characters that they take. */
function spreadRuns(body: FunctionBody, at: Local, place: Local): Code {
  const vector = (value: Code): Local => body.local('v128', value);
  const previous = (value: Code): Local =>
    vector(
      v128.shuffle(
        value,
        ZERO_VECTOR,
        upTo(16).map((lane) => (lane ? lane - 1 : 16)),
      ),
    );
  const twice = (value: Code): Local => vector(i8x16.add(value, value));
  const codes = vector(v128.load(at, TEXT));
  const digits = vector(areDigits(valuesOf(codes)));
  const live = vector(are(codes, LIVE));
  const letters = vector(v128.or(live, are(codes, DEAD)));
  const afterDigit = previous(digits);
  const ones = previous(v128.and(valuesOf(codes), digits));
  const doubleTens = twice(v128.and(previous(ones), afterDigit));
  const counts = i8x16.add(ones, i8x16.add(doubleTens, twice(twice(doubleTens))));
  const lengths = vector(v128.and(i8x16.max(counts, everyByte(1)), letters));
  const plain = [
    v128.andNot(letters, v128.and(live, i8x16.lt(everyByte(16), lengths))),
    v128.andNot(digits, v128.and(afterDigit, previous(afterDigit))),
    v128.andNot(are(codes, '\n'), afterDigit),
  ].reduce((a, b) => v128.or(a, b));
  const bits = body.local('i32', i8x16.bitmask(plain));
  const beforeOthers = i32.and(bits, i32.xor(i32.add(bits, 1), -1));
  const taken = body.local(
    'i32',
    i32.sub(32, i32.clz(i32.and(i8x16.bitmask(letters), beforeOthers))),
  );
  const lanes = v128.constant([0x03020100, 0x07060504, 0x0b0a0908, 0x0f0e0d0c]);
  const kept = vector(v128.and(lengths, i8x16.lt(lanes, i8x16.splat(taken))));
  // Read back from memory, each length would wait for the store before it.
  const quads = upTo(4).map((quad) => body.local('i32', i32x4.lane(kept, quad)));
  // Each character writes 16 cells, and the next writes over those that were too many.
  for (const lane of upTo(16)) {
    body.emit(v128.store(place, v128.shuffle(live, live, Array<number>(16).fill(lane)), CELLS));
    body.increase(place, i32.and(i32.shr(quads[lane >> 2], 8 * (lane & 3)), 0xff));
  }
  body.emit(v128.store(place, ZERO_VECTOR, CELLS));
  return taken;
}

/** Moves the window's cells into the tiles, 32 at a time, and leaves the window empty. */
function packCells(body: FunctionBody, left: Local, cells: Local): void {
  const place = body.local('i32');
  const row = body.local('i32', i32.shl(i32.and(read(FIELD.y), 63), 3));
  body.repeat(() => {
    const [low, high] = [0, 16].map((half) => i8x16.bitmask(v128.load(place, CELLS + half)));
    const word = body.local('i32', i32.or(low, i32.shl(high, 16)));
    body.when(word, () => {
      for (const half of [0, 16]) body.emit(v128.store(place, ZERO_VECTOR, CELLS + half));
      const x = body.local('i32', i32.add(left, place));
      const column = body.local('i32', i32.shr(x, 6));
      const inTile = i32.add(row, i32.and(i32.shr(x, 3), 4));
      const address = body.local('i32', i32.add(i32.mul(column, TILE_BYTES), inTile));
      body.emit(i32.store(address, i32.or(i32.load(address, TILES), word), TILES));
      const population = body.local('i32', i32.load(i32.shl(column, 2), POPULATIONS));
      body.emit(i32.store(i32.shl(column, 2), i32.add(population, i32.popcnt(word)), POPULATIONS));
      body.when(i32.eqz(population), () => {
        body.emit(i32.store(i32.shl(read(FIELD.touchedCount), 2), column, TOUCHED));
        body.emit(write(FIELD.touchedCount, i32.add(read(FIELD.touchedCount), 1)));
      });
    });
    body.increase(place, 32);
    return i32.lt(place, cells);
  });
}

function countPlainLines(body: FunctionBody, length: Code): Code {
  const [at, lines, plain] = Array.from({ length: 3 }, () => body.local('i32'));
  const tally = (total: Local, matches: Code): void =>
    body.increase(total, i32.popcnt(i8x16.bitmask(matches)));
  body.emit(v128.store(length, ZERO_VECTOR, TEXT));
  body.repeat(() => {
    const codes = body.local('v128', v128.load(at, TEXT));
    tally(lines, are(codes, '\n'));
    tally(plain, v128.or(are(codes, `${DEAD}${LIVE}$\n`), areDigits(valuesOf(codes))));
    body.increase(at, 16);
    return i32.lt(at, length);
  });
  return select(i32.eq(plain, length), lines, -1);
}
