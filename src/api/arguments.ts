// Callers in plain JavaScript have no type checker, so every argument is checked here.
import { formatCount } from '../life/common/integers';
import { MAX_THREADS } from '../life/common/limits';
import { LifeError, quote } from '../life/errors/life-error';
import type { WorkOptions } from './types';

/** Returns the value, or refuses it under its name. */
export type Check<Value> = (value: unknown, name: string) => Value;

type Checks<Options> = { [Name in keyof Options]-?: Check<Options[Name]> };

export function invalid(name: string, expected: string, value: unknown): LifeError {
  return new LifeError('argument-invalid', { name, expected, given: shown(value) });
}

function shown(value: unknown): string {
  if (typeof value === 'string') return `the text ${quote(value)}`;
  if (Object(value) !== value) return String(value);
  return `of the type ${Object.prototype.toString.call(value).slice('[object '.length, -1)}`;
}

const where =
  <Value>(expected: string, holds: (value: unknown) => boolean): Check<Value> =>
  (value, name) => {
    if (holds(value)) return value as Value;
    throw invalid(name, expected, value);
  };

export const text = where<string>('a string', (value) => typeof value === 'string');
export const flag = where<boolean>('true or false', (value) => typeof value === 'boolean');
export const callback = where<never>('a function', (value) => typeof value === 'function');

export const oneOf = <Value extends string>(choices: readonly Value[]): Check<Value> =>
  where(`one of ${choices.join(', ')}`, (value) => choices.includes(value as Value));

export const between =
  (least: number, most: number): Check<number> =>
  (value, name) => {
    const number = typeof value === 'bigint' ? Number(value) : (value as number);
    if (Number.isInteger(number) && number >= least && number <= most) return number;
    throw invalid(name, `a whole number from ${least} to ${formatCount(most)}`, value);
  };

export const integer: Check<bigint> = (value, name) => {
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) return BigInt(value as number);
  const isInexact = Number.isInteger(value);
  throw invalid(name, isInexact ? 'a bigint to be exact at that size' : 'a whole number', value);
};

export const atLeast =
  (least: bigint): Check<bigint> =>
  (value, name) => {
    const count = integer(value, name);
    if (count >= least) return count;
    throw invalid(name, `${least} or more`, value);
  };

export const threads = between(1, MAX_THREADS);

/** `instanceof` would miss the bytes of another realm, such as a test runner's or a frame's. */
export function textOrBytes(value: unknown, name: string): string | Uint8Array {
  if (typeof value === 'string') return value;
  if (ArrayBuffer.isView(value)) {
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  }
  const isBuffer = Object.prototype.toString.call(value) === '[object ArrayBuffer]';
  if (isBuffer) return new Uint8Array(value as ArrayBuffer);
  throw invalid(name, 'a string or bytes', value);
}

const WORK: Checks<WorkOptions> = {
  signal: where('an AbortSignal', (value) => 'throwIfAborted' in Object(value)),
  onProgress: callback,
};

/** The options that are given, checked. One that is misspelt is refused, since it would do nothing. */
export function optionsIn<Options extends WorkOptions>(
  options: Options,
  own: Checks<Omit<Options, keyof WorkOptions>>,
): Options {
  if (typeof options !== 'object' || !options) throw invalid('options', 'an object', options);
  const checks: Record<string, Check<unknown>> = { ...own, ...WORK };
  const entries = Object.entries(options).filter(([, value]) => value !== undefined);
  return Object.fromEntries(
    entries.map(([name, value]) => {
      if (Object.hasOwn(checks, name)) return [name, checks[name](value, name)];
      throw new LifeError('option-unknown', { name, known: Object.keys(checks) });
    }),
  ) as unknown as Options;
}
