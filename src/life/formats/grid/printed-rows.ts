import type { Task } from '../../common/task';
import { groupBy, type Row } from './grid';
import { findWordRows } from './word-rows';

/** What stands between and around cells, apart from spaces. */
const PUNCTUATION = /[,;:|[\](){}'"│┃║]/g;
const BOX_DRAWING = /[\u2500-\u257f]/;
/** Symbols that also serve to draw a line between boards. */
export const RULER_SYMBOLS = '-=_~*#+';

const MAX_SYMBOLS_TRIED = 4;
/** A shorter one could be the heading's number. */
const SHORTEST_ROW_AFTER_HEADING = 5;

export interface PrintedRows {
  readonly rows: readonly Row[];
  /** Dead cells are spaces, so a row has a symbol for each column of text, and not for each cell. */
  readonly blankIsDead: boolean;
  /** Spaces at the ends of lines are lost, and with them the size of the board. */
  readonly ragged: boolean;
  /** Set if some rows are longer or shorter than `rows`: those and the others. */
  readonly uneven?: readonly Row[];
}

/** A line that has two symbols at most, and so may be a row. */
interface Candidate {
  readonly line: number;
  /** Without punctuation. */
  readonly spaced: string;
  readonly symbols: string[];
  /** The distinct symbols, sorted. */
  readonly alphabet: string[];
}

/** Tells rows from headings and borders: they are the most numerous lines of one width and alphabet. */
export function* findPrintedRows(lines: readonly string[]): Task<PrintedRows> {
  const candidates: Candidate[] = [];
  for (const [index, text] of lines.entries()) {
    if (index % 256 === 0) yield;
    const spaced = text
      .replace(/\f/g, '')
      .replace(/\[\]|\(\)/g, '██')
      .replace(PUNCTUATION, '')
      .replace(/\t/g, ' ');
    const symbols = [...spaced.replace(/\s/g, '')];
    const alphabet = [...new Set(symbols)].sort();
    if (alphabet.length > 2 || BOX_DRAWING.test(spaced) || text.trimStart().startsWith('```'))
      continue;
    candidates.push({ line: index + 1, spaced, symbols, alphabet });
  }
  const commonest = commonestAlphabet(candidates);
  const { width, count } = commonest;
  const words = findWordRows(lines);
  const blank = rowsWithBlanks(candidates);
  if (words.length >= Math.max(2, count, blank?.count ?? 0)) {
    return ofWidth(words, groupBy(words, ({ symbols }) => symbols.length)[0][0].symbols.length);
  }
  // Short rows of dots and marks may be outnumbered by rows that are all marks.
  const dotted = candidates.find(
    (row) =>
      row.alphabet.includes('.') &&
      row.alphabet.includes(blank?.symbol ?? '') &&
      !/\d/.test(row.spaced),
  );
  if (blank && !dotted) {
    const isSpacingUneven = commonest.alphabet.length === 1 && blank.shapes > 1;
    if (blank.count > count || (blank.count === count && isSpacingUneven)) return blank;
  }
  const isOutnumbered = commonest.alphabet.length === 1 && commonest.alphabet[0] === blank?.symbol;
  const { alphabet } = dotted && isOutnumbered ? dotted : commonest;

  const fitting = candidates.filter(
    (row) => row.symbols.length && row.alphabet.every((s) => alphabet.includes(s)),
  );
  const sample = fitting.find((row) => row.alphabet.length === 2 && row.symbols.length === width);
  const hasShortRows = fitting
    .slice(0, -1)
    .some((row) => row.symbols.length !== width && looksLikeRow(row, lines));
  // A line of dashes among rows that are spaced out is not one of them, even if it has as many.
  const isRuler = ({ alphabet: [only, second], spaced, symbols }: Candidate): boolean =>
    !second &&
    RULER_SYMBOLS.includes(only) &&
    sample !== undefined &&
    !hasShortRows &&
    (symbols.length > width || spaced.trim().includes(' ') !== sample.spaced.trim().includes(' '));
  const rows = fitting.filter((row) => !isRuler(row));
  const lineNumbers = new Set(rows.map(({ line }) => line));
  const isAmongRows = ({ line }: Candidate): boolean =>
    !isNumbers(lines[line - 1]) && (lineNumbers.has(line - 1) || lineNumbers.has(line + 1));
  const isRow = (row: Candidate): boolean =>
    row.symbols.length === width || looksLikeRow(row, lines) || isAmongRows(row);
  const whole = rows.filter((row) => row.symbols.length === width);
  const all = [...rows.filter(isRow), ...rowsAfterHeadings(lines, whole, alphabet)];
  return ofWidth(
    all.sort((a, b) => a.line - b.line),
    width,
  );
}

function ofWidth(all: readonly Row[], width: number): PrintedRows {
  const rows = all.filter(({ symbols }) => symbols.length === width);
  const uneven = rows.length < all.length ? all : undefined;
  return { rows, blankIsDead: false, ragged: false, uneven };
}

/** A prompt that is printed without a line end has the first row of the next board behind it. */
function rowsAfterHeadings(
  lines: readonly string[],
  rows: readonly Row[],
  alphabet: readonly string[],
): Row[] {
  // A date in a title may end in noughts and ones, but is not spaced as the rows are.
  const layoutOf = (text: string): string => text.trim().replace(/[^\s,;:|]/gu, 'x');
  const found = rows.flatMap(({ line, symbols: { length } }, at): Row[] => {
    if (length < SHORTEST_ROW_AFTER_HEADING || rows[at - 1]?.line === line - 1) return [];
    const symbols = [...(lines[line - 2] ?? '').replace(PUNCTUATION, '').replace(/\s/g, '')].slice(
      -length,
    );
    const isRow =
      symbols.length === length &&
      symbols.every((symbol) => alphabet.includes(symbol)) &&
      layoutOf(lines[line - 2]).endsWith(layoutOf(lines[line - 1]));
    return isRow ? [{ symbols, line: line - 1, headed: true }] : [];
  });
  // An ending that is the same on every heading is part of the heading, and not a row.
  return found.some(({ symbols }) => new Set(symbols).size > 1) ? found : [];
}

/** A generation's number such as "10", or a board's size such as "10 10". */
const NUMBERS =
  /^\s*(?:\d{1,4}|(?=.*\d\d)[1-9]\d{0,3}[\s,;]+[1-9]\d{0,3}(?:[\s,;]+\d{1,4})?)[\s,;:]*$/;

const isNumbers = (line: string): boolean => NUMBERS.test(line.replace(/[[\]()]/g, ''));

/** Such numbers are not a short row, and nor is a line of dots. */
const looksLikeRow = ({ alphabet, line }: Candidate, lines: readonly string[]): boolean =>
  alphabet.length === 2 && !isNumbers(lines[line - 1]);

function commonestAlphabet(candidates: readonly Candidate[]): {
  alphabet: string[];
  width: number;
  count: number;
} {
  let best = { alphabet: [] as string[], width: 0, count: 0 };
  const visible = candidates.filter(({ symbols }) => symbols.length);
  for (const sameWidth of groupBy(visible, ({ symbols }) => symbols.length)) {
    const groups = groupBy(sameWidth, ({ alphabet }) => alphabet.join('')).filter(
      (group) => !isBorder(group),
    );
    const uniform = new Map(
      groups
        .filter(([row]) => row.alphabet.length === 1)
        .map((group) => [group[0].alphabet[0], group.length]),
    );
    for (const group of groups) {
      const { alphabet, symbols } = group[0];
      const others =
        alphabet.length === 2 ? alphabet.map((symbol) => uniform.get(symbol) ?? 0) : [];
      const count = others.reduce((sum, rows) => sum + rows, group.length);
      if (count < best.count || (count === best.count && symbols.length <= best.width)) continue;
      // A full line across a torus makes rows that are each all alive or all dead.
      const partner = [...uniform.keys()].filter(
        (symbol) => symbol !== alphabet[0] && !'-=_~'.includes(symbol),
      );
      best = { alphabet: [...alphabet, ...partner].slice(0, 2), width: symbols.length, count };
    }
  }
  return best;
}

/** Lines such as "+---+" are a border if they are all alike, and rows of plus signs if not. */
const isBorder = (group: readonly Candidate[]): boolean =>
  /^\s*\+[-=+ ]{2,}\+\s*$/.test(group[0].spaced) &&
  group.every(({ spaced }) => spaced.trim() === group[0].spaced.trim());

interface CountedRows extends PrintedRows {
  readonly symbol: string;
  readonly count: number;
  /** How many different rows have the symbol. */
  readonly shapes: number;
}

/** The rows, if live cells are one symbol and dead cells are spaces. */
function rowsWithBlanks(candidates: readonly Candidate[]): CountedRows | undefined {
  const single = candidates.filter(
    ({ alphabet }) => alphabet.length === 1 && !/[-=_~.2-9\ue002]/.test(alphabet[0]),
  );
  return groupBy(single, ({ alphabet }) => alphabet[0])
    .slice(0, MAX_SYMBOLS_TRIED)
    .map((marked) => rowsMarkedLike(marked, candidates))
    .sort((a, b) => b.count - a.count)[0];
}

function rowsMarkedLike(
  marked: readonly Candidate[],
  candidates: readonly Candidate[],
): CountedRows {
  const [symbol] = marked[0].alphabet;
  const shapes = new Set(marked.map(({ spaced }) => spaced.trimEnd())).size;
  const usable = candidates.filter(
    ({ alphabet }) => alphabet.length < 2 && (alphabet[0] ?? symbol) === symbol,
  );
  // An emoji is as wide as two spaces, and is usually paired with two.
  for (const copies of /\p{Emoji_Presentation}/u.test(symbol) ? [2, 1] : [1]) {
    const columns = ({ spaced }: Candidate): string[] => [
      ...spaced.replaceAll(symbol, symbol.repeat(copies)),
    ];
    const width = columns(marked[0]).length;
    if (marked.some((row) => columns(row).length !== width)) continue;
    const rows = usable
      .map((row) => ({ line: row.line, symbols: columns(row) }))
      .filter((row) => row.symbols.length === width);
    const spaces = rows.some(({ symbols }) => symbols.includes(' '));
    return {
      rows,
      blankIsDead: true,
      ragged: false,
      symbol,
      shapes,
      count: spaces ? rows.length : 0,
    };
  }
  const rows = usable.map(({ line, spaced }) => ({ line, symbols: [...spaced.trimEnd()] }));
  return { rows, blankIsDead: true, ragged: true, symbol, shapes, count: marked.length };
}
