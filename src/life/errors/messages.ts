import type { ErrorData } from './life-error';
import { SESSION_MESSAGES } from './session-messages';

/** The English for each error code. Only the page and the command line import this. */
export const MESSAGES = { ...SESSION_MESSAGES };

export function describeError({ code, params }: ErrorData): string {
  return (MESSAGES[code] as (params?: object) => string)?.(params) ?? code;
}
