/** As MATLAB and Julia write a matrix: "[0 1 0; 0 0 1]". */
const MATRIX = /\[([^[\]]*)\]/g;
const SURE_BREAKS = /\\n|\s?\/\s?/;
/** These may as well stand between cells that are words, or between two boards. */
const DOUBTFUL_BREAKS = [/ {2,}(?:[-=]>|\|)? *| (?:[-=]>|\|) /, /[,;] ?| /];

/** The rows that a line holds, if it has several of one length and two symbols at most. */
function rowsIn(line: string, breaks: RegExp): string[] | undefined {
  // Between two bars stands one row, whose gaps are dead cells.
  if (/^\s*([|│┃║]).*\1\s*$/.test(line)) return undefined;
  const rows = line
    .trim()
    .replace(/^(['"])(.*)\1$/, '$2')
    .split(breaks)
    .map((row) => row.replaceAll(' ', ''))
    .filter(Boolean);
  const fits =
    rows.length > 1 && rows.every(({ length }) => length > 2 && length === rows[0].length);
  return fits && new Set(rows.join('')).size < 3 ? rows : undefined;
}

/** The lines that hold several rows. Words for cells come in two kinds only, and rows in more. */
function doubtfulLines(lines: readonly string[]): Map<number, string[]> {
  for (const breaks of DOUBTFUL_BREAKS) {
    const found = new Map<number, string[]>();
    lines.forEach((line, at) => {
      const rows = rowsIn(line, breaks);
      if (rows) found.set(at, rows);
    });
    const kinds = new Set([...found.values()].flat());
    if (kinds.size > 2 && new Set([...kinds].join('')).size === 2) return found;
  }
  return new Map();
}

/** Rewrites a board that stands on one line as a list of its rows. */
export function splitJoinedRows(lines: string[]): void {
  const doubtful = doubtfulLines(lines);
  // Such lines one above the other may be boards side by side.
  const areApart = [...doubtful.keys()].every((at) => !doubtful.has(at + 1));
  lines.forEach((line, at) => {
    const rows = rowsIn(line, SURE_BREAKS) ?? (areApart ? doubtful.get(at) : undefined);
    if (rows && rows.length > 2) lines[at] = `["${rows.join('", "')}"]`;
    else if (line.includes(';')) lines[at] = line.replace(MATRIX, asNestedLists);
  });
}

function asNestedLists(matrix: string, inside: string): string {
  const rows = inside.split(';').filter((row) => row.trim());
  const isMatrix = rows.length > 1 && rows.every((row) => /\S[\s,]{1,20}\S/.test(row.trim()));
  return isMatrix ? `[[${rows.join('], [')}]]` : matrix;
}

/** Whether rows stand side by side on lines that could not be split. */
export const hasJoinedRows = (lines: readonly string[]): boolean => doubtfulLines(lines).size > 2;
