import { alphabetOf, cellsOf, countsUp, type Grid, type Row } from './grid';

/** Whether a grid shows neighbour counts. A board with one stray digit does not pass for that. */
export function isCountGrid(grid: Grid): boolean {
  const rows = grid.filter(({ symbols }) => !countsUp(symbols));
  const alphabet = [...alphabetOf(rows)];
  return (
    alphabet.length > 2 &&
    alphabet.every((symbol) => /^\d$/.test(symbol)) &&
    rows.filter(({ symbols }) => symbols.some((symbol) => symbol > '1')).length > 1
  );
}

/** Takes the grids of neighbour counts out of the lines, and returns them. */
export function takeCountGrids(lines: string[]): Grid[] {
  const blocks: Row[][] = [];
  lines.forEach((text, at) => {
    if (/[^\d\s,;|[\]]/.test(text)) return;
    const symbols = cellsOf(text);
    if (symbols.length < 3) return;
    const above = blocks.at(-1)?.at(-1);
    if (above?.line !== at || above.symbols.length !== symbols.length) blocks.push([]);
    blocks[blocks.length - 1].push({ symbols, line: at + 1 });
  });
  const grids = blocks.filter(isCountGrid);
  for (const { line } of grids.flat()) lines[line - 1] = 'Counts';
  return grids;
}
