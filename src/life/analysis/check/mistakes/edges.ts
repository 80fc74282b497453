import {
  allSides,
  axis,
  byAxes,
  type Axis,
  type Beyond,
  type Boundary,
  type Locate,
} from '../boundary';
import type { CheckEdges } from '../verdict';
import type { BoundaryMistake } from './theory';

const HOW_TO: Record<CheckEdges, string> = {
  dead: 'For dead edges, count a neighbour only if its row and column are both at least 0 and below the size.',
  wrap: 'To wrap, look up each neighbour at (index + size) % size, for both the row and the column.',
};
const SIDES = ['top', 'left', 'bottom', 'right'] as const;
const DEAD = axis('dead');
const NEGATIVE = byAxes(axis('wrap', 'dead'));

interface Slip {
  readonly family: string;
  readonly boundaries: readonly Boundary[];
  readonly title: string;
  readonly cause: string;
}

/** The ways to get the edges wrong, the likeliest first. */
export function edgeMistakes(allowed: readonly CheckEdges[]): BoundaryMistake[] {
  const slips: Slip[] = [
    ...(allowed.length === 1 ? [OTHER_KIND[allowed[0]]] : []),
    ...partlyWrapped(),
    ...unvisited(),
    ...offByOne(),
    ...flatArrays(),
    {
      family: 'remainder',
      boundaries: [{ locate: (x, y, width, height) => (y % height) * width + (x % width) }],
      title:
        'It wraps round with a remainder that can be negative, and so reads the wrong cells at the top and the left.',
      cause: 'In C, Java and JavaScript, −1 % size is −1.',
    },
    {
      family: 'clamped',
      boundaries: [allSides('edge-cell')],
      title: 'It counts the cells on the border again in place of the neighbours beyond them.',
      cause: 'Do not clamp a neighbour index to the board.',
    },
  ];
  return slips.flatMap(({ family, boundaries, title, cause }) =>
    boundaries.map((boundary) => ({
      family,
      boundary,
      suspect: { diagnosis: 'wrong-edges', title, advice: `${cause} ${HOW_TO[allowed[0]]}` },
    })),
  );
}

const OTHER_KIND: Record<CheckEdges, Slip> = {
  dead: {
    family: 'other-kind',
    boundaries: [allSides('wrap')],
    title: 'Its edges wrap round, but they should be dead.',
    cause: 'Remove the remainder (%) from the neighbour indices.',
  },
  wrap: {
    family: 'other-kind',
    boundaries: [allSides('dead')],
    title: 'Its edges are dead, but they should wrap round.',
    cause: 'Do not skip the neighbours that lie outside the board.',
  },
};

function partlyWrapped(): Slip[] {
  // Each subset of the sides is a bit mask. Both sides of one axis is the likeliest slip.
  const subsets = [10, 5, 1, 2, 4, 8, 12, 6, 9, 7, 11, 13, 14].map((mask) => {
    const sides = SIDES.filter((_, at) => mask & (1 << at));
    const [top, left, bottom, right] = SIDES.map((side): Beyond =>
      sides.includes(side) ? 'wrap' : 'dead',
    );
    return {
      family: 'partial',
      boundaries: [byAxes(axis(left, right), axis(top, bottom))],
      title: `It wraps round only when it looks past the ${sides.join(' or the ')} edge.`,
      cause: 'Treat all four edges alike.',
    };
  });
  const negative = {
    family: 'partial',
    boundaries: [NEGATIVE],
    title: 'It wraps round at the top and left edges only, as negative indices do.',
    cause:
      'In languages such as Python, the index −1 is no error: it gives the last row or column.',
  };
  return [negative, ...subsets];
}

function unvisited(): Slip[] {
  const family = 'unvisited';
  const cause =
    'Let the loops visit every row and every column, and handle the edges where you count neighbours.';
  const notLast: Boundary['visits'] = (x, y, width, height) => x < width - 1 && y < height - 1;
  const notFirst: Boundary['visits'] = (x, y) => x > 0 && y > 0;
  const inner: Boundary = {
    ...allSides('dead'),
    visits: (...cell) => notFirst(...cell) && notLast(...cell),
  };
  const eitherWay = (visits: Boundary['visits'], kinds: readonly Boundary[]): Boundary[] =>
    kinds.flatMap(({ locate }) => [false, true].map((cleared) => ({ locate, visits, cleared })));
  return [
    { family, cause, boundaries: [inner], title: 'It never updates the cells on the border.' },
    {
      family,
      cause,
      boundaries: [{ ...inner, cleared: true }],
      title: 'It never works out the cells on the border, so they come out dead.',
    },
    {
      family,
      cause,
      boundaries: eitherWay(notLast, [allSides('dead'), NEGATIVE]),
      title: 'It never updates the last row and the last column.',
    },
    {
      family,
      cause,
      boundaries: eitherWay(notFirst, [allSides('dead')]),
      title: 'It never updates the first row and the first column.',
    },
  ];
}

function offByOne(): Slip[] {
  const withoutFirst: Axis = (at, size) => (at > 0 && at < size ? at : -1);
  const withoutLast: Axis = (at, size) => (at >= 0 && at < size - 1 ? at : -1);
  const slips = (end: string, short: Axis, cause: string): Slip[] =>
    (
      [
        [`the ${end} row or the ${end} column`, byAxes(short)],
        [`the ${end} row`, byAxes(DEAD, short)],
        [`the ${end} column`, byAxes(short, DEAD)],
      ] as const
    ).map(([place, boundary]) => ({
      family: 'off-by-one',
      boundaries: [boundary],
      title: `It never counts a neighbour in ${place}.`,
      cause,
    }));
  return [
    ...slips(
      'first',
      withoutFirst,
      'Look for > 0 where >= 0 is meant: 0 is an index on the board.',
    ),
    ...slips('last', withoutLast, 'Look for < size − 1 where < size is meant.'),
  ];
}

/** One array holds all the rows, so the cell after the end of one row is the start of the next. */
function flatArrays(): Slip[] {
  const anywhere: Locate = (x, y, width) => y * width + x;
  const inRowsOnly: Locate = (x, y, width, height) => (y < 0 || y >= height ? -1 : y * width + x);
  const inOneRing: Locate = (x, y, width, height) =>
    ((y + 2 * height) * width + x) % (width * height);
  const slip = (title: string, isChecked: (x: number, width: number) => boolean): Slip => ({
    family: 'flat',
    boundaries: [anywhere, inRowsOnly, inOneRing].map((index) => ({
      locate: (x, y, width, height) => (isChecked(x, width) ? -1 : index(x, y, width, height)),
    })),
    title: `Its rows run into each other, as in a flat array: ${title}.`,
    cause: 'Check the column and the row before you turn them into one index.',
  });
  return [
    slip('each end of a row sees the other end of the next or the previous row', () => false),
    slip('the right edge sees the start of the next row', (x) => x < 0),
    slip('the left edge sees the end of the previous row', (x, width) => x >= width),
  ];
}
