import { messageOf, LifeError } from './life-error';

/** A thrown error loses its fields between threads, so calls return one of these. */
export type Result<Value> = { readonly ok: true; readonly value: Value } | Failure;

export interface Failure {
  readonly ok: false;
  readonly message: string;
  /** The person stopped the work, so there is nothing to report. */
  readonly cancelled?: boolean;
}

export const CANCELLED: Failure = { ok: false, message: 'Cancelled.', cancelled: true };

export const success = <Value>(value: Value): Result<Value> => ({ ok: true, value });

export function failure(error: unknown): Failure {
  const message = messageOf(error);
  if (error instanceof LifeError) return { ok: false, message };
  if (error instanceof RangeError && /alloc|memory/i.test(message)) {
    return { ok: false, message: 'The browser does not have enough memory for that.' };
  }
  return { ok: false, message: `Something went wrong inside Life Workbench: ${message}` };
}
