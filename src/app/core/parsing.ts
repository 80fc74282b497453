import { formatCount, parseCount } from '../../life/common/integers';
import { quote, LifeError } from '../../life/errors/life-error';
import { describeError } from '../../life/errors/messages';

/** A mistake in a field of a form. The message is for the person. */
export class FieldError extends Error {}

/** What a form holds: a value, or the sentence that says why it holds none. */
export interface Parsed<Value> {
  readonly value?: Value;
  readonly problem: string;
}

export function parsed<Value>(read: () => Value): Parsed<Value> {
  try {
    return { value: read(), problem: '' };
  } catch (error) {
    if (error instanceof FieldError) return { problem: error.message };
    if (error instanceof LifeError) return { problem: describeError(error) };
    throw error;
  }
}

/** Reads the field called `name`, or refuses. */
export function wholeNumber(text: string, name: string, least: number, most: number): number {
  const negative = text.trim().startsWith('-');
  const size = parsed(() => parseCount(negative ? text.trim().slice(1) : text)).value;
  const value = negative ? -Number(size) : Number(size);
  if (value >= least && value <= most) return value;
  const given = text.trim() ? `, not ${quote(text.trim(), 20)}` : '';
  throw new FieldError(
    `The ${name} must be a whole number from ${formatCount(least)} to ${formatCount(most)}${given}.`,
  );
}
