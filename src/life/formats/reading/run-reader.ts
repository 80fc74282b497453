import { max } from '../../common/integers';
import { appendDigit, plus, type SafeInt } from '../../common/safe-int';
import { LifeError } from '../../errors/life-error';
import type { CellSink } from '../../patterns/builder';
import type { Size } from '../../patterns/geometry';
import { PlainScanner } from './plain-scanner';

/** What a character means. A state stands for itself, and a prefix for `PREFIX` + its states. */
const DIGIT = -1;
const END_ROW = -2;
const END = -3;
const SPACE = -4;
const UNKNOWN = -5;
const LETTERS = 24;
const ALIVE = LETTERS + 1;
const PREFIX = 32;
/** The fast path is worth setting up once this many runs of state 1 have been read. */
const RUNS_BEFORE_SCANNER = 50;
/** Each run of a higher state interrupts it, so where those are common it is left alone. */
const MAX_INTERRUPTIONS = 2000;

/** The meaning of each ASCII character in a body. */
export type Alphabet = Int16Array;

function alphabet(firstPrefix: string, others: Record<string, number>): Alphabet {
  const meanings = new Int16Array(128).fill(UNKNOWN).fill(DIGIT, 48, 58);
  for (let state = 1; state <= LETTERS; state++) meanings[64 + state] = state;
  for (let at = 0; at < 10; at++) {
    meanings[firstPrefix.charCodeAt(0) + at] = PREFIX + LETTERS * (at + 1);
  }
  const marks = { '.': 0, $: END_ROW, ' ': SPACE, '\t': SPACE, '\n': SPACE, ...others };
  for (const [mark, meaning] of Object.entries(marks)) meanings[mark.charCodeAt(0)] = meaning;
  return meanings;
}

export const RLE_ALPHABET = alphabet('p', { b: 0, o: ALIVE, '!': END });
export const COUNTED_ROWS_ALPHABET = alphabet('p', { O: 1 });
export const MCELL_ALPHABET = alphabet('a', {});

/** Reads run-length encoded cells, in parts that may break anywhere, even inside a count. */
export class RunReader {
  /** The `!` has been read. */
  hasEnded = false;
  private x: SafeInt = 0;
  private y: SafeInt = 0;
  private width: SafeInt = 0;
  private height: SafeInt = 0;
  private count: SafeInt = 0;
  /** The states that a prefix letter adds to the capital after it, or 0. */
  private prefix = 0;
  private plainRuns = 0;
  private higherRuns = 0;
  private scanner?: PlainScanner;

  /** `stateFor` turns a state above 1 into the one to store, or refuses it. */
  constructor(
    private readonly meanings: Alphabet,
    private readonly builder: CellSink,
    private readonly stateFor: (written: number) => number,
  ) {}

  read(text: string, from: number, to: number): void {
    const meanings = this.meanings;
    let isLoaded: boolean | undefined;
    for (let at = from; at < to && !this.hasEnded; at++) {
      const scanner = this.prefix === 0 && this.higherRuns < MAX_INTERRUPTIONS && this.scanner;
      if (scanner && (isLoaded ??= scanner.load(text, at, to))) {
        if ((at = this.readPlainRuns(scanner, at)) === to) return;
      }
      const code = text.charCodeAt(at);
      const meaning = code < 128 ? meanings[code] : UNKNOWN;
      if (this.prefix !== 0 && this.completePrefix(meaning)) continue;
      if (meaning === DIGIT) this.count = appendDigit(this.count, code - 48);
      else if (meaning >= PREFIX) this.prefix = meaning - PREFIX;
      else if (meaning === ALIVE || (meaning === 1 && meanings === RLE_ALPHABET)) this.putPlain();
      else if (meaning >= 0) this.put(meaning);
      else if (meaning === END_ROW) this.endRows();
      else if (meaning === END) this.hasEnded = true;
      else if (meaning === UNKNOWN && /\S/.test(text[at])) throw stray(text, at);
    }
  }

  /** The number of lines in a block, if the fast path can take it whole, or else 0. */
  countPlainLines(block: string): number {
    return this.scanner?.countPlainLines(block) ?? 0;
  }

  /** Ends the body, and gives the size of all its rows and columns, dead cells included. */
  finish(): Size {
    if (this.prefix !== 0) this.completePrefix(END);
    this.scanner?.flush();
    this.measureRow();
    return {
      width: max(BigInt(this.width), BigInt(this.scanner?.get('width') ?? 0)),
      height: max(BigInt(this.height), BigInt(this.scanner?.get('height') ?? 0)),
    };
  }

  /** The last thing read is a count, with no letter after it. */
  get endsInCount(): boolean {
    return this.count !== 0;
  }

  get rowsBegun(): bigint {
    return BigInt(this.y) + (this.x === 0 ? 0n : 1n);
  }

  /** Returns the place of the first character that the fast path leaves alone. */
  private readPlainRuns(scanner: PlainScanner, from: number): number {
    const { y, count } = this;
    // The fast path reaches only so far along a row.
    const x = this.builder.ignoresPlaces ? 0 : this.x;
    if (typeof x !== 'number' || typeof y !== 'number' || typeof count !== 'number') return from;
    if (!scanner.moveTo(x, y, count)) return from;
    const end = scanner.scan(from);
    this.x = scanner.get('x');
    this.y = scanner.get('y');
    this.count = scanner.get('count');
    return end;
  }

  /** Says whether the character is used up. A prefix with no capital after it is a live cell. */
  private completePrefix(meaning: number): boolean {
    if (meaning === SPACE) return true;
    const isCapital = meaning >= 1 && meaning <= LETTERS;
    const state = isCapital ? this.prefix + meaning : 1;
    this.prefix = 0;
    this.put(state);
    return isCapital;
  }

  private putPlain(): void {
    this.put(1);
    try {
      if (++this.plainRuns === RUNS_BEFORE_SCANNER) this.scanner = new PlainScanner(this.builder);
    } catch {
      // Without WebAssembly, this class reads every run itself.
    }
  }

  private put(written: number): void {
    const length = this.count || 1;
    if (written > 1) this.higherRuns++;
    const state = written > 1 ? this.stateFor(written) : written;
    if (state !== 0) this.builder.add(this.x, this.y, state, Number(length));
    this.x = plus(this.x, length);
    this.count = 0;
  }

  private endRows(): void {
    this.measureRow();
    this.y = plus(this.y, this.count || 1);
    this.x = this.count = 0;
  }

  private measureRow(): void {
    if (this.x > this.width) this.width = this.x;
    if (this.x !== 0) this.height = plus(this.y, 1);
  }
}

function stray(text: string, at: number): LifeError {
  const character = String.fromCodePoint(text.codePointAt(at) ?? 0);
  const context = text.slice(Math.max(0, at - 10), at + 20);
  return new LifeError('stray-character', { character, context });
}
