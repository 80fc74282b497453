import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  type ElementRef,
  inject,
  input,
  linkedSignal,
  viewChild,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { formatCount } from '../../../life/common/integers';
import type { SweepSpec } from '../../../life/sweep/plan';
import { csvOfSweep, pointsOf, type TrialResult } from '../../../life/sweep/report';
import { plural } from '../../../life/view/words';
import { Simulation } from '../../board/simulation';
import { Notices } from '../../core/notices';
import { JobRunner } from '../../core/workers/job-runner';
import { download, fileName } from '../../ui/files';
import { percent } from './scale';
import { SweepPlot } from './sweep-plot';

/** The plot of a sweep, the way to each of its trials, and its numbers. */
@Component({
  selector: 'lw-sweep-results',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatButton, SweepPlot],
  host: { class: 'stack' },
  templateUrl: './sweep-results.html',
  styleUrl: './sweep-results.scss',
})
export class SweepResults {
  readonly spec = input.required<SweepSpec>();
  /** At least one. */
  readonly results = input.required<readonly TrialResult[]>();
  private readonly simulation = inject(Simulation);
  private readonly notices = inject(Notices);
  private readonly jobs = new JobRunner();
  protected readonly percent = percent;
  protected readonly formatCount = formatCount;

  protected readonly points = computed(() => pointsOf(this.results()));
  /** As the plot has them: from left to right, and upwards within a density. */
  protected readonly inOrder = computed(() =>
    [...this.results()].sort(
      (a, b) => a.density - b.density || a.population - b.population || a.trial - b.trial,
    ),
  );
  protected readonly picked = linkedSignal<SweepSpec, TrialResult | undefined>({
    source: this.spec,
    computation: () => undefined,
  });
  protected readonly chosen = computed(() => this.picked() ?? this.inOrder()[0]);
  protected readonly column = computed(() =>
    this.inOrder().filter(({ density }) => density === this.chosen().density),
  );
  protected readonly columnNumber = computed(() =>
    this.points().findIndex(({ density }) => density === this.chosen().density),
  );
  protected readonly description = computed(() => {
    const { trial, density, seed, population, finalDensity } = this.chosen();
    const end = `${plural(population, 'cell')} (${percent(finalDensity)})`;
    return `Trial ${trial} at ${percent(density)}, seed ${seed}, ends with ${end}.`;
  });

  private readonly buttons = viewChild<ElementRef<HTMLElement>>('buttons');

  constructor() {
    afterRenderEffect(() => this.buttons()?.nativeElement.scrollIntoView({ block: 'nearest' }));
  }

  /** Keeps the rank within the density, so that one can follow the lowest or the highest trials. */
  protected chooseColumn(number: number): void {
    const rank = this.column().indexOf(this.chosen());
    const { density } = this.points()[number];
    const column = this.inOrder().filter((result) => result.density === density);
    this.picked.set(column[Math.min(rank, column.length - 1)]);
  }

  protected chooseRank(rank: number): void {
    this.picked.set(this.column()[rank]);
  }

  protected async open(trial: TrialResult, toTheEnd = false): Promise<void> {
    const spec = this.spec();
    this.picked.set(trial);
    const source = this.notices.unwrap(await this.jobs.run({ type: 'trial-file', spec, trial }));
    const opened = source && (await this.simulation.execute({ type: 'open', source }));
    if (!opened || !toTheEnd) return;
    await this.simulation.execute({ type: 'go-to', generation: BigInt(spec.generations) });
  }

  protected exportCsv(): void {
    const table = new Blob([csvOfSweep(this.results())], { type: 'text/csv' });
    download(table, fileName(`sweep ${this.spec().rule}`, 'csv'));
  }
}
