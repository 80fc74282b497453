import { LifeError } from '../../errors/life-error';
import type { Task } from '../../common/task';
import { MAX_SYMBOLS, type Grid, type Row } from './grid';

interface List {
  readonly line: number;
  readonly words: string[];
  readonly rows: Row[];
  quoted: boolean;
  /** It is an object, whose names and values are no cells. */
  keyed?: boolean;
}

const TOKENS = /[[\](){}]|'[^'[\]]*'|"[^"[\]]*"|[^\s,;[\](){}]+/g;

/** The boards that are printed as lists of lists, or of strings, however the lines are broken. */
export function* findNestedLists(
  lines: readonly string[],
): Task<{ lists: Grid[]; isCut: boolean }> {
  const grids: Grid[] = [];
  const open: List[] = [];
  for (const [index, text] of lines.entries()) {
    if (index % 256 === 0) yield;
    if (open.length === 0 && !/[[({]/.test(text)) continue;
    for (const [token] of text.matchAll(TOKENS)) {
      if ('[({'.includes(token)) {
        open.push({ line: index + 1, words: [], rows: [], quoted: false });
      } else if ('])}'.includes(token)) {
        close(open, grids);
      } else if (open.length) {
        const list = open[open.length - 1];
        const quoted = /^(['"]).*\1$/.test(token);
        list.quoted ||= quoted;
        list.keyed ||= !quoted && token.includes(':');
        list.words.push(quoted ? token.slice(1, -1) || ' ' : token);
      }
    }
  }
  // Output that is cut short leaves its last board open.
  for (const { rows } of open) if (rows.length) grids.push(rows);
  const isCut = open.some(({ rows }) => rows.length);
  const wide = grids.filter((rows) => rows.length > 1 && rows[0].symbols.length > 1);
  // A heading such as "(size [3 3])" has the shape of a board of one row, but not its symbols.
  const thin = grids.filter((rows) =>
    rows.every(({ symbols }) => symbols.every((symbol) => /^[^2-9]$/u.test(symbol))),
  );
  return { lists: wide.length ? wide : thin, isCut };
}

function close(open: List[], grids: Grid[]): void {
  const list = open.pop();
  if (!list || list.keyed) return;
  const { line, words, rows, quoted } = list;
  if (rows.length) {
    if (words.includes('...')) throw new LifeError('grid-abridged', { line });
    grids.push(rows);
  } else if (
    quoted &&
    new Set(words.join('')).size <= MAX_SYMBOLS &&
    words.every((word) => [...word].length > 2 && word.length === words[0].length)
  ) {
    grids.push(words.map((word) => ({ symbols: [...word], line })));
  } else if (words.length) {
    open[open.length - 1]?.rows.push({ symbols: words, line });
  }
}
