import * as v from 'valibot';
import { LIMITS } from '../../../../life/common/limits';
import {
  GOALS,
  LESSON_FORMAT,
  LESSON_VERSION,
  OVERLAYS,
  type Lesson,
  type Step,
  type WrittenLesson,
} from '../../../../life/lessons/lesson';
import { FieldError, wholeNumber } from '../../../core/parsing';

const DraftStep = v.object({
  id: v.string(),
  title: v.string(),
  text: v.string(),
  board: v.string(),
  overlays: v.array(v.picklist(OVERLAYS)),
  speed: v.string(),
  task: v.picklist(['none', 'predict', 'number', 'build']),
  answer: v.string(),
  goal: v.picklist(GOALS),
  cells: v.string(),
  period: v.string(),
  hint: v.string(),
  offersCheck: v.boolean(),
});
export type DraftStep = v.InferOutput<typeof DraftStep>;

/** A lesson as the editor's fields hold it, which need not be sound yet. */
export const Draft = v.object({
  version: v.literal(LESSON_VERSION),
  title: v.string(),
  summary: v.string(),
  steps: v.array(DraftStep),
});
export type Draft = v.InferOutput<typeof Draft>;

export const NO_DRAFT: Draft = { version: LESSON_VERSION, title: '', summary: '', steps: [] };

export const hasPeriod = (goal: DraftStep['goal']): boolean =>
  goal === 'oscillator' || goal === 'spaceship';

export function draftStep({ task, speed, button, ...rest }: Step, id: string): DraftStep {
  const build = task?.type === 'build' ? task : undefined;
  return {
    ...rest,
    id,
    speed: String(speed ?? ''),
    task: task?.type ?? 'none',
    answer: task?.type === 'number' ? String(task.answer) : '',
    goal: build?.goal ?? 'still-life',
    cells: String(build?.cells ?? ''),
    period: String(build?.period ?? ''),
    offersCheck: button === 'check',
  };
}

export const draftOf = ({ title, summary, steps }: Lesson): Draft => ({
  ...NO_DRAFT,
  title,
  summary,
  steps: steps.map((step, at) => draftStep(step, String(at))),
});

function stepOf(step: DraftStep, index: number): Step {
  const { title, text, board, overlays, goal, hint } = step;
  const whole = (
    field: 'speed' | 'answer' | 'cells' | 'period',
    least: number,
    most: number,
  ): number =>
    wholeNumber(
      step[field],
      `${field === 'cells' ? 'number of cells' : field} in step ${index + 1}`,
      least,
      most,
    );
  const optional = (
    field: 'speed' | 'cells' | 'period',
    least: number,
    most: number,
  ): number | undefined => (step[field].trim() ? whole(field, least, most) : undefined);
  const tasks: Record<DraftStep['task'], () => Step['task']> = {
    none: () => undefined,
    predict: () => ({ type: 'predict' }),
    number: () => ({ type: 'number', answer: whole('answer', 0, Number.MAX_SAFE_INTEGER) }),
    build: () => ({
      type: 'build',
      goal,
      cells: optional('cells', 1, LIMITS.builtCells),
      period: hasPeriod(goal)
        ? optional('period', goal === 'oscillator' ? 2 : 1, LIMITS.builtGenerations)
        : undefined,
    }),
  };
  return {
    ...{ title: title.trim() || `Step ${index + 1}`, text, board, overlays },
    speed: optional('speed', 1, 1000),
    task: tasks[step.task](),
    hint,
    button: step.offersCheck ? 'check' : undefined,
  };
}

/** Throws a `FieldError` that names the field at fault. */
export function lessonOf({ title, summary, steps }: Draft): WrittenLesson {
  if (!title.trim()) throw new FieldError('Give the lesson a title.');
  if (steps.length === 0) throw new FieldError('Add a board: a lesson needs at least one step.');
  return {
    format: LESSON_FORMAT,
    version: LESSON_VERSION,
    title,
    summary,
    steps: steps.map(stepOf),
  };
}
