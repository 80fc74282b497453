/** A row as it was typed or printed, with one symbol for each cell. */
export interface Row {
  readonly symbols: readonly string[];
  /** Counted from 1. */
  readonly line: number;
  /** A heading or a prompt stands before it on its line. */
  readonly headed?: boolean;
}

/** A board as it was typed or printed. */
export type Grid = readonly Row[];

/** Lines with more kinds of symbol than this are text, and not a board with mistakes in it. */
export const MAX_SYMBOLS = 5;

/** Words and empty fields are replaced by these before anything else is read. */
export const DEAD_WORD = '\ue000';
export const LIVE_WORD = '\ue001';
export const EMPTY_FIELD = '\ue002';

/** The text of a line as a message may quote it. */
export const spelledOut = (text: string): string =>
  text.replaceAll(DEAD_WORD, 'false').replaceAll(LIVE_WORD, 'true').replaceAll(EMPTY_FIELD, '');

/** What stands between spaces, separators, brackets and quotes. */
export const fieldsOf = (line: string): string[] => line.match(/[^\s,;|[\](){}'"│┃║]+/g) ?? [];

/** The cells of a line that may be a row: its fields, or the characters of its only field. */
export function cellsOf(line: string): string[] {
  const fields = fieldsOf(line);
  return fields.length === 1 ? [...fields[0]] : fields;
}

/** Whether these are the numbers of the columns. */
export const countsUp = (symbols: readonly string[]): boolean =>
  symbols.length > 2 &&
  symbols.every((symbol, x) => Number(symbol) % 10 === (Number(symbols[0]) + x) % 10);

export const isUniform = ({ symbols }: Row): boolean =>
  symbols.every((symbol) => symbol === symbols[0]);

export function alphabetOf(rows: readonly Row[]): Set<string> {
  const alphabet = new Set<string>();
  for (const { symbols } of rows) for (const symbol of symbols) alphabet.add(symbol);
  return alphabet;
}

export const largest = (sizes: readonly number[]): number =>
  sizes.reduce((most, size) => Math.max(most, size), 0);

/** The items that share a key, the largest group first. */
export function groupBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string | number,
): Item[][] {
  const groups = new Map<string | number, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(item);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}
