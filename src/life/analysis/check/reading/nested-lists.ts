import { LifeError } from '../../../errors/life-error';
import type { Task } from '../../../common/task';
import type { Grid, Row } from './reading';

interface List {
  readonly line: number;
  readonly words: string[];
  readonly rows: Row[];
  quoted: boolean;
}

const TOKENS = /[[\](){}]|'[^'[\]]*'|"[^"[\]]*"|[^\s,;[\](){}]+/g;

/** The boards that are printed as lists of lists, or of strings, however the lines are broken. */
export function* findNestedLists(lines: readonly string[]): Task<Grid[]> {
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
        list.words.push(quoted ? token.slice(1, -1) || ' ' : token);
      }
    }
  }
  // Output that is cut short leaves its last board open.
  for (const { rows } of open) if (rows.length) grids.push(rows);
  const boards = grids.filter((rows) => rows.length > 1 && rows[0].symbols.length > 1);
  if (boards.length > 1) checkSymbols(boards);
  return boards;
}

function close(open: List[], grids: Grid[]): void {
  const list = open.pop();
  if (!list) return;
  const { line, words, rows, quoted } = list;
  if (rows.length) {
    if (words.includes('...')) throw new LifeError('check-abridged', { line });
    grids.push(rows);
  } else if (
    quoted &&
    words.every((word) => [...word].length > 2 && word.length === words[0].length)
  ) {
    grids.push(words.map((word) => ({ symbols: [...word], line })));
  } else if (words.length) {
    open[open.length - 1]?.rows.push({ symbols: words, line });
  }
}

function checkSymbols(grids: readonly Grid[]): void {
  const seen = new Set<string>();
  for (const { symbols, line } of grids.flat()) {
    for (const symbol of symbols) {
      if (symbol === '...') throw new LifeError('check-abridged', { line });
      if (seen.add(symbol).size <= 2) continue;
      throw new LifeError('check-third-symbol', { line, symbol });
    }
  }
}
