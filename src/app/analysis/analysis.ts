import { computed, DestroyRef, inject, signal } from '@angular/core';
import { formatCount } from '../../life/common/integers';
import type { Rect } from '../../life/patterns/geometry';
import { DEFAULT_MAX_GENERATIONS } from '../../workers/protocol/analysis';
import type { Job, Jobs } from '../../workers/protocol/jobs-api';
import { Editing } from '../editing/editing';
import { JobRunner } from '../jobs/job-runner';
import { SimulationService } from '../simulation/simulation-service';
import { parsed, wholeNumber } from '../ui/parsing';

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
  readonly report = signal<Jobs[Type]['answer'] | null>(null);
  /** The selection that the report is about, if it is not about the whole pattern. */
  readonly area = signal<Rect | null>(null);
  readonly refusal = signal('');
  readonly cancelled = signal(false);
  readonly stale = computed(
    () => this.report() !== null && this.simulation.status()?.edits !== this.edits(),
  );

  private readonly simulation = inject(SimulationService);
  private readonly editing = inject(Editing);
  private readonly owner = inject(DestroyRef);
  private readonly edits = signal<number | undefined>(undefined);
  private runs = 0;

  /** `selection` says which cells to take, each time that the analysis starts. */
  constructor(
    private readonly type: Type,
    private readonly selection: () => Rect | null = () => null,
  ) {
    void this.run();
  }

  async run(): Promise<void> {
    const limit = this.limit().value;
    if (limit === undefined) return;
    const run = ++this.runs;
    const superseded = (): boolean => run !== this.runs || this.owner.destroyed;
    this.report.set(null);
    this.refusal.set('');
    this.cancelled.set(false);

    await this.editing.flushed();
    await this.simulation.settled();
    const [area, edits] = [this.selection(), this.simulation.status()?.edits];
    const packed = await this.simulation.query({ type: 'pack', area: area ?? undefined });
    if (!packed || superseded()) return;
    const job = { type: this.type, packed, maxGenerations: BigInt(limit) } as Job<Type>;
    const result = await this.jobs.run(job);
    if (superseded()) return;

    this.area.set(area);
    this.edits.set(edits);
    if (result.ok) this.report.set(result.value);
    else if (result.cancelled) this.cancelled.set(true);
    else this.refusal.set(result.message);
  }
}
