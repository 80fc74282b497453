import type { Task } from '../common/task';

/** Runs a task as the part of a larger one that lies between two shares. */
export function* stage<Result>(task: Task<Result>, from: number, to: number): Task<Result> {
  for (let step = task.next(); ; step = task.next()) {
    if (step.done) return step.value;
    yield step.value === undefined ? undefined : from + step.value * (to - from);
  }
}

/** In units of about one character read. */
export const WORK_PER_SLICE = 1 << 16;

/** Tells a task when it has done a slice's worth of work. */
export class Pace {
  private work = 0;

  add(work: number): void {
    this.work += work;
  }

  isDue(work: number): boolean {
    if ((this.work += work) < WORK_PER_SLICE) return false;
    this.work = 0;
    return true;
  }
}
