import * as v from 'valibot';
import { LESSON_VERSION } from './lesson';

const Integer = v.pipe(v.number(), v.integer());
const State = v.pipe(Integer, v.minValue(0), v.maxValue(255));

/** What a student has done in one step. */
const StepProgress = v.object({
  /** Steps go by a digest of their content, so a corrected lesson keeps the progress of the others. */
  digest: v.string(),
  done: v.optional(v.boolean()),
  /** The number, as it was typed. */
  answer: v.optional(v.string()),
  guesses: v.optional(v.array(v.object({ x: Integer, y: Integer, state: State }))),
  /** What is being built, as a pattern file. */
  board: v.optional(v.string()),
});
export type StepWork = Omit<v.InferOutput<typeof StepProgress>, 'digest'>;

export const Progress = v.object({
  version: v.literal(LESSON_VERSION),
  /** The digest of the step on show. */
  at: v.optional(v.string()),
  steps: v.array(StepProgress),
});
export type Progress = v.InferOutput<typeof Progress>;

export const NO_PROGRESS: Progress = { version: LESSON_VERSION, steps: [] };

export const progressKey = (title: string): string => `life-workbench.progress.${title}`;

export const workIn = ({ steps }: Progress, digest: string): StepWork =>
  steps.find((step) => step.digest === digest) ?? {};

export function withWork(progress: Progress, digest: string, work: StepWork): Progress {
  const others = progress.steps.filter((step) => step.digest !== digest);
  return { ...progress, steps: [...others, { digest, ...workIn(progress, digest), ...work }] };
}
