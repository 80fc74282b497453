import { LifeError } from '../../errors/life-error';
import {
  alphabetOf,
  cellsOf,
  countsUp,
  EMPTY_FIELD,
  MAX_SYMBOLS,
  spelledOut,
  type Row,
} from './grid';

export interface SpoiltRow {
  readonly error: LifeError;
  /** It has both symbols, so it can hardly be a heading. */
  readonly isClear: boolean;
}

/** A spreadsheet pads a title with separators, to the width of its table. */
const EXPORTED_TITLE = /^"?\p{L}{3}[^,;\t]*[,;\t]+$/u;

/** A line beside a row that would be a row too, but for a few cells that are neither live nor dead. */
export function findSpoiltRow(
  rows: readonly Row[],
  lines: readonly string[],
): SpoiltRow | undefined {
  const alphabet = alphabetOf(rows);
  const empty = alphabet.has(EMPTY_FIELD) ? EMPTY_FIELD : '';
  const taken = new Set(rows.map(({ line }) => line));
  let doubtful: SpoiltRow | undefined;
  for (const row of rows) {
    const width = row.symbols.length;
    for (const line of [row.line - 1, row.line + 1]) {
      if (taken.has(line)) continue;
      const text = lines[line - 1] ?? '';
      if (line < row.line && EXPORTED_TITLE.test(text)) continue;
      const cells = [
        cellsOf(text),
        text.split(/[,;\t]/).map((field) => field.trim() || empty),
        [...text],
      ]
        .filter(({ length }) => length === width)
        .at(0);
      if (!cells || countsUp(cells)) continue;
      const known = cells.filter((cell) => alphabet.has(cell));
      const stranger = cells.find((cell) => !alphabet.has(cell));
      if (!stranger || known.length < Math.max(2, 0.6 * width)) continue;
      const error = new LifeError('grid-stray-symbol', { line, symbol: spelledOut(stranger) });
      if (new Set(known).size > 1 && width > 4 && !/\p{L}/u.test(cells[0]) && !alphabet.has(' '))
        return { error, isClear: true };
      doubtful ??= { error, isClear: false };
    }
  }
  return doubtful;
}

/** The refusal for rows that have more than two symbols. It names one of the rarer. */
export function thirdSymbolIn(rows: readonly Row[]): LifeError | undefined {
  const seen = new Map<string, { line: number; count: number }>();
  for (const { symbols, line } of rows) {
    for (const symbol of symbols) {
      if (symbol === '...') return new LifeError('grid-abridged', { line });
      const entry = seen.get(symbol) ?? { line, count: 0 };
      if (entry.count++ === 0) seen.set(symbol, entry);
    }
  }
  if (seen.size < 3) return undefined;
  const [symbol, { line }] = [...seen].sort(([, a], [, b]) => b.count - a.count)[2];
  return new LifeError('grid-stray-symbol', { line, symbol: spelledOut(symbol) });
}

/** The refusal for a block of lines that has the shape of a board, but a few symbols too many. */
export function nearGridIn(lines: readonly string[]): LifeError | undefined {
  let block: Row[] = [];
  let sound: Row[] = [];
  for (const [at, text] of [...lines, ''].entries()) {
    const symbols = cellsOf(text);
    if (symbols.length !== block[0]?.symbols.length) {
      if (block.length > 2 && alphabetOf(block).size <= MAX_SYMBOLS) {
        // The board before shows which two symbols are the usual ones.
        const before = sound[0]?.symbols.length === block[0].symbols.length ? sound : [];
        if (thirdSymbolIn(block)) return thirdSymbolIn([...before, ...block]);
        sound = block;
      }
      block = [];
    }
    if (symbols.length > 2 && !countsUp(symbols)) block.push({ symbols, line: at + 1 });
  }
  return undefined;
}
