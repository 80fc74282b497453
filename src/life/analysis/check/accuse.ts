import { formatCount } from '../../common/integers';
import type { Task } from '../../common/task';
import { plural } from '../../view/words';
import type { Assignment } from './assignment';
import type { Explanation } from './diagnose';
import { correctProgram } from './program';
import type { Reading } from './reading/reading';
import { findTellingBoard } from './telling-board';
import type { Verdict } from './verdict';
import { firstWrongGeneration } from './wrong-generation';

function findingOf({ theories, isSure }: Explanation): string {
  if (theories.length === 0) return 'None of the common mistakes reproduces this output.';
  if (isSure) return 'The mistake below explains all of the output.';
  return theories.length === 1
    ? 'The mistake below is likely, but the output is too short to be sure.'
    : 'The first mistake below is likely, but the output is too short to tell it from the others.';
}

/** The verdict on a reading that does not follow the rule. */
export function* accuse(
  assignment: Assignment,
  reading: Reading,
  explanation: Explanation,
): Task<Verdict> {
  const { theories, isSure } = explanation;
  const wrong = yield* firstWrongGeneration(assignment, reading, theories[0]?.edges);
  const likely = theories.length > 0 && !isSure;
  const programs = [
    correctProgram(assignment.rule, wrong.edges),
    ...theories.map(({ program }) => program),
  ];
  return {
    correct: false,
    likely,
    summary: `Generation ${formatCount(wrong.generation)} is wrong in ${plural(wrong.wrongCells.length, 'cell')}. ${findingOf(explanation)}`,
    notes: reading.notes,
    edges: [],
    generation: wrong.generation,
    cell: wrong.cell,
    wrong,
    diagnosis: theories[0]?.suspect.diagnosis ?? null,
    suspects: theories.map(({ suspect }) => suspect),
    tellingBoard: likely ? yield* findTellingBoard(programs, wrong.right) : null,
  };
}
