/** Programs with one bug each, written as students write them, and sharing no code with the checker. */

import { history, negative, sidesOnly, student, wrap, type Grid, type Step } from './students';

export interface FaultyProgram {
  readonly name: string;
  readonly diagnosis: string;
  /** What the checker's sentence must say. */
  readonly words: RegExp;
  readonly stepFrom: (start: Grid) => Step;
  /** The boards on which it runs, if not all. */
  readonly shape?: 'square' | 'wide';
  /** The edges that make it a mistake. */
  readonly edges?: 'dead' | 'wrap';
}

const life = student();
const fate = (alive: number, count: number) => Number(count === 3 || (alive === 1 && count === 2));

/** Life in one array. `look` gives the index of a neighbour, or null to skip it. */
const flat =
  (look: (x: number, y: number, width: number, height: number) => number | null): Step =>
  (grid) => {
    const cells = grid.flat();
    return grid.map((row, y) =>
      row.map((alive, x) => {
        let count = 0;
        for (let j = y - 1; j <= y + 1; j++) {
          for (let i = x - 1; i <= x + 1; i++) {
            const index = i === x && j === y ? null : look(i, j, row.length, grid.length);
            if (index !== null && index >= 0 && index < cells.length) count += cells[index];
          }
        }
        return fate(alive, count);
      }),
    );
  };

const guarded = (
  isInside: (row: number, column: number, rows: number, columns: number) => boolean,
) =>
  student({
    peek: (grid, row, column) =>
      isInside(row, column, grid.length, grid[0].length) ? (grid[row]?.[column] ?? 0) : 0,
  });

function storesTransposed(grid: Grid): Grid {
  const next = grid.map((row) => row.map(() => 0));
  life(grid).forEach((row, y) => row.forEach((cell, x) => (next[x][y] = cell)));
  return next;
}

/** It computes with rows as long as the board is high, and prints rows as long as it is wide. */
function computesWithOtherRows(grid: Grid): Grid {
  const cut = (cells: number[], length: number) =>
    Array.from({ length: cells.length / length }, (_, y) =>
      cells.slice(y * length, (y + 1) * length),
    );
  return cut(life(cut(grid.flat(), grid.length)).flat(), grid[0].length);
}

const counting =
  (offsets: number[], isCounted: (j: number, i: number) => boolean): Step =>
  (grid) =>
    grid.map((row, y) =>
      row.map((alive, x) => {
        let count = 0;
        for (const j of offsets)
          for (const i of offsets) if (isCounted(j, i)) count += grid[y + j]?.[x + i] ?? 0;
        return fate(alive, count);
      }),
    );

function withOneRow(grid: Grid): Grid {
  const next = Array<number[]>(grid.length).fill([]);
  life(grid).forEach((row, y) => row.forEach((cell, x) => (next[y][x] = cell)));
  return next;
}

/** It makes its second board once, and ends each step with board = next. */
function withOneScratchPad(start: Grid): Step {
  let board = start;
  const next = start.map((row) => row.map(() => 0));
  return () => {
    next.forEach((row, y) =>
      row.forEach((_, x) => {
        const block = [-1, 0, 1].flatMap((j) => [-1, 0, 1].map((i) => board[y + j]?.[x + i]));
        row[x] = fate(board[y][x], block.filter(Boolean).length - board[y][x]);
      }),
    );
    board = next;
    return board.map((row) => [...row]);
  };
}

const fault = (
  name: string,
  diagnosis: string,
  words: RegExp,
  step: Step,
  more: Partial<FaultyProgram> = {},
): FaultyProgram => ({ name, diagnosis, words, stepFrom: () => step, ...more });

export const FAULTY_PROGRAMS: readonly FaultyProgram[] = [
  fault('dropping the result', 'never-updates', /first one again/, (grid) => grid),
  fault('always stepping the start', 'never-updates', /generation 1 again/, life, {
    stepFrom: (start) => () => life(start),
  }),
  fault('== for =', 'all-die', /never fills in/, (grid) => grid.map((row) => row.map(() => 0))),
  fault('in place by rows', 'updates-in-place', /row by row/, student({ inPlace: true })),
  fault(
    'in place by columns',
    'updates-in-place',
    /column by column/,
    student({ inPlace: true, columnsFirst: true, peek: wrap }),
  ),
  fault(
    'in place with negative indices',
    'updates-in-place',
    /also wraps/,
    student({ inPlace: true, peek: negative }),
  ),
  fault('counting itself', 'counts-itself', /own neighbours/, student({ countsItself: true })),
  fault(
    'counting itself on a torus',
    'counts-itself',
    /own neighbours/,
    student({ countsItself: true, peek: wrap }),
  ),
  fault('wrapping unasked', 'wrong-edges', /should be dead/, student({ peek: wrap }), {
    edges: 'dead',
  }),
  fault('not wrapping', 'wrong-edges', /should wrap/, life, { edges: 'wrap' }),
  fault('negative indices', 'wrong-edges', /negative indices/, student({ peek: negative })),
  fault(
    'wrapping the sides only',
    'wrong-edges',
    /left or the right/,
    student({ peek: sidesOnly }),
  ),
  fault('a frozen border', 'wrong-edges', /never updates the cells/, student({ inner: 'copy' })),
  fault('an empty border', 'wrong-edges', /come out dead/, student({ inner: 'empty' })),
  fault(
    '> 0 for >= 0',
    'wrong-edges',
    /first row or the first column/,
    guarded((r, c) => r > 0 && c > 0),
  ),
  fault(
    '> 0 for rows',
    'wrong-edges',
    /first row\./,
    guarded((r) => r > 0),
  ),
  fault(
    '< size - 1',
    'wrong-edges',
    /last row or the last column/,
    guarded((r, c, rows, columns) => r < rows - 1 && c < columns - 1),
  ),
  fault(
    'a flat array',
    'wrong-edges',
    /each end of a row/,
    flat((x, y, width) => y * width + x),
  ),
  fault(
    'a flat array, checked on the left',
    'wrong-edges',
    /right edge sees/,
    flat((x, y, width) => (x < 0 || y < 0 ? null : y * width + x)),
  ),
  fault(
    'a flat array in a ring',
    'wrong-edges',
    /each end of a row/,
    flat((x, y, width, height) => (y * width + x + width * height) % (width * height)),
  ),
  fault(
    'a negative remainder',
    'wrong-edges',
    /can be negative/,
    flat((x, y, width, height) => (y % height) * width + (x % width)),
  ),
  fault(
    'range(-1, 1)',
    'wrong-neighbours',
    /one short/,
    counting([-1, 0], (j, i) => j !== 0 || i !== 0),
  ),
  fault(
    '&& for ||',
    'wrong-neighbours',
    /only the four/,
    counting([-1, 0, 1], (j, i) => j !== 0 && i !== 0),
  ),
  fault(
    'four neighbours',
    'wrong-neighbours',
    /not count the diagonal/,
    counting([-1, 0, 1], (j, i) => Math.abs(j + i) === 1),
  ),
  fault('one row for all', 'shared-rows', /same list/, withOneRow),
  fault('board = next', 'updates-in-place', /from the second/, life, {
    stepFrom: withOneScratchPad,
  }),
  fault('next[x][y]', 'swaps-axes', /mirrored/, storesTransposed, { shape: 'square' }),
  fault(
    'counting grid[x][y]',
    'swaps-axes',
    /another cell/,
    student({ peek: (grid, r, c) => grid[c]?.[r] ?? 0 }),
    { shape: 'square' },
  ),
  fault(
    'swapped limits',
    'swaps-axes',
    /on the board/,
    guarded((r, c, rows, columns) => r < columns && c < rows),
    { shape: 'wide' },
  ),
  fault(
    'y * height + x',
    'wrong-row-length',
    /which is the height/,
    flat((x, y, width, height) =>
      x < 0 || y < 0 || x >= width || y >= height ? null : y * height + x,
    ),
    { shape: 'wide' },
  ),
  fault('printing other rows', 'wrong-row-length', /another length/, computesWithOtherRows, {
    shape: 'wide',
  }),
  fault(
    'survival on 4',
    'other-rule',
    /4 live neighbours survives/,
    student({ lives: (alive, n) => n === 3 || (alive && n >= 2 && n <= 4) }),
  ),
  fault(
    'birth on 2',
    'other-rule',
    /2 live neighbours is born/,
    student({ lives: (_, n) => n === 2 || n === 3, peek: wrap }),
  ),
  fault(
    'no survival on 2',
    'other-rule',
    /2 live neighbours dies/,
    student({ lives: (_, n) => n === 3 }),
  ),
  fault('two steps to a print', 'skips-generations', /every 2\./, (grid) => life(life(grid))),
  fault(
    'five steps to a print',
    'skips-generations',
    /every 5\./,
    (grid) => history(grid, student({ peek: wrap }), 6)[5],
  ),
];

/** Bugs that the checker has no name for, and so must not name. */
export const UNLISTED_BUGS: Record<string, Step> = {
  'one diagonal is forgotten': (grid) =>
    grid.map((row, y) =>
      row.map((alive, x) => {
        const offsets = [
          [-1, -1],
          [-1, 0],
          [-1, 1],
          [0, -1],
          [0, 1],
          [1, -1],
          [1, 0],
        ];
        return fate(alive, offsets.filter(([j, i]) => grid[y + j]?.[x + i]).length);
      }),
    ),
  'the count is never reset in a row': (grid) =>
    grid.map((row, y) => {
      let count = 0;
      return row.map((alive, x) => {
        for (const j of [-1, 0, 1])
          for (const i of [-1, 0, 1]) count += i || j ? (grid[y + j]?.[x + i] ?? 0) : 0;
        return fate(alive, count);
      });
    }),
  'the board slides to the right': (grid) => life(grid).map((row) => [0, ...row.slice(0, -1)]),
  'the board is turned upside down': (grid) => life(grid).reverse(),
  'one cell is always flipped': (grid) =>
    life(grid).map((row, y) => row.map((cell, x) => (x === 3 && y === 2 ? 1 - cell : cell))),
};

/** Life on a set of live cells, which has no edges, seen through the window of the start. */
export function onThePlane(start: Grid): Step {
  let live = new Set(
    start.flatMap((row, y) => row.flatMap((cell, x) => (cell ? `${x} ${y}` : []))),
  );
  return (grid) => {
    const counts = new Map<string, number>();
    for (const cell of live) {
      const [x, y] = cell.split(' ').map(Number);
      for (const j of [-1, 0, 1]) {
        for (const i of [-1, 0, 1]) {
          if (i || j) counts.set(`${x + i} ${y + j}`, (counts.get(`${x + i} ${y + j}`) ?? 0) + 1);
        }
      }
    }
    live = new Set(
      [...counts]
        .filter(([cell, count]) => fate(Number(live.has(cell)), count))
        .map(([cell]) => cell),
    );
    return grid.map((row, y) => row.map((_, x) => Number(live.has(`${x} ${y}`))));
  };
}
