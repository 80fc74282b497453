import { fieldsOf, groupBy, type Row } from './grid';

const MAX_WORD = 12;

/** The rows, if a cell is a word or a number of several characters, as in "0 255 255". */
export function findWordRows(lines: readonly string[]): Row[] {
  const candidates = lines.flatMap((text, at) => {
    const symbols = fieldsOf(text);
    const words = [...new Set(symbols)].sort();
    const fits = symbols.length > 2 && words.length < 3;
    return fits && words.every(({ length }) => length <= MAX_WORD)
      ? { symbols, words, line: at + 1 }
      : [];
  });
  const worded = candidates.filter(({ words }) => words.some((word) => [...word].length > 1));
  const mixed = worded.filter(({ words }) => words.length === 2);
  const [commonest] = groupBy(mixed, ({ words }) => words.join(' '));
  // Without a row that has both words, each row is all alive or all dead.
  const pair = commonest?.[0].words ?? [...new Set(candidates.flatMap(({ words }) => words))];
  if (worded.length === 0 || pair.length > 2 || !pair.some((word) => /[\p{L}\d]/u.test(word)))
    return [];
  // "oo o oo" is a row with spaces for dead cells.
  if (new Set(pair.join('')).size === 1) return [];
  const rows = candidates.filter(({ words }) => words.every((word) => pair.includes(word)));
  // Lines that are all alike are a heading, such as "=== Next ===".
  return groupBy(rows, ({ symbols }) => symbols.join(' ')).length > 1 ? rows : [];
}
