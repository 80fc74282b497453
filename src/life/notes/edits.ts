import { LIMITS } from '../common/limits';
import { LifeError } from '../errors/life-error';
import type { Point } from '../patterns/geometry';
import type { PatternInfo } from '../patterns/universe';
import { readNotes, type Label } from './notes';
import { escapedProse, quoted, type Token } from './script';

/** Each edit gives new comments, in which all that it does not concern is as it was. */
export type Comments = Pick<PatternInfo, 'comments'>;

export function checkLength(what: string, text: string, limit: number): void {
  if (text.length > limit) throw new LifeError('text-too-long', { what, limit });
}

function commentsOf(before: Comments, text: string): Comments {
  if (readNotes(before).isCut || text.length > LIMITS.notesLength) {
    throw new LifeError('notes-too-long');
  }
  return { comments: text ? text.split('\n') : [] };
}

/** `tokens` are in the order of the text. */
function replaced(info: Comments, tokens: readonly Token[]): Comments {
  const { text } = readNotes(info);
  const parts = tokens.map(
    (token, at) => text.slice(tokens[at - 1]?.end, token.start) + token.text,
  );
  return commentsOf(info, parts.join('') + text.slice(tokens.at(-1)?.end));
}

/** A file would turn other line ends into new comments, and drop control characters. */
const plain = (text: string): string =>
  text.replace(/\r\n?|[\u2028\u2029]/g, '\n').replace(/(?![\n\t])[\p{Cc}\ufeff\u200b]/gu, '');

function labelString(text: string): string {
  checkLength('label', text, LIMITS.labelLength);
  return quoted(plain(text).trim());
}

const coordinate = (cell: bigint, fraction: number): string =>
  String(fraction ? Number((Number(cell) + fraction).toFixed(4)) : cell);

export function withProse(info: Comments, description: string, script: string): Comments {
  const parts = [escapedProse(plain(description)), plain(script)].map((part) => part.trimEnd());
  return commentsOf(info, parts.filter(Boolean).join('\n'));
}

export function withLabels(info: Comments, added: readonly Label[]): Comments {
  const { text, labels } = readNotes(info);
  if (labels.length + added.length > LIMITS.labels) throw new LifeError('too-many-labels');
  const lines = added.map(({ x, y, dx, dy, zoom, text }) => {
    // This is the range that LifeViewer takes.
    const near = Math.min(64, Math.max(1 / 16, zoom));
    const written = Number((near < 1 ? -1 / near : near).toFixed(1));
    return `[[ LABEL ${coordinate(x, dx)} ${coordinate(y, dy)} ${written} ${labelString(text)} ]]`;
  });
  return commentsOf(info, [...(text ? [text] : []), ...lines].join('\n'));
}

/** Moves the label with this index, or else all. */
export function withLabelsMoved(info: Comments, by: Point, only?: number): Comments {
  const { labels, sources } = readNotes(info);
  const tokens = labels.flatMap(({ x, y, dx, dy }, index) => {
    const [, across, down] = sources[index].tokens;
    if (index !== (only ?? index)) return [];
    return [
      { ...across, text: coordinate(x + by.x, dx) },
      { ...down, text: coordinate(y + by.y, dy) },
    ];
  });
  return replaced(info, tokens);
}

/** No text removes the label, with its brackets and its line if it is alone in them. */
export function withLabelText(info: Comments, index: number, wanted: string): Comments {
  const { text, sources } = readNotes(info);
  const { block, tokens } = sources[index];
  const last = tokens[tokens.length - 1];
  if (plain(wanted).trim()) return replaced(info, [{ ...last, text: labelString(wanted) }]);
  const isAlone = block.tokens.length === tokens.length;
  const { start, end } = isAlone ? block : { start: tokens[0].start, end: last.end };
  const before = text.slice(0, start).split('\n');
  const [rest, ...after] = text.slice(end).split('\n');
  const line = `${before.pop()}${rest.trimStart()}`.trimEnd();
  return commentsOf(info, [...before, ...(line ? [line] : []), ...after].join('\n'));
}
