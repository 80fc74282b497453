import { LIMITS } from '../../common/limits';
import type { Task } from '../../common/task';
import { LifeError } from '../../errors/life-error';
import type { Text } from '../text/text';
import { joinColumnBlocks } from './column-blocks';
import { fillEmptyFields } from './empty-fields';
import { DEAD_WORD, LIVE_WORD } from './grid';
import { splitJoinedRows } from './joined-rows';
import { dropRowLabels, redrawFrames, redrawLines, withoutLogPrefix } from './margins';
import { dropRemarks } from './remarks';

/** A program that clears the screen between boards has separated them. */
export const PAGE_BREAK = '\f';

/* eslint-disable no-control-regex -- Terminals are driven by control characters. */
const CLEAR_SCREEN = /\x1b(?:c|\[[\d;]*[AFHJ])/g;
const ESCAPES = /\x1b\[[\d;?]*[a-z]/gi;
const EMOJI_STYLES = /[\ufe0e\ufe0f]/g;

const CLEANERS = [
  dropRowLabels,
  dropRemarks,
  joinColumnBlocks,
  redrawLines,
  redrawFrames,
  splitJoinedRows,
  fillEmptyFields,
];

/** All the lines, blank ones too, each at the place that its number in the file gives it. */
export function* linesOf(text: Text, clean = (line: string): string => line): Task<string[]> {
  const lines: string[] = [];
  yield* text.excerpt(1, Infinity, (line, number) => {
    if (number > LIMITS.gridLines) throw new LifeError('grid-too-many-lines');
    while (lines.length < number - 1) lines.push('');
    lines.push(clean(line.replace(TYPESET, (letter) => letter.normalize('NFKC'))));
    return '';
  });
  return lines;
}

/** The lines, with whatever is not a cell or a heading made plain. */
export function* cleanLines(text: Text): Task<string[]> {
  const printed = yield* linesOf(text, (line) => line.replace(CLEAR_SCREEN, PAGE_BREAK));
  // The page breaks are kept aside, so that the first row after one is cleaned like any other.
  const lines = printed.map((line) => {
    const visible = line.replaceAll(PAGE_BREAK, '').replace(ESCAPES, '').replace(EMOJI_STYLES, '');
    return withoutWords(withoutLogPrefix(visible).replace(/[\u2000-\u200a\u202f\u3000]/g, ' '));
  });
  for (const clean of CLEANERS) {
    yield;
    clean(lines);
  }
  return lines.map((line, at) => (printed[at].includes(PAGE_BREAK) ? PAGE_BREAK + line : line));
}

const WORDS = /(?:np\.)?(?:(true|alive|live)|false|dead)_?/gi;
/** Full-width letters, and the ellipsis that a word processor makes of three dots. */
const TYPESET = /[\uff01-\uff5e\u2026]/g;
const TYPED_NUMBER = /np\.[a-z]+\d*\(([\d.]+)\)/g;
const BINARY_PREFIX = /^\s{0,20}0b(?=[01]{3})/;
/** Such as "0." and "1.000e+00". They must stand apart, as "." and "0" may be the two symbols. */
const DECIMAL = /(?<![^\s,;|[({"])([01])(?:\.0*|(?:\.0*)?e[+-]?0+)(?![^\s,;|\])}"])/gi;
/** As spreadsheets write 1.0 where the decimal mark is a comma. */
const DECIMAL_COMMAS = /^[01],0+(?:[;\t][01],0+)+[;\t]?$/;

function withoutWords(line: string): string {
  if (DECIMAL_COMMAS.test(line)) return line.replace(/,0+/g, '');
  const plain = line
    .replace(WORDS, (_, live?: string) => (live ? LIVE_WORD : DEAD_WORD))
    .replace(TYPED_NUMBER, '$1')
    .replace(BINARY_PREFIX, '');
  // A line that is just "0.000" is a row of five cells.
  return /\S[\s,;|]+\S|[[\],;]|\t\t/.test(plain) &&
    !/^\W*"[.01]{3,}"/.test(plain.replace(/"[01]\.0"/, ''))
    ? plain.replace(DECIMAL, '$1')
    : plain;
}
