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

let describe: ((error: ErrorData) => string) | undefined;

/** Gives every later error its sentence as its message. The page's workers do without the sentences. */
export function wordErrorsWith(describeError: (error: ErrorData) => string): void {
  describe = describeError;
}

/** Input that we decline. The code names the cause, and the page or the command line words it. */
export class LifeError<Code extends ErrorCode = ErrorCode> extends Error implements ErrorData {
  readonly code: ErrorCode;
  readonly params?: object;

  constructor(code: Code, ...[given]: Parameters<(typeof MESSAGES)[Code]>) {
    const params = given && Object.fromEntries(Object.entries(given).map(shorten));
    super(describe?.({ code, params }));
    this.code = code;
    this.params = params;
  }

  override get name(): string {
    return 'LifeError';
  }

  /** For stack traces, where errors are not worded as they are made. */
  override get message(): string {
    return this.code;
  }
}

/** The pattern does not fit the engine's memory. The last whole generation is still intact. */
export class OutOfMemory extends LifeError<'out-of-memory' | 'memory-refused'> {
  /** `memory-refused` says that the system ran out before the limit did, so raising that would not help. */
  constructor(maxBytes: number, code: 'out-of-memory' | 'memory-refused' = 'out-of-memory') {
    super(code, { maxBytes });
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
