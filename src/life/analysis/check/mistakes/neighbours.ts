import { CENTRE } from '../../../rules/rule';
import type { Program } from '../program';
import type { Theory } from './theory';

/** Each mask has the 3 × 3 block row by row, with a 1 for a neighbour that is counted. */
const SLIPS = [
  {
    mask: 0b110_100_000,
    title: 'It counts only the neighbours above and to the left: its loops stop one short.',
    cause: 'Look for range(-1, 1) where range(-1, 2) is meant, or for < in place of <=.',
  },
  {
    mask: 0b101_000_101,
    title: 'It counts only the four diagonal neighbours.',
    cause: 'To leave out the cell itself, test dx != 0 or dy != 0, with "or" and not "and".',
  },
  {
    mask: 0b010_101_010,
    title: 'It does not count the diagonal neighbours.',
    cause: 'The four cells that touch at a corner are neighbours too.',
  },
];

/** The programs that overlook neighbours which matter to the rule, and are otherwise `correct`. */
export const neighbourMistakes = (correct: Program): Theory[] =>
  SLIPS.map(({ mask, title, cause }): Theory => {
    const table = correct.table.map((_, block) => correct.table[block & (mask | CENTRE)]);
    return {
      program: { ...correct, table },
      family: 'neighbours',
      suspect: {
        diagnosis: 'wrong-neighbours',
        title,
        advice: `${cause} Check that a cell in the middle of a full board has 8.`,
      },
    };
  }).filter(({ program }) => program.table.some((fate, block) => fate !== correct.table[block]));
