import type { Task } from '../../common/task';
import { LifeError } from '../../errors/life-error';
import { accuse } from './accuse';
import { acquit } from './acquit';
import type { Assignment } from './assignment';
import { diagnose, type Explanation } from './diagnose';
import type { Transcript } from './reading/read-transcript';
import type { Reading } from './reading/reading';
import type { Verdict } from './verdict';

/** A verdict, and the reading that it rests on. */
export interface Judgement {
  readonly verdict: Verdict;
  readonly reading: Reading;
}

interface Case {
  readonly reading: Reading;
  readonly explanation: Explanation;
}

/** Judges the steps from board to board. Text can often be read in several ways. */
export function* judge(assignment: Assignment, transcript: Transcript): Task<Judgement> {
  const { plain, strained, doubt } = transcript;
  const cleared = yield* firstCorrect(assignment, plain, false);
  if (cleared) return cleared;

  // The reading that a mistake explains is the one that was meant.
  let best = doubt ? undefined : yield* bestExplained(assignment, plain);
  if (!best || merit(best) < SURE) {
    const excused = yield* firstCorrect(assignment, strained, true);
    if (excused) return excused;
  }
  if (!best) throw doubt ?? new LifeError('check-no-boards');
  if (comesAlive(best.reading) && plain.some(({ swapped }) => swapped) && !assignment.start)
    throw new LifeError('check-symbols-unclear');
  if (merit(best) < NAMED) {
    const other = yield* bestExplained(assignment, strained);
    if (other && merit(other) >= NAMED) best = other;
  }
  return {
    verdict: yield* accuse(assignment, best.reading, best.explanation),
    reading: best.reading,
  };
}

function* firstCorrect(
  assignment: Assignment,
  readings: readonly Reading[],
  isStrained: boolean,
): Task<Judgement | null> {
  for (const reading of readings) {
    const { boards, isFarFetched } = reading;
    if (!boards[0].cells.includes(1)) continue;
    const verdict = yield* acquit(assignment, reading, isStrained);
    if (!verdict) continue;
    // With the symbols swapped, a sparse board is a crowded one, which does die at once.
    if (isFarFetched && !assignment.start && !boards[1].cells.includes(1))
      throw new LifeError('check-symbols-unclear');
    return { verdict, reading };
  }
  return null;
}

function* bestExplained(
  assignment: Assignment,
  readings: readonly Reading[],
): Task<Case | undefined> {
  let best: Case | undefined;
  for (const reading of readings) {
    const next = { reading, explanation: yield* diagnose(assignment, reading.boards) };
    if (!best || merit(next) > merit(best)) best = next;
    if (merit(best) === SURE) break;
  }
  return best;
}

const comesAlive = ({ boards }: Reading): boolean => !boards[1].cells.includes(0);

const NAMED = 3;
const SURE = 4;

/** Any rule is some other rule with live and dead swapped, and a board that is idle is so either way. */
function merit({ reading, explanation: { theories, isSure } }: Case): number {
  if (theories.length === 0 || (reading.swapped && comesAlive(reading))) return 0;
  const [{ family }] = theories;
  if (family === 'rule') return reading.swapped ? (reading.isFarFetched ? 0 : 1) : 2;
  if (reading.swapped && (family === 'unchanged' || family === 'empty'))
    return reading.isFarFetched ? 0 : 1;
  return isSure ? SURE : NAMED;
}
