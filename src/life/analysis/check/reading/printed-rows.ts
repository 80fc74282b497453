import { LifeError } from '../../../errors/life-error';
import type { Task } from '../../../common/task';
import type { Row } from './reading';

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
      .replaceAll('[]', '██')
      .replace(PUNCTUATION, '')
      .replace(/\t/g, ' ');
    const symbols = [...spaced.replace(/\s/g, '')];
    const alphabet = [...new Set(symbols)].sort();
    if (alphabet.length > 2 || BOX_DRAWING.test(spaced) || text.trimStart().startsWith('```'))
      continue;
    candidates.push({ line: index + 1, spaced, symbols, alphabet });
  }
  const { alphabet, width, count } = commonestAlphabet(candidates);
  const blank = rowsWithBlanks(candidates);
  if (blank && blank.count > count) return blank;

  const fitting = candidates.filter(
    (row) => row.symbols.length && row.alphabet.every((s) => alphabet.includes(s)),
  );
  const sample = fitting.find((row) => row.alphabet.length === 2 && row.symbols.length === width);
  // A line of dashes among rows that are spaced out is not one of them, even if it has as many.
  const isRuler = ({ alphabet: [only, second], spaced, symbols }: Candidate): boolean =>
    !second &&
    RULER_SYMBOLS.includes(only) &&
    sample !== undefined &&
    (symbols.length !== width ||
      spaced.trim().includes(' ') !== sample.spaced.trim().includes(' '));
  const rows = fitting.filter((row) => !isRuler(row));
  // The very last row may be cut short, if the program was interrupted.
  const complete = (rows.at(-1)?.symbols.length ?? 0) < width ? rows.slice(0, -1) : rows;
  const odd = complete.find((row) => row.symbols.length !== width && looksLikeRow(row));
  if (odd) {
    throw new LifeError('check-row-incomplete', {
      line: odd.line,
      cells: odd.symbols.length,
      width,
    });
  }
  const whole = rows.filter((row) => row.symbols.length === width);
  const all = [...whole, ...rowsAfterHeadings(lines, whole, alphabet)];
  return { rows: all.sort((a, b) => a.line - b.line), blankIsDead: false, ragged: false };
}

/** A prompt that is printed without a line end has the first row of the next board behind it. */
function rowsAfterHeadings(
  lines: readonly string[],
  rows: readonly Row[],
  alphabet: readonly string[],
): Row[] {
  const found = rows.flatMap(({ line, symbols: { length } }, at): Row[] => {
    if (length < SHORTEST_ROW_AFTER_HEADING || rows[at - 1]?.line === line - 1) return [];
    const symbols = [...(lines[line - 2] ?? '').replace(PUNCTUATION, '').replace(/\s/g, '')].slice(
      -length,
    );
    const isRow = symbols.length === length && symbols.every((symbol) => alphabet.includes(symbol));
    return isRow ? [{ symbols, line: line - 1, headed: true }] : [];
  });
  // An ending that is the same on every heading is part of the heading, and not a row.
  return found.some(({ symbols }) => new Set(symbols).size > 1) ? found : [];
}

/** A bare generation number such as "10" is not a short row, and nor is a line of dots. */
const looksLikeRow = ({ alphabet, spaced }: Candidate): boolean =>
  alphabet.length === 2 && !/^\s*\d{1,4}\s*$/.test(spaced);

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string | number): Item[][] {
  const groups = new Map<string | number, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    groups.set(keyOf(item), group);
    group.push(item);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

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

type CountedRows = PrintedRows & { readonly count: number };

/** The rows, if live cells are one symbol and dead cells are spaces. */
function rowsWithBlanks(candidates: readonly Candidate[]): CountedRows | undefined {
  const single = candidates.filter(
    ({ alphabet }) => alphabet.length === 1 && !/[-=_~.2-9]/.test(alphabet[0]),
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
    return { rows, blankIsDead: true, ragged: false, count: spaces ? rows.length : 0 };
  }
  const rows = usable.map(({ line, spaced }) => ({ line, symbols: [...spaced.trimEnd()] }));
  return { rows, blankIsDead: true, ragged: true, count: marked.length };
}
