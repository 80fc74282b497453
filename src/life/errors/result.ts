import { LifeError, messageOf, type ErrorData } from './life-error';

/** A thrown error loses its fields between threads, so calls return one of these. */
export type Result<Value> = { readonly ok: true; readonly value: Value } | Failure;

export interface Failure {
  readonly ok: false;
  readonly error: ErrorData;
}

/** The person stopped the work, so there is nothing to report. */
export const CANCELLED: Failure = { ok: false, error: { code: 'cancelled' } };

export const success = <Value>(value: Value): Result<Value> => ({ ok: true, value });

export function attempt<Value>(work: () => Value): Result<Value> {
  try {
    return success(work());
  } catch (error) {
    return failure(error);
  }
}

export function failure(error: unknown): Failure {
  if (error instanceof LifeError) {
    return { ok: false, error: { code: error.code, params: error.params } };
  }
  const detail = messageOf(error);
  const noMemory = error instanceof RangeError && /alloc|memory/i.test(detail);
  return {
    ok: false,
    error: { code: noMemory ? 'browser-memory' : 'internal', params: { detail } },
  };
}
