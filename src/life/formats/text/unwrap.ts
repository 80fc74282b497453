import type { Task } from '../../common/task';
import type { Line, Text } from './text';

/** Where the enclosed text starts or ends: a line, and a column of that line as it stands. */
interface Mark {
  readonly line: number;
  readonly column: number;
}

const CODE_TAG = /\[code(?:=\w*)?\]/i;
const CODE_END_TAG = /\[\/code\]/i;
/** A word after a fence names a language, unless it could be cells. */
const FENCE = /^`{3,}(?: *(?![box]+$|x[spq]\d)[a-z][\w+-]*$)?/i;
const FENCE_END = /```/;

const isComment = ({ text }: Line): boolean => text[0] === '#' || text[0] === '!';

/** Keeps only what the first pair of `[code]` tags or of code fences encloses, if there is one. */
export function* unwrap(text: Text): Task<Text> {
  if (!(yield* text.contains('```')) && !(yield* text.contains('[/'))) return text;
  const { start, end } = yield* findEnclosure(text);
  if (!start || !end) return text;
  return yield* text.excerpt(start.line, end.line, (line, number) =>
    line.slice(
      number === start.line ? start.column : 0,
      number === end.line ? end.column : undefined,
    ),
  );
}

function* findEnclosure(text: Text): Task<{ start?: Mark; end?: Mark }> {
  let start: Mark | undefined;
  let end: Mark | undefined;
  let closing = CODE_END_TAG;
  yield* text.eachLine((line) => {
    let from = 0;
    if (!start) {
      const opening = isComment(line) ? null : (FENCE.exec(line.text) ?? CODE_TAG.exec(line.text));
      if (!opening) return undefined;
      from = opening.index + opening[0].length;
      start = { line: line.number, column: line.indent + from };
      closing = opening[0][0] === '`' ? FENCE_END : CODE_END_TAG;
    } else if (end && !isComment(line) && CODE_TAG.test(line.text)) {
      return 'stop';
    }
    const found = closing.exec(line.text.slice(from));
    if (!found) return undefined;
    const mark = { line: line.number, column: line.indent + from + found.index };
    if (!isComment(line) || line.text.startsWith(`!${found[0]}`)) {
      end = mark;
      return 'stop';
    }
    // MCell's cells are on `#` lines, so a tag on one counts unless a better one follows.
    end ??= mark;
    return undefined;
  });
  return { start, end };
}
