import { formatCount } from '../common/integers';
import type { Task } from '../common/task';
import { LifeError } from '../errors/life-error';
import { plural } from '../view/words';
import { assignmentOf, type Assignment } from './check/assignment';
import { judge, type Judgement } from './check/judge';
import { readTranscript, type Transcript } from './check/reading/read-transcript';
import type { Reading } from './check/reading/reading';
import { isStart, sameSize, wrongStart, type Start } from './check/start';
import type { CheckOptions, Suspect, Verdict } from './check/verdict';

export type * from './check/verdict';

/** Judges the boards that a program printed. Refuses text that cannot be read as two or more. */
export function* checkTranscript(
  text: string | Uint8Array,
  options: CheckOptions = {},
): Task<Verdict> {
  return yield* checkSubmission(text, yield* assignmentOf(options));
}

export function* checkSubmission(text: string | Uint8Array, assignment: Assignment): Task<Verdict> {
  const transcript = yield* readTranscript(text);
  const { start, generations } = assignment;
  if (!start && transcript.plain.length && transcript.plain.every(showsNothing))
    throw transcript.doubt ?? new LifeError('check-nothing-alive');
  const judgement = start
    ? yield* judgeFrom(start, assignment, transcript)
    : yield* judge(assignment, transcript);
  const verdict =
    generations === undefined ? judgement.verdict : heldToLength(judgement, generations);
  return transcript.crash ? withCrash(verdict, transcript.crash) : verdict;
}

/** A table of marks shows one sentence, which must not hide that the program failed. */
function withCrash(verdict: Verdict, crash: string): Verdict {
  if (verdict.correct) return { ...verdict, likely: true, summary: `${verdict.summary} ${crash}` };
  if (verdict.diagnosis !== 'wrong-length') return verdict;
  const suspects = verdict.suspects.map((each) => ({ ...each, title: `${each.title} ${crash}` }));
  return { ...verdict, suspects };
}

const showsNothing = ({ boards }: Reading): boolean =>
  boards.every(({ cells }) => !cells.includes(1 - boards[0].cells[0]));

function* judgeFrom(start: Start, assignment: Assignment, transcript: Transcript): Task<Judgement> {
  const { plain, strained, doubt } = transcript;
  const fits = ({ boards }: Reading): boolean => isStart(start, boards[0]);
  if (plain.some(fits))
    return yield* judge(assignment, {
      doubt,
      plain: plain.filter(fits),
      strained: strained.filter(fits),
    });
  if (strained.some(fits))
    return yield* judge(assignment, { doubt, plain: strained.filter(fits), strained: [] });

  // Many programs take a step before they print. The start is known, so that step can be judged too.
  const continued = plain
    .filter(({ boards, isFarFetched }) => sameSize(start.board, boards[0]) && !isFarFetched)
    .map((reading) => ({
      ...reading,
      boards: [start.board, ...reading.boards],
      lines: [0, ...reading.lines],
      notes: [
        ...reading.notes,
        'The start is not printed, so the first board counts as generation 1.',
      ],
    }));
  if (continued.length) {
    const judgement = yield* judge(assignment, { doubt, plain: continued, strained: [] });
    const { correct, diagnosis, likely } = judgement.verdict;
    const isEmpty = !judgement.reading.boards[1].cells.includes(1);
    if (correct || (diagnosis && !likely && !isEmpty)) return judgement;
  }
  if (doubt) throw doubt;

  const { verdict, reading } = plain.every(showsNothing)
    ? { verdict: undefined, reading: plain[0] }
    : yield* judge(assignment, transcript);
  const { suspect, cell } = wrongStart(start, reading.boards[0]);
  const steps = verdict?.correct
    ? 'From there on, it follows the rule.'
    : (verdict?.summary.split('. ')[0].concat(' too.') ?? '');
  const summary = `Generation 0 is not the board that was set. ${steps}`.trim();
  return { reading, verdict: { ...failed(suspect, summary, 0), cell, notes: reading.notes } };
}

function heldToLength({ verdict, reading }: Judgement, generations: number): Verdict {
  const steps = reading.boards.length - 1;
  if (steps === generations) return verdict;
  const title = `It prints ${plural(steps, 'generation')} after the first board, but ${formatCount(generations)} ${generations === 1 ? 'was' : 'were'} set.`;
  if (!verdict.correct) return { ...verdict, notes: [...verdict.notes, title] };
  const suspect: Suspect = {
    diagnosis: 'wrong-length',
    title,
    advice:
      `Print the start, and then the board after each step, which makes ${formatCount(generations + 1)} boards. ` +
      'Look at the limit of the loop, and for anything that ends it early.',
  };
  const summary = `The boards follow the rule, but there are too ${steps < generations ? 'few' : 'many'}.`;
  return { ...failed(suspect, summary, Math.min(steps, generations) + 1), notes: verdict.notes };
}

/** The verdict on a program that does not do what was set. */
const failed = (suspect: Suspect, summary: string, generation: number): Verdict => ({
  correct: false,
  likely: false,
  summary,
  notes: [],
  edges: [],
  generation,
  cell: null,
  wrong: null,
  diagnosis: suspect.diagnosis,
  suspects: [suspect],
  tellingBoard: null,
});
