import { cellsOf, countsUp } from './grid';

const TIME = String.raw`\[?(?:\d{4}-\d\d-\d\d[ T])?\d\d:\d\d:\d\d(?:[.,]\d{1,9})?Z?\]?`;
const SOURCE = String.raw`\[(?:java|exec|main|info|debug)\]|(?:INFO|DEBUG)\b(?::[\w.]{1,40}:|:)?`;
const LOG_PREFIX = new RegExp(String.raw`^\s{0,20}(?:(?:${TIME}|${SOURCE}) ?){1,4}`, 'i');

/** A line without what a logger or a build tool writes before it. */
export const withoutLogPrefix = (line: string): string => line.replace(LOG_PREFIX, '');

/** A number before the row, a letter before it, or a number after it. */
const LABELS = [
  /^\s{0,20}(?:row ?|[|│] ?)?\[?(\d{1,4})(?:,?\]:?|[:.)] |:|(?!\d))/i,
  /^\s{0,20}([a-z])(?:[:)]|(?=[\s|│,;]))/i,
  /(?:\s|(?<=[|│]))(\d{1,4})\s{0,20}$/,
];

/** Three labels in a row that count up or down cannot be cells, as only two symbols are. */
export function dropRowLabels(lines: string[]): void {
  for (const label of LABELS) {
    const values = lines.map((line) => valueOf(label.exec(line)?.[1]));
    const runs = [1, -1].flatMap((step) => runsIn(values, step));
    const labelled = new Set(runs.flat());
    // A column of neighbour counts may count up for a while, but has more rows of its kind beside it.
    const goesOn = (inner: number, outer: number): boolean =>
      values[outer] >= 0 &&
      !labelled.has(outer) &&
      lines[outer].length === lines[inner].length &&
      !countsUp(cellsOf(lines[outer]));
    const whole = runs.filter(
      (run) => !goesOn(run[0], run[0] - 1) && !goesOn(run[run.length - 1], run[0] + run.length),
    );
    for (const at of new Set(whole.flat())) lines[at] = lines[at].replace(label, '');
  }
}

const valueOf = (label = ''): number => parseInt(label, /\d/.test(label) ? 10 : 36);

/** The places of three or more values that go up by `step`. */
function runsIn(values: readonly number[], step: number): number[][] {
  const runs: number[][] = [];
  for (let first = 0, end = 1; first < values.length; first = end++) {
    while (values[end] === values[end - 1] + step) end++;
    if (end - first > 2) runs.push(Array.from({ length: end - first }, (_, at) => first + at));
  }
  return runs;
}

const BORDER = '─';

/** Dashes beside a row that stands between bars are a border or a grid line, and no cells. */
export function redrawLines(lines: string[]): void {
  const isBarred = (line = ''): boolean => /^([|!]).{3,}\1$/.test(line.trim());
  for (let at = 0; at < lines.length; at++) {
    if (!/^[-=_+]{3,}$/.test(lines[at].trim())) continue;
    if (!isBarred(lines[at - 1]) && !isBarred(lines[at + 1])) continue;
    lines[at] = BORDER;
    for (let row = at + 1; isBarred(lines[row]); row++)
      lines[row] = lines[row].replace(/^(\s*)!(.*)!/, '$1|$2|');
  }
}

/** Turns a frame drawn in a symbol such as "#" into a plain one, if nothing inside has that symbol. */
export function redrawFrames(lines: string[]): void {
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
  // With only one symbol inside, the frame's is the other kind of cell.
  const insides = frames.flatMap(({ top, bottom }) => lines.slice(top + 1, bottom));
  const symbols = new Set(insides.map((line) => line.trim().slice(1, -1)).join(''));
  if (frames.length < 2 || symbols.size < 2) return;
  for (const { top, bottom, symbol } of frames) {
    for (let at = top + 1; at < bottom; at++) lines[at] = lines[at].replaceAll(symbol, '|');
    lines[top] = lines[bottom] = BORDER;
  }
}
