import type { Task } from '../../common/task';
import type { Text } from '../text/text';
import { joinColumnBlocks } from './column-blocks';
import { fillEmptyFields } from './empty-fields';
import { DEAD_WORD, LIVE_WORD } from './grid';

/** A program that clears the screen between boards has separated them. */
export const PAGE_BREAK = '\f';

/* eslint-disable no-control-regex -- Terminals are driven by control characters. */
const CLEAR_SCREEN = /\x1b(?:c|\[[\d;]*[HJ])/g;
const ESCAPES = /\x1b\[[\d;?]*[a-z]/gi;
const EMOJI_STYLES = /[\ufe0e\ufe0f]/g;

/** All the lines, blank ones too, each at the place that its number in the file gives it. */
export function* linesOf(text: Text, clean = (line: string): string => line): Task<string[]> {
  const lines: string[] = [];
  yield* text.excerpt(1, Infinity, (line, number) => {
    while (lines.length < number - 1) lines.push('');
    lines.push(clean(line.replace(FULL_WIDTH, (letter) => letter.normalize('NFKC'))));
    return '';
  });
  return lines;
}

/** The lines, with whatever is not a cell or a heading made plain. */
export function* cleanLines(text: Text): Task<string[]> {
  const lines = yield* linesOf(text, (line) => {
    const visible = line
      .replace(CLEAR_SCREEN, PAGE_BREAK)
      .replace(ESCAPES, '')
      .replace(EMOJI_STYLES, '');
    return withoutWords(visible.replace(/[\u2000-\u200a\u202f\u3000]/g, ' '));
  });
  for (const clean of [dropRowLabels, joinColumnBlocks, fillEmptyFields, redrawFrames]) {
    clean(lines);
    yield;
  }
  return lines;
}

const WORDS = /(?:np\.)?(?:(true|alive|live)|false|dead)_?/gi;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const TYPED_NUMBER = /np\.[a-z]+\d*\(([\d.]+)\)/g;
/** Such as "0." and "1.000e+00". They must stand apart, as "." and "0" may be the two symbols. */
const DECIMAL = /(?<![^\s,;|[({"])([01])(?:\.0*|(?:\.0*)?e[+-]?0+)(?![^\s,;|\])}"])/gi;
/** As spreadsheets write 1.0 where the decimal mark is a comma. */
const DECIMAL_COMMAS = /^[01],0+(?:[;\t][01],0+)+[;\t]?$/;

function withoutWords(line: string): string {
  if (DECIMAL_COMMAS.test(line)) return line.replace(/,0+/g, '');
  const plain = line
    .replace(WORDS, (_, live?: string) => (live ? LIVE_WORD : DEAD_WORD))
    .replace(TYPED_NUMBER, '$1');
  // A line that is just "0.000" is a row of five cells.
  return /\S[\s,;|]+\S|[[\],]/.test(plain) &&
    !/^\W*"[.01]{3,}"/.test(plain.replace(/"[01]\.0"/, ''))
    ? plain.replace(DECIMAL, '$1')
    : plain;
}

const ROW_LABEL = /^\s{0,20}(?:row ?)?\[?(\d{1,4})(?:,?\]:?|[:.)] |:|(?=[\s|│,;]))/i;

/** Three numbers in a row that count up cannot be cells, as only two symbols are. */
function dropRowLabels(lines: string[]): void {
  const labels = lines.map((line) => Number(ROW_LABEL.exec(line)?.[1] ?? NaN));
  for (let first = 0, end = 1; first < lines.length; first = end++) {
    while (labels[end] === labels[end - 1] + 1) end++;
    if (end - first < 3) continue;
    for (let at = first; at < end; at++) lines[at] = lines[at].replace(ROW_LABEL, '');
  }
}

/** Turns a frame drawn in a symbol such as "#" into a plain one, if nothing inside has that symbol. */
function redrawFrames(lines: string[]): void {
  const frames: { top: number; bottom: number; symbol: string }[] = [];
  for (let top = 0; top < lines.length; top++) {
    const border = lines[top].trim();
    const symbol = border[0];
    if (border.length < 3 || !'#*+=@%'.includes(symbol) || border.replaceAll(symbol, '').trim())
      continue;
    const isSide = (line = ''): boolean => {
      const row = line.trim();
      return (
        row !== border && row.length === border.length && row[0] === symbol && row.endsWith(symbol)
      );
    };
    let bottom = top + 1;
    while (isSide(lines[bottom])) bottom++;
    if (bottom === top + 1 || lines[bottom]?.trim() !== border) continue;
    if (lines.slice(top + 1, bottom).some((line) => line.trim().slice(1, -1).includes(symbol)))
      return;
    frames.push({ top, bottom, symbol });
    top = bottom - 1;
  }
  for (const { top, bottom, symbol } of frames.length > 1 ? frames : []) {
    for (let at = top + 1; at < bottom; at++) lines[at] = lines[at].replaceAll(symbol, '|');
    lines[top] = lines[bottom] = '─';
  }
}
