import type { MESSAGES } from './messages';

export type ErrorCode = keyof typeof MESSAGES;

/** The part of an error that can cross between threads. `describeError` puts it into words. */
export interface ErrorData {
  readonly code: ErrorCode;
  readonly params?: object;
}

/** A parameter may be a line of a file, which can have any length. No message shows this much. */
const MAX_PARAM_LENGTH = 1000;

const shorten = ([name, value]: [string, unknown]): [string, unknown] => [
  name,
  typeof value === 'string' ? value.slice(0, MAX_PARAM_LENGTH) : value,
];

/** Input that we decline. The code names the cause, and the page or the command line words it. */
export class LifeError<Code extends ErrorCode = ErrorCode> extends Error implements ErrorData {
  readonly code: ErrorCode;
  readonly params?: object;

  constructor(code: Code, ...[params]: Parameters<(typeof MESSAGES)[Code]>) {
    super();
    this.code = code;
    this.params = params && Object.fromEntries(Object.entries(params).map(shorten));
  }

  /** This is for stack traces. People get the sentence from `describeError`. */
  override get message(): string {
    return this.code;
  }
}

/** The pattern does not fit the engine's memory. The last whole generation is still intact. */
export class OutOfMemory extends LifeError<'out-of-memory'> {
  constructor(maxBytes: number) {
    super('out-of-memory', { maxBytes });
  }
}

/** A plain copy of an error, to send to another thread or to give as the cause of another error. */
export const errorData = ({ code, params }: ErrorData): ErrorData => ({ code, params });

/** Quotes a person's text for a message, shortened and with control characters made harmless. */
export function quote(text: string, longest = 60): string {
  const shown = text.length > longest ? `${text.slice(0, longest)}…` : text;
  return `"${shown.replace(/\p{Cc}/gu, '\ufffd')}"`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
