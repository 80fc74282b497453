import { resultsByCount, type LifeLikeRule } from '../../rules/rule';
import { allSides, caseOf, type Beyond, type Boundary } from './program';
import type { CheckEdges, Suspect } from './verdict';

export const updatesInPlace = (order: 'row' | 'column'): Suspect => ({
  diagnosis: 'updates-in-place',
  title: `It updates the board in place, ${order} by ${order}, so later cells see neighbours that have already changed.`,
  advice:
    'Read only from the current board, write each result to a second one, and swap them when every cell is done. ' +
    'If you do have a second board, check that it is a real copy, and not another name for the same rows.',
});

export const COUNTS_ITSELF: Suspect = {
  diagnosis: 'counts-itself',
  title: 'It counts each cell as one of its own neighbours.',
  advice:
    'The loop over the 3 × 3 block also visits the cell in the middle. ' +
    "Skip the case where both offsets are 0, or subtract the cell's own value from the sum.",
};

export const skipsGenerations = (stride: number): Suspect => ({
  diagnosis: 'skips-generations',
  title: `It prints only one generation in every ${stride}.`,
  advice:
    'Print the board once after each single step. ' +
    'Look for a step that is called more than once in the loop, or a print that stands outside it.',
});

export const otherRule = (name: string, differences: readonly string[]): Suspect => ({
  diagnosis: 'other-rule',
  title: `It follows another rule, such as ${name}: ${differences.join('; ')}.`,
  advice:
    'Compare each condition on the neighbour count with the rule, for live cells and for dead cells. ' +
    'Look for < in place of <=, "and" in place of "or", and a branch that forgets to ask whether the cell is alive.',
});

/** The table of a program that counts the cell too. Null if the rule is not a matter of counts. */
export function selfCountingTable(rule: LifeLikeRule): Uint8Array | null {
  const results = resultsByCount(rule);
  if (!results) return null;
  return rule.table.map((_, block) => {
    const own = caseOf(rule, block);
    return own < 10 ? results[0][own] : (results[1][own - 10 + 1] ?? 0);
  });
}

export interface EdgeMistake {
  readonly boundary: Boundary;
  readonly suspect: Suspect;
  /** Of those in one family, only the first that fits is named. */
  readonly family: string;
}

const HOW_TO: Record<CheckEdges, string> = {
  dead: 'For dead edges, count a neighbour only if its row and column are both at least 0 and below the size.',
  wrap: 'To wrap, look up each neighbour at (index + size) % size, for both the row and the column.',
};
const SIDES = ['top', 'left', 'bottom', 'right'] as const;

/** The ways to get the edges wrong, the likeliest first. */
export function edgeMistakes(allowed: readonly CheckEdges[]): EdgeMistake[] {
  const mistake = (
    family: string,
    boundary: Boundary,
    title: string,
    cause: string,
  ): EdgeMistake => ({
    family,
    boundary,
    suspect: { diagnosis: 'wrong-edges', title, advice: `${cause} ${HOW_TO[allowed[0]]}` },
  });
  const wrapping = (sides: readonly string[]): Boundary => {
    const [top, left, bottom, right] = SIDES.map((side): Beyond =>
      sides.includes(side) ? 'wrap' : 'dead',
    );
    return { top, left, bottom, right };
  };
  const negative = wrapping(['top', 'left']);
  const loops =
    'Let the loops visit every row and every column, and handle the edges where you count neighbours.';

  const swapped =
    allowed[0] === 'dead'
      ? mistake(
          'swapped',
          allSides('wrap'),
          'Its edges wrap round, but they should be dead.',
          'Remove the remainder (%) from the neighbour indices.',
        )
      : mistake(
          'swapped',
          allSides('dead'),
          'Its edges are dead, but they should wrap round.',
          'Do not skip the neighbours that lie outside the board.',
        );
  // Each subset of the sides is a bit mask. Both sides of one axis is the likeliest slip.
  const partial = [10, 5, 1, 2, 4, 8, 12, 6, 9, 7, 11, 13, 14].map((mask) => {
    const sides = SIDES.filter((_, at) => mask & (1 << at));
    const title = `It wraps round only when it looks past the ${sides.join(' or the ')} edge.`;
    return mistake('partial', wrapping(sides), title, 'Treat all four edges alike.');
  });
  return [
    ...(allowed.length === 1 ? [swapped] : []),
    mistake(
      'partial',
      negative,
      'It wraps round at the top and left edges only, as negative indices do.',
      'In languages such as Python, the index −1 is no error: it gives the last row or column.',
    ),
    mistake(
      'unvisited',
      { ...allSides('dead'), unvisited: 'border' },
      'It never updates the cells on the border.',
      loops,
    ),
    mistake(
      'unvisited',
      { ...allSides('dead'), unvisited: 'border', cleared: true },
      'It never works out the cells on the border, so they come out dead.',
      loops,
    ),
    ...partial,
    ...[allSides('dead'), negative].map((sides) =>
      mistake(
        'unvisited',
        { ...sides, unvisited: 'far-sides' },
        'It never updates the last row and the last column.',
        loops,
      ),
    ),
    mistake(
      'clamped',
      allSides('edge-cell'),
      'It counts the cells on the border again in place of the neighbours beyond them.',
      'Do not clamp a neighbour index to the board.',
    ),
  ];
}
