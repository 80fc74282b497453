import { RULER_SYMBOLS } from './printed-rows';

const SHORTEST_ROW = 5;
const CELL = /[^\s,;|]/g;
const REMARK = /^\W{0,20}\p{L}{3}/u;
/** These must stay, for a refusal to name them. */
const MATTERS = /\d\/|rule|error|exception/i;

const cellsIn = (text: string): Set<string> => new Set(text.match(CELL));
const layoutOf = (text: string): string => text.replace(CELL, 'x');

/** The start of a line, if that is a row like the two next to it and words follow. */
function rowBeforeRemark(line: string, near = '', far = ''): string | undefined {
  const { length } = near.trimEnd();
  const remark = line.slice(length, length + 200);
  if (length < SHORTEST_ROW || !REMARK.test(remark) || MATTERS.test(remark)) return undefined;
  const rows = [line.slice(0, length), near.trimEnd(), far.trimEnd()];
  const cells = cellsIn(rows.join(''));
  const fits = cells.size <= 2 && rows.every((row) => layoutOf(row) === layoutOf(rows[0]));
  // A longer row goes on in the same symbols.
  return fits && !cells.has(remark.trimStart()[0]) ? rows[0] : undefined;
}

/** Takes off words behind a board's first or last row, such as "Population: 40" or a prompt. */
export function dropRemarks(lines: string[]): void {
  const found = lines.flatMap((line, at) => {
    const row =
      rowBeforeRemark(line, lines[at - 1], lines[at - 2]) ??
      rowBeforeRemark(line, lines[at + 1], lines[at + 2]);
    return row ? { at, row } : [];
  });
  // Lines that all start like "------ Step 1" are headings.
  if (found.every(({ row }) => RULER_SYMBOLS.includes([...cellsIn(row)].join()))) return;
  for (const { at, row } of found) lines[at] = row;
}
