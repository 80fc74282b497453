import { quote, Refusal } from '../../common/refusal';
import type { Size } from '../../patterns/geometry';
import type { Canvas } from './canvas';
import { appendDigit, plus, type Whole } from '../whole';

/** What a character means. A state stands for itself, and a prefix for `PREFIX` + its states. */
const [DIGIT, END_ROW, END, SPACE, UNKNOWN] = [-1, -2, -3, -4, -5];
const LETTERS = 24;
const ALIVE = LETTERS + 1;
const PREFIX = 32;

/** The meaning of each ASCII character in a body. */
export type Alphabet = Int16Array;

function alphabet(firstPrefix: string, others: Record<string, number>): Alphabet {
  const meanings = new Int16Array(128).fill(UNKNOWN).fill(DIGIT, 48, 58);
  for (let state = 1; state <= LETTERS; state++) meanings[64 + state] = state;
  for (let at = 0; at < 10; at++) {
    meanings[firstPrefix.charCodeAt(0) + at] = PREFIX + LETTERS * (at + 1);
  }
  const marks = { '.': 0, $: END_ROW, ' ': SPACE, '\t': SPACE, ...others };
  for (const [mark, meaning] of Object.entries(marks)) meanings[mark.charCodeAt(0)] = meaning;
  return meanings;
}

export const RLE_ALPHABET = alphabet('p', { b: 0, o: ALIVE, '!': END });
export const MCELL_ALPHABET = alphabet('a', {});

/** For the fast path: bit 0 marks a digit, bit 1 a letter, and bit 2 a live one. */
const PLAIN_KINDS = new Int32Array(128).fill(1, 48, 58);
PLAIN_KINDS['b'.charCodeAt(0)] = 2;
PLAIN_KINDS['o'.charCodeAt(0)] = 6;
const LOW_BITS = Int32Array.from({ length: 33 }, (_, length) => 2 ** length - 1);

/** Reads run-length encoded cells, in parts that may break anywhere, even inside a count. */
export class RunReader {
  /** The `!` has been read. */
  hasEnded = false;
  private x: Whole = 0;
  private y: Whole = 0;
  private width: Whole = 0;
  private height: Whole = 0;
  private count: Whole = 0;
  /** The states that a prefix letter adds to the capital after it, or 0. */
  private prefix = 0;

  /** `stateFor` turns a state above 1 into the one to store, or refuses it. */
  constructor(
    private readonly meanings: Alphabet,
    private readonly canvas: Canvas,
    private readonly stateFor: (written: number) => number,
  ) {}

  read(text: string, from: number, to: number): void {
    const meanings = this.meanings;
    for (let at = from; at < to && !this.hasEnded; at++) {
      if (this.prefix === 0 && (at = this.readPlainRuns(text, at, to)) === to) return;
      const code = text.charCodeAt(at);
      const meaning = code < 128 ? meanings[code] : UNKNOWN;
      if (this.prefix !== 0 && this.completePrefix(meaning)) continue;
      if (meaning === DIGIT) this.count = appendDigit(this.count, code - 48);
      else if (meaning >= PREFIX) this.prefix = meaning - PREFIX;
      else if (meaning >= 0) this.put(meaning === ALIVE ? 1 : meaning);
      else if (meaning === END_ROW) this.endRows();
      else if (meaning === END) this.hasEnded = true;
      else if (meaning === UNKNOWN && /\S/.test(text[at])) throw stray(text, at);
    }
  }

  /** Ends the body, and gives the size of all its rows and columns, dead cells included. */
  finish(): Size {
    if (this.prefix !== 0) this.completePrefix(END);
    this.measureRow();
    return { width: BigInt(this.width), height: BigInt(this.height) };
  }

  /** The last thing read is a count, with no letter after it. */
  get endsInCount(): boolean {
    return this.count !== 0;
  }

  get rowsBegun(): bigint {
    return BigInt(this.y) + (this.x === 0 ? 0n : 1n);
  }

  /**
   * The fast path, for the short runs of `b` and `o` that make up nearly all of a large file. It
   * gathers 32 cells at a time, with masks in place of branches, which random cells would make the
   * processor mispredict. Returns the place of the first character that it leaves alone.
   */
  private readPlainRuns(text: string, from: number, to: number): number {
    const { x, count: carried, meanings } = this;
    if (typeof x !== 'number' || x > 2 ** 29 || meanings !== RLE_ALPHABET || carried > 99) {
      return from;
    }
    let [count, left, bit] = [Number(carried) | 0, x & ~31, x & 31];
    let cells = 0;
    let at = from;
    for (; at < to; at++) {
      const code = text.charCodeAt(at);
      const kind = PLAIN_KINDS[code & 127];
      if (kind === 0 || code > 127 || count > 32) break;
      const isLetter = (kind << 30) >> 31;
      const length = (count | ((count - 1) >>> 31)) & isLetter;
      const run = LOW_BITS[length] & ((kind << 29) >> 31);
      count = (count * 10 + code - 48) & ~isLetter;
      cells |= run << bit;
      if ((bit += length) < 32) continue;
      if (cells !== 0) this.canvas.addWord(left, this.y, cells);
      left += 32;
      bit -= 32;
      cells = run & LOW_BITS[bit];
    }
    if (cells !== 0) this.canvas.addWord(left, this.y, cells);
    this.x = left + bit;
    this.count = count;
    return at;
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

  private put(written: number): void {
    const length = this.count || 1;
    const state = written > 1 ? this.stateFor(written) : written;
    if (state !== 0) this.canvas.add(this.x, this.y, state, Number(length));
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

function stray(text: string, at: number): Refusal {
  const character = String.fromCodePoint(text.codePointAt(at) ?? 0);
  return new Refusal(
    `The character ${quote(character)} does not belong among the cells, in ${quote(text.slice(Math.max(0, at - 10), at + 20))}.`,
  );
}
