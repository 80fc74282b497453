import type { MESSAGES } from './messages';

export type ErrorCode = keyof typeof MESSAGES;

/** The part of an error that can cross between threads. `describeError` puts it into words. */
export interface ErrorData {
  readonly code: ErrorCode;
  readonly params?: object;
}

/** Input that we decline. The code names the cause, and the page or the command line words it. */
export class LifeError<Code extends ErrorCode = ErrorCode> extends Error implements ErrorData {
  readonly code: ErrorCode;
  readonly params?: object;

  constructor(code: Code, ...params: Parameters<(typeof MESSAGES)[Code]>);
  constructor(sentence?: string);
  constructor(code?: string, params?: object) {
    super(code);
    this.code = code as ErrorCode;
    this.params = params;
  }
}

/** The pattern does not fit the engine's memory. The last whole generation is still intact. */
export class OutOfMemory extends LifeError {
  constructor(maxBytes: number) {
    super(
      `The pattern needs more than the engine memory limit of ${Math.round(maxBytes / 2 ** 20)} MB.`,
    );
  }
}

/** Quotes a person's text for a message, shortened and with control characters made harmless. */
export function quote(text: string, longest = 60): string {
  const shown = text.length > longest ? `${text.slice(0, longest)}…` : text;
  return `"${shown.replace(/\p{Cc}/gu, '\ufffd')}"`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
