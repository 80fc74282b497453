import { LifeError } from '../../../errors/life-error';
import { spelledOut } from '../../../formats/grid/grid';

const SIGNATURES: readonly (readonly [RegExp, string])[] = [
  [/^%PDF/, 'a PDF file'],
  [/^PK\p{Cc}{2}/u, 'a zip archive or an office document'],
  [/^(.PNG|GIF8|\xff\xd8\xff)/, 'an image'],
  [/^\{\\rtf/, 'a rich text document'],
  [/^(\p{Cc}ELF|MZ\x90|\xca\xfe\xba\xbe|\xcf\xfa\xed\xfe)/u, 'a compiled program'],
  [/^\xd0\xcf/, 'an office document'],
];
const SOURCE =
  /^\s*(def \w+\(|import [\w.{*]|from \w+ import|#include|public (static|class)|(int|void|fn|func|function) \w+\(|for ?\(.*;|for \w+ in .*:$)/;
const CRASH =
  /\w(Error|Exception)\b|^\s*(fatal )?error\b|Segmentation fault|core dumped|panicked at|^panic:/i;
const UNDRAWN =
  /\(\d+, ?\d+\), ?\(\d+, ?\d+\)|\[\d+, ?\d+\], ?\[\d+, ?\d+\]|^x ?= ?\d+, ?y|[bo]\$[\dbo$]*!/;

/** Refuses what people hand in by mistake in place of text. */
export function refuseOtherFiles(input: string | Uint8Array): void {
  const start = typeof input === 'string' ? input : String.fromCharCode(...input.subarray(0, 8));
  const kind = SIGNATURES.find(([signature]) => signature.test(start.slice(0, 8)))?.[1];
  if (kind) throw new LifeError('check-not-text', { kind });
}

/** Whether the output sets a terminal's colours, which decoding takes out. */
export function hasColours(input: string | Uint8Array): boolean {
  const text = typeof input === 'string' ? input : new TextDecoder().decode(input);
  // eslint-disable-next-line no-control-regex
  return /\x1b\[[\d;]{1,40}m/.test(text);
}

/** The line in which a program reports its own failure. */
export function crashIn(lines: readonly string[]): { line: number; text: string } | undefined {
  const at = lines.findIndex((line) => CRASH.test(line.slice(0, 200)));
  return at < 0 ? undefined : { line: at + 1, text: spelledOut(lines[at]).trim() };
}

export const isSource = (lines: readonly string[]): boolean =>
  lines.filter((line) => SOURCE.test(line.slice(0, 200))).length > 1 &&
  !lines.some((line) => line.startsWith('Traceback'));

/** Why a text has fewer than two boards, if it shows. */
export function causeOfNoBoards(lines: readonly string[]): LifeError | undefined {
  const starts = lines.map((line) => line.slice(0, 200));
  const count = (pattern: RegExp): number => starts.filter((line) => pattern.test(line)).length;
  if (count(/\S/) === 0) return new LifeError('check-empty');
  if (count(/(?![\t\f])\p{Cc}/u) > lines.length / 2)
    return new LifeError('check-not-text', { kind: 'a binary file' });
  if (isSource(lines)) return new LifeError('check-source');
  const crash = crashIn(lines);
  if (crash) return new LifeError('check-crashed', crash);
  return count(UNDRAWN) ? new LifeError('check-not-drawn') : undefined;
}
