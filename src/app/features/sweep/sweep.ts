import { inject, Injectable, signal } from '@angular/core';
import { trialsOf, type SweepSpec } from '../../../life/sweep/plan';
import type { TrialResult } from '../../../life/sweep/report';
import { ActiveBoard } from '../../board/board';
import { problemOf } from '../../core/notices';
import { JobPool } from '../../core/workers/job-pool';
import { SweepForm } from './sweep-form';

const REFRESH_MS = 250;

/** This tab's sweep. It goes on, and keeps its results, while its panel is closed. */
@Injectable({ providedIn: 'root' })
export class Sweep {
  readonly form = new SweepForm();
  /** That of the results, whatever the form says by now. */
  readonly spec = signal<SweepSpec | null>(null);
  readonly results = signal<readonly TrialResult[]>([]);
  readonly isRunning = signal(false);
  readonly problem = signal('');

  private readonly board = inject(ActiveBoard);
  private readonly pool = new JobPool(() => this.board().load);
  private runs = 0;

  async run(spec: SweepSpec): Promise<void> {
    const run = ++this.runs;
    // Every density gets its first trial before any gets a second, so the curve shows early.
    const waiting = trialsOf(spec).sort((a, b) => a.trial - b.trial);
    const results: TrialResult[] = [];
    const refresh = (): void => {
      if (run === this.runs && results.length > this.results().length)
        this.results.set([...results]);
    };
    this.form.keep();
    this.spec.set(spec);
    this.results.set([]);
    this.problem.set('');
    this.isRunning.set(true);
    const timer = setInterval(refresh, REFRESH_MS);
    const failure = await this.pool.run<'run-trials'>({
      next: (size) =>
        waiting.length ? { type: 'run-trials', spec, trials: waiting.splice(0, size) } : null,
      done: (batch) => results.push(...batch),
    });
    clearInterval(timer);
    refresh();
    if (run !== this.runs) return;
    this.isRunning.set(false);
    if (failure) this.problem.set(problemOf(failure, 'The sweep stopped.'));
  }

  stop(): void {
    this.pool.stop();
  }
}
