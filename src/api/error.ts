import * as errors from '../life/errors/life-error';
import { describeError } from '../life/errors/messages';

/** Input that was refused, or a limit that was reached. The message names the cause. */
export interface LifeError extends Error {
  /** Such as `format-unknown`. Codes are stable, and messages may change. */
  readonly code: string;
  readonly params?: object;
}

/** For `instanceof`. */
export const LifeError: abstract new (...args: never) => LifeError = errors.LifeError;

/** These sentences name a flag, which a program does not have. */
const ADVICE: Partial<Record<errors.ErrorCode, string>> = {
  'rule-missing': ' In code, give the option findRule.',
  'run-out-of-memory': ' In code, that is the option maxMemory.',
};

errors.wordErrorsWith((error) => describeError(error) + (ADVICE[error.code] ?? ''));
