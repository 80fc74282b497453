import type { Task } from '../../common/task';
import { TimeBudget } from '../../common/time-budget';
import type { LiveUniverse } from '../live-universe';
import type { Timeline } from '../timeline';
import type { Arrival, RunObserver } from './run-observer';

/** Back recomputes this much work at most, unless checkpoints are costly. */
const CHECKPOINT_MS = { onShow: 50, inBackground: 5000 };

/** Keeps boards on the timeline, so that going back need not start from the beginning. */
export class Checkpoints implements RunObserver {
  private readonly budget = new TimeBudget(0.03, 20);
  private workMs = 0;

  constructor(
    private readonly live: LiveUniverse,
    private readonly timeline: Timeline,
  ) {}

  arrived({ workMs }: Arrival): Task<void> | undefined {
    this.workMs += workMs;
    const gapMs = CHECKPOINT_MS[this.live.isInBackground ? 'inBackground' : 'onShow'];
    return this.workMs >= gapMs && this.budget.available ? this.keep() : undefined;
  }

  private *keep(): Task<void> {
    const snapshot = this.live.snapshotInSlices();
    while (!this.budget.spend(() => snapshot.next()).done) yield;
    this.budget.spend(() => this.timeline.checkpoint(this.live.snapshot()));
    this.workMs = 0;
  }

  rewound(): void {
    this.workMs = 0;
  }
}
