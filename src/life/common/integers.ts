import { LifeError } from '../errors/life-error';

/** Far past any generation that can be reached, and small enough to compute and print at once. */
const MAX_DIGITS = 10_000;

export const min = (a: bigint, b: bigint): bigint => (a < b ? a : b);
export const max = (a: bigint, b: bigint): bigint => (a > b ? a : b);
export const abs = (a: bigint): bigint => (a < 0n ? -a : a);
export const clamp = (value: bigint, low: bigint, high: bigint): bigint =>
  max(low, min(value, high));

/** The remainder, never negative. */
export const mod = (value: bigint, size: bigint): bigint => ((value % size) + size) % size;

export const powerOfTwo = (exponent: number): bigint => 1n << BigInt(exponent);

export const bitLength = (value: bigint): number =>
  value === 0n ? 0 : abs(value).toString(2).length;

/** `part / whole` as a number, even where neither fits one. */
export const ratio = (part: bigint, whole: bigint): number =>
  whole === 0n ? 0 : Number((part << 32n) / whole) / 2 ** 32;

/** Replaces each group of 2, 4 or 8 bits with the number of them that are set. */
export function countInGroups(word: number, bits: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  if (bits === 2) return pairs;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return bits === 4 ? fours : (fours + (fours >>> 4)) & 0x0f0f0f0f;
}

export const countBits = (word: number): number =>
  Math.imul(countInGroups(word, 8), 0x01010101) >>> 24;

/** Reads a count as people write it: `1000`, `1,000`, `2^20`, `10^30` or `1e6`. */
export function parseCount(text: string): bigint {
  const written = text.trim();
  if (/^(\d+|\d{1,3}([,_ ]\d{3})+)$/.test(written)) return BigInt(written.replace(/\D/g, ''));
  const power = /^(\d+)\s*(\^|e)\s*(\d+)$/i.exec(written);
  if (!power) throw new LifeError('count-invalid', { text: written });
  const [factor, base] = power[2] === '^' ? ['1', power[1]] : [power[1], '10'];
  if (Number(power[3]) * Math.log10(Math.max(2, Number(base))) > MAX_DIGITS) {
    throw new LifeError('count-too-large', { text: written });
  }
  return BigInt(factor) * BigInt(base) ** BigInt(power[3]);
}

/** Making one is slow, and `toLocaleString` on a bigint makes one each time. */
let countFormat: Intl.NumberFormat | undefined;

/** A count for people to read, in full. */
export const formatCount = (count: bigint | number): string =>
  (countFormat ??= new Intl.NumberFormat('en-US')).format(count);

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

export const superscript = (exponent: number): string =>
  String(exponent).replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]);

/** A count in full while it is short enough to read, and rounded after that. */
export function shortCount(count: bigint, maxDigits = 15): string {
  const digits = String(count < 0n ? -count : count);
  if (digits.length <= maxDigits) return formatCount(count);
  return `${count < 0n ? '-' : ''}${digits[0]}.${digits.slice(1, 4)} × 10${superscript(digits.length - 1)}`;
}
