import type { WorkOptions } from '../api/types';
import { finish, type Task } from '../life/common/task';
import type { ErrorData } from '../life/errors/life-error';

export const EXIT_REFUSED = 2;

const BAR_CELLS = 30;
/** Short work shows no bar at all. */
const FIRST_DRAW_MS = 300;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

/** Messages may quote files and arguments, whose control characters a terminal would obey. */
export const harmless = (text: string): string => text.replace(/(?!\n)\p{Cc}/gu, '\ufffd');

function printMessage(kind: string, message: string): void {
  process.stderr.write(`${kind}: ${harmless(message)}\n`);
}

export const printError = (message: string): void => printMessage('error', message);
export const printWarning = (message: string): void => printMessage('warning', message);

export const printLines = (lines: readonly string[]): boolean =>
  process.stdout.write(`${lines.join('\n')}\n`);

const toJson = (value: object): string =>
  JSON.stringify(value, (_, part: unknown) => (typeof part === 'bigint' ? String(part) : part));

/** Prints one object on one line. A bigint becomes a decimal string. */
export function printJson(result: object): void {
  process.stdout.write(`${toJson(result)}\n`);
}

/** Follows an error's sentence with a line that a script can parse. */
export function printErrorJson({ code, params = {} }: ErrorData): void {
  process.stderr.write(`${harmless(toJson({ error: { code, params } }))}\n`);
}

/** Shows only if standard error is a terminal. */
export class ProgressBar {
  private nextDraw = performance.now() + FIRST_DRAW_MS;
  private isShown = false;

  constructor(private readonly label: string) {}

  show(share: number, detail?: () => string): void {
    if (performance.now() < this.nextDraw || !process.stderr.isTTY) return;
    this.nextDraw = performance.now() + REDRAW_MS;
    this.isShown = true;
    const done = Math.min(1, Math.max(0, share));
    const bar = '#'.repeat(Math.floor(done * BAR_CELLS)).padEnd(BAR_CELLS, '.');
    const figures = `${Math.floor(done * 100)}%${detail ? `, ${detail()}` : ''}`;
    process.stderr.write(`${CLEAR_LINE}${this.label} [${bar}] ${figures}`);
  }

  clear(): void {
    if (this.isShown) process.stderr.write(CLEAR_LINE);
  }
}

/** Runs a task to its end, with a progress bar. */
export function withProgress<Result>(label: string, task: Task<Result>): Result {
  const bar = new ProgressBar(label);
  try {
    return finish(task, (share) => bar.show(share));
  } finally {
    bar.clear();
  }
}

/** Makes a long call of the library, with a progress bar. */
export async function showing<Result>(
  label: string,
  call: (work: WorkOptions) => Promise<Result>,
): Promise<Result> {
  const bar = new ProgressBar(label);
  try {
    return await call({ onProgress: (share) => bar.show(share) });
  } finally {
    bar.clear();
  }
}

/** A reader such as `head` may close the pipe once it has enough. That is no failure. */
export function leaveQuietlyOnClosedPipe(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    printError(`Cannot write to standard output: ${error.message}.`);
    process.exit(EXIT_REFUSED);
  });
  // A failure of standard error cannot be reported, and the results may still be wanted.
  process.stderr.on('error', () => undefined);
}
