import type { Task } from '../common/task';

/** Runs a task as the part of a larger one that lies between two shares. */
export function* stage<Result>(task: Task<Result>, from: number, to: number): Task<Result> {
  for (let step = task.next(); ; step = task.next()) {
    if (step.done) return step.value;
    yield step.value === undefined ? undefined : from + step.value * (to - from);
  }
}

/** How many characters a reader takes between two yields. */
export const WORK_PER_SLICE = 1 << 16;
