import * as v from 'valibot';
import { LESSON_VERSION } from './lesson';

const Integer = v.pipe(v.string(), v.regex(/^-?\d+$/));
const State = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(255));

/** What a student has done in one step. */
const StepProgress = v.object({
  done: v.optional(v.boolean()),
  /** The number, as it was typed. */
  answer: v.optional(v.string()),
  guesses: v.optional(v.array(v.tuple([Integer, Integer, State]))),
  /** What is being built, as a pattern file. */
  board: v.optional(v.string()),
});
export type StepProgress = v.InferOutput<typeof StepProgress>;

/** Steps go by a digest of their content, so a corrected lesson keeps the progress of the others. */
export const Progress = v.object({
  version: v.literal(LESSON_VERSION),
  /** The digest of the step on show. */
  at: v.optional(v.string()),
  steps: v.record(v.string(), StepProgress),
});
export type Progress = v.InferOutput<typeof Progress>;

export const NO_PROGRESS: Progress = { version: LESSON_VERSION, steps: {} };

export const progressKey = (title: string): string => `life-workbench.progress.${title}`;
