import type { Task } from '../../common/task';
import type { Line, Text } from './text';

/** A line that some format could have: a comment, cells, numbers or an apgcode. */
const PATTERN_LINE = /^([#!]|\[M2\]|[.*oOxX\s]+$|[.*$]+$|[-+\d\s]*\d$|[\dbo$\s]+!?$)/;
/** Matching a line of megabytes can overflow the stack, and its start says enough. */
const MAX_MATCHED = 10_000;
const APGCODE = /^x[spq]\d+_\w+$/;
/** Prose that may be a damaged header is never skipped: the pattern would run under another rule. */
const MENTIONS_RULE = /=|\brule|\bb\d*\/?s\d|\d\/\d/i;

/** A word that is not made of cells. A mistyped row has none, and is not to be taken for prose. */
const isSentence = ({ text }: Line): boolean =>
  /\p{L}{2}/u.test(text.slice(0, 200).replace(/[box]/gi, '-')) && !/[$*]|\.\./.test(text);

export interface PatternLines {
  /** The first line that no format could have. */
  readonly strayLine?: Line;
  /** Where the pattern lies, if it is in one piece and there is clearly only prose around it. */
  readonly span?: { readonly first: number; readonly last: number };
}

export function* findPatternLines(text: Text): Task<PatternLines> {
  let strayLine: Line | undefined;
  let previous: Line | undefined;
  let first = 0;
  let last = 0;
  let isClear = true;
  let hasCode = false;
  yield* text.eachLine((line) => {
    const isCode = APGCODE.test(line.text);
    const touches = previous?.number === line.number - 1;
    if (isCode || PATTERN_LINE.test(line.text.slice(0, MAX_MATCHED))) {
      if (previous && previous.number !== last) {
        isClear &&= first === 0 && (!touches || isSentence(previous));
      }
      first ||= line.number;
      last = line.number;
      hasCode ||= isCode;
    } else {
      strayLine ??= line;
      const needsWords = touches && previous?.number === last;
      isClear &&=
        !MENTIONS_RULE.test(line.text) &&
        (needsWords ? isSentence(line) : !/[$*]|\.\.\.\./.test(line.text));
    }
    previous = line;
    return isClear ? undefined : 'stop';
  });
  // A single line of marks, such as "xoxo", is more likely prose itself.
  const isPattern = last > first || hasCode;
  return { strayLine, span: strayLine && isClear && isPattern ? { first, last } : undefined };
}
