import type { PatternInfo } from '../patterns/universe';
import type { Reading } from './reading/reading';

/** Golly takes what follows the first 10,000 bytes of a comment for a new line. */
const MAX_LINE = 2000;
/** A break falls between words where it can, so that a long script still reads the same. */
const LINE_PARTS = new RegExp(
  `.{1,${MAX_LINE}}$|.{${MAX_LINE / 2},${MAX_LINE - 1}} |.{${MAX_LINE}}`,
  'gsu',
);

/** What a format puts before a name, an author and a comment. */
export interface Markers {
  readonly name: string;
  readonly author: string;
  readonly comment: string;
}

export const HASH_MARKERS: Markers = { name: '#N ', author: '#O ', comment: '#C ' };

/** Takes a `#` line of RLE or macrocell that is not a directive. */
export function readHashComment(text: string, reading: Reading): void {
  if (/^#N(\s|$)/.test(text)) reading.label('name', text.slice(2));
  else if (/^#O(\s|$)/.test(text)) reading.label('author', text.slice(2));
  else reading.comment(text.replace(/^#(?:[CcD](?![a-z]))? ?/, ''));
}

/** Takes a comment, less its marker, in a format that writes `Name:` and `Author:` in comments. */
export function readLabelledComment(text: string, reading: Reading): void {
  if (text.startsWith('Name:')) reading.label('name', text.slice('Name:'.length));
  else if (text.startsWith('Author:')) reading.label('author', text.slice('Author:'.length));
  else reading.comment(text.replace(/^ (?= *(Name|Author):)/, ''));
}

/** Puts a space before a comment that `readLabelledComment` would take for a label. */
export const escapeLabel = (comment: string): string =>
  /^ *(Name|Author):/.test(comment) ? ` ${comment}` : comment;

/** Every line starts with a marker, so no text can become cells or a directive. */
export function commentLines(
  info: PatternInfo,
  markers: Markers,
  escape = (comment: string): string => comment,
): string[] {
  const label = (marker: string, text: string): string[] => {
    const [first, ...rest] = linesOf(linesOf(text).join(' ').trim());
    return first === '' ? [] : [marker + first, ...rest.map(comment)];
  };
  const comment = (text: string): string => (markers.comment + escape(text)).trimEnd();
  return [
    ...label(markers.name, info.name),
    ...label(markers.author, info.author),
    ...info.comments.flatMap(linesOf).map(comment),
  ];
}

/** Drops control characters too: they would reach a terminal, or vanish on reading. */
function linesOf(text: string): string[] {
  return text
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map((line) => line.replace(/(?!\t)[\p{Cc}\ufeff\u200b]/gu, '').replaceAll('\u00a0', ' '))
    .flatMap((line) => line.match(LINE_PARTS) ?? ['']);
}
