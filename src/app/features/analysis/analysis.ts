import { computed, DestroyRef, inject, signal } from '@angular/core';
import { formatCount } from '../../../life/common/integers';
import { DEFAULT_MAX_GENERATIONS } from '../../../life/analysis/results';
import type { Rect } from '../../../life/patterns/geometry';
import type { Job, Jobs } from '../../../workers/protocol/jobs-api';
import { problemOf } from '../../core/notices';
import { JobRunner } from '../../core/workers/job-runner';
import { Simulation } from '../../board/simulation';
import { parsed, wholeNumber } from '../../core/parsing';

export const MAX_GENERATIONS = 1e12;

/**
 * One panel's analysis of a copy of the board, and whether the board has been edited since.
 * Create it in an injection context.
 */
export class Analysis<Type extends 'identify' | 'census'> {
  readonly jobs = new JobRunner();
  readonly limitText = signal(formatCount(DEFAULT_MAX_GENERATIONS));
  readonly limit = computed(() =>
    parsed(() => wholeNumber(this.limitText(), 'generation limit', 1, MAX_GENERATIONS)),
  );
  /** A census counts what is here now, and does not wait. */
  readonly now = signal(false);
  readonly report = signal<Jobs[Type]['answer'] | null>(null);
  /** The selection that the report is about, if it is not about the whole pattern. */
  readonly area = signal<Rect | null>(null);
  readonly refusal = signal('');
  readonly cancelled = signal(false);
  readonly stale = computed(
    () => this.report() !== null && (this.simulation.edits() ?? 0) > this.edits(),
  );

  private readonly simulation = inject(Simulation);
  private readonly owner = inject(DestroyRef);
  private readonly edits = signal(0);
  private runs = 0;

  constructor(private readonly type: Type) {
    void this.run();
  }

  async run(): Promise<void> {
    const now = this.now();
    const limit = now ? 0 : this.limit().value;
    if (limit === undefined) return;
    const run = ++this.runs;
    const superseded = (): boolean => run !== this.runs || this.owner.destroyed;
    this.report.set(null);
    this.refusal.set('');
    this.cancelled.set(false);

    const board = await this.simulation.query({
      type: 'pack',
      selection: now || this.type === 'identify',
    });
    if (!board || superseded()) return;
    const { packed, area, edits } = board;
    const { maxBytes } = this.simulation.options();
    const job = {
      type: this.type,
      packed,
      maxGenerations: BigInt(limit),
      maxBytes,
      now,
    } as Job<Type>;
    const result = await this.jobs.run(job);
    if (superseded()) return;

    this.area.set(area);
    this.edits.set(edits);
    if (result.ok) this.report.set(result.value);
    else this.cancelled.set(!problemOf(result));
    this.refusal.set(problemOf(result));
  }
}
