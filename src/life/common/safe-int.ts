import { LIMITS } from './limits';
import { LifeError } from '../errors/life-error';

/**
 * An exact integer: a number while it is small enough to be one, which is far faster, and a bigint
 * beyond. Each value has one form, so `===` works, and `<` compares the two forms exactly.
 */
export type SafeInt = number | bigint;

const LARGEST_NUMBER = 2 ** 50;
const MAX_DIGITS = Math.ceil(LIMITS.planeLevel * Math.log10(2));

export function safeInt(value: bigint): SafeInt {
  return value >= -LARGEST_NUMBER && value <= LARGEST_NUMBER ? Number(value) : value;
}

export function plus(a: SafeInt, b: SafeInt): SafeInt {
  if (typeof a === 'number' && typeof b === 'number') {
    const sum = a + b;
    if (sum <= LARGEST_NUMBER && sum >= -LARGEST_NUMBER) return sum;
  }
  return safeInt(BigInt(a) + BigInt(b));
}

/** Adds a decimal digit to the end of a count. */
export function appendDigit(count: SafeInt, digit: number): SafeInt {
  if (typeof count === 'number' && count < 1e14) return count * 10 + digit;
  const longer = BigInt(count) * 10n + BigInt(digit);
  if (longer >> BigInt(LIMITS.planeLevel + 1)) throw new LifeError('beyond-plane');
  return safeInt(longer);
}

/** Reads digits with an optional sign, as a place on the plane. */
export function parseCoordinate(digits: string): SafeInt {
  if (digits.length < 15) return Number(digits) || 0;
  if (digits.length > MAX_DIGITS + 1) throw new LifeError('beyond-plane');
  return safeInt(BigInt(digits));
}

export const minus = (a: SafeInt, b: SafeInt): SafeInt => plus(a, -b);
