import { CENTRE, resultsByCount, type LifeLikeRule } from '../../../rules/rule';
import { allSides, type Boundary } from '../boundary';
import { boardOf, caseOf, type Program } from '../program';
import type { PrintedBoard, Suspect } from '../verdict';
import type { Theory } from './theory';

const updatesInPlace = (order: 'row' | 'column'): Suspect => ({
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

const REPLACE_THE_BOARD =
  'After each step, make the new board the current one, as in board = step(board). ' +
  'Assigning to a parameter inside a function does not change the board that its caller has.';

export const NEVER_UPDATES: Theory = {
  program: {
    table: Uint8Array.from({ length: 512 }, (_, block) => Number((block & CENTRE) > 0)),
    boundary: allSides('dead'),
  },
  family: 'unchanged',
  suspect: {
    diagnosis: 'never-updates',
    title: 'It never updates the board, and prints the first one again and again.',
    advice: REPLACE_THE_BOARD,
  },
};

export const ALL_DIE: Theory = {
  program: { table: new Uint8Array(512), boundary: allSides('dead') },
  family: 'empty',
  suspect: {
    diagnosis: 'all-die',
    title: 'It never fills in the new board, so every cell dies in the first step.',
    advice:
      'Check that each result is stored in the new board, with = and not ==. ' +
      'Check too that the neighbours are counted on the old board, and that nothing clears either one too early.',
  },
};

export const stuckOnFirstStep = (program: Program): Theory => ({
  program: { ...program, isStuck: true },
  family: 'unchanged',
  suspect: {
    diagnosis: 'never-updates',
    title:
      'It works out generation 1 again and again, because that never replaces the first board.',
    advice: REPLACE_THE_BOARD,
  },
});

export const sharesBoardsLater = (program: Program): Theory[] =>
  (['row', 'column'] as const).map((inPlace) => ({
    program: { ...program, later: { ...program, inPlace } },
    family: inPlace,
    suspect: {
      diagnosis: 'updates-in-place',
      title: 'Its first step is right, but from the second on it updates the board in place.',
      advice:
        'After board = next, both names stand for the same array. ' +
        'Make a new board for each step, or swap the two.',
    },
  }));

/** The one row keeps what was written last or, if only live cells are written, all of them. */
export function sharesRows(program: Program): Theory[] {
  const lastRow = ({ width, height, cells }: PrintedBoard): PrintedBoard =>
    boardOf(width, height, (x) => cells[(height - 1) * width + x]);
  const allRows = ({ width, height, cells }: PrintedBoard): PrintedBoard => {
    const row = new Uint8Array(width);
    cells.forEach((cell, at) => (row[at % width] |= cell));
    return boardOf(width, height, (x) => row[x]);
  };
  return [lastRow, allRows].map((misprint) => ({
    program: { ...program, misprint },
    family: 'shared-rows',
    suspect: {
      diagnosis: 'shared-rows',
      title: 'All the rows of its new board are one and the same list, so they come out alike.',
      advice:
        '[[0] * width] * height in Python, and fill([]) in JavaScript, repeat one row without copying it. ' +
        'Make each row anew, as in [[0] * width for _ in range(height)].',
    },
  }));
}

/** The table of a program that counts the cell too. Null if the rule is not a matter of counts. */
export function selfCountingTable(rule: LifeLikeRule): Uint8Array | null {
  const results = resultsByCount(rule);
  if (!results) return null;
  return rule.table.map((_, block) => {
    const own = caseOf(rule, block);
    return own < 10 ? results[0][own] : (results[1][own - 10 + 1] ?? 0);
  });
}

/** The mistakes in the step that go with any boundary. */
export function steppingMistakes(rule: LifeLikeRule): (boundary: Boundary) => Theory[] {
  const table = selfCountingTable(rule);
  return (boundary) => [
    ...(['row', 'column'] as const).map((inPlace) => ({
      program: { table: rule.table, boundary, inPlace },
      suspect: updatesInPlace(inPlace),
      family: inPlace,
    })),
    ...(table ? [{ program: { table, boundary }, suspect: COUNTS_ITSELF, family: 'self' }] : []),
  ];
}
