/** Life as students write it, sharing no code with the checker. */

export type Grid = number[][];
export type Step = (grid: Grid) => Grid;
type Peek = (grid: Grid, row: number, column: number) => number;

export const dead: Peek = (grid, row, column) => grid[row]?.[column] ?? 0;
export const wrap: Peek = (grid, row, column) =>
  grid[(row + grid.length) % grid.length][(column + grid[0].length) % grid[0].length];
/** Python's `grid[-1]`, with an IndexError caught at the far sides. */
export const negative: Peek = (grid, row, column) => grid.at(row)?.at(column) ?? 0;
export const sidesOnly: Peek = (grid, row, column) => (grid[row] ? wrap(grid, row, column) : 0);

export interface Habits {
  peek?: Peek;
  lives?: (alive: boolean, count: number) => boolean;
  countsItself?: boolean;
  inPlace?: boolean;
  columnsFirst?: boolean;
  /** The loops run from 1 to size − 2, and write to a copy or to an empty grid. */
  inner?: 'copy' | 'empty';
}

export function student(habits: Habits = {}): Step {
  const { peek = dead, lives = (alive, count) => count === 3 || (alive && count === 2) } = habits;
  return (given) => {
    const next = given.map((row) => row.map((cell) => (habits.inner === 'empty' ? 0 : cell)));
    const grid = habits.inPlace ? next : given;
    const update = (row: number, column: number) => {
      let count = 0;
      for (const i of [-1, 0, 1]) {
        for (const j of [-1, 0, 1]) {
          if (i || j || habits.countsItself) count += peek(grid, row + i, column + j);
        }
      }
      next[row][column] = lives(grid[row][column] === 1, count) ? 1 : 0;
    };
    const indices = (size: number) =>
      [...Array(size).keys()].slice(...(habits.inner ? [1, -1] : []));
    const rows = indices(grid.length);
    const columns = indices(grid[0].length);
    if (habits.columnsFirst) for (const c of columns) for (const r of rows) update(r, c);
    else for (const r of rows) for (const c of columns) update(r, c);
    return next;
  };
}

export function history(start: Grid, step: Step, count: number): Grid[] {
  const grids = [start];
  while (grids.length < count) grids.push(step(grids[grids.length - 1]));
  return grids;
}

export function soup(seed: number, width: number, height: number, density = 0.4): Grid {
  let value = seed * 7919 + 1;
  const random = () => (value = (value * 48271) % 2147483647) / 2147483647;
  return Array.from({ length: height }, () =>
    Array.from({ length: width }, () => Number(random() < density)),
  );
}

export const gridOf = (rows: string[]): Grid =>
  rows.map((row) => [...row].map((mark) => Number(mark === 'x')));
