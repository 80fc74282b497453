import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  effect,
  inject,
  linkedSignal,
  untracked,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { formatCount, shortCount } from '../../../life/common/integers';
import type { ActiveEntry, Markable } from '../../../workers/protocol/analysis';
import { CameraStore } from '../../board/camera-store';
import { Editing } from '../../board/editing';
import { JobRunner } from '../../core/workers/job-runner';
import { Simulation } from '../../board/simulation';
import { describePlace, plural } from '../../../life/view/words';
import { Analysis } from './analysis';
import { AnalysisFrame } from './analysis-frame';
import { describeSort, nameOfSort } from './kinds';
import { ObjectLine } from './object-line';

const ROWS_AT_ONCE = 50;
const DIVERTED =
  'The timeline has an edit later than where this census began, so the board takes another course.';

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [AnalysisFrame, MatButton, ObjectLine],
  templateUrl: './census-panel.html',
  styleUrl: './census-panel.scss',
})
export default class CensusPanel {
  private readonly simulation = inject(Simulation);
  private readonly camera = inject(CameraStore);
  private readonly checker = new JobRunner();
  protected readonly analysis = new Analysis('census');
  private readonly selection = inject(Editing).selection;
  protected readonly formatCount = formatCount;
  protected readonly nameOfSort = nameOfSort;
  protected readonly describeSort = describeSort;
  protected readonly plural = plural;
  protected readonly action = computed(() =>
    this.analysis.now() && this.selection() ? 'Count selection' : 'Count again',
  );
  protected readonly subject = computed(() => {
    const area = this.analysis.area();
    return (
      area &&
      `In the ${shortCount(area.width)} × ${shortCount(area.height)} selection. An object that its edge cuts counts as active.`
    );
  });

  protected readonly objects = computed(() => this.analysis.report()?.objects ?? []);
  protected readonly active = computed(() => this.analysis.report()?.active ?? []);
  protected readonly shown = linkedSignal({
    source: this.objects,
    computation: () => ROWS_AT_ONCE,
  });
  protected readonly outdated = linkedSignal({ source: this.objects, computation: () => '' });
  protected readonly markable = computed(() => !this.analysis.stale() && !this.outdated());
  protected readonly picked = linkedSignal<unknown, Markable | null>({
    source: () => [this.objects(), this.markable()],
    computation: () => null,
  });

  private readonly countedAt = computed(() => this.analysis.report()?.at ?? null);
  private readonly arrived = computed(
    () => this.simulation.paused() && this.simulation.status()?.generation === this.countedAt(),
  );
  protected readonly hint = computed(() => {
    const there = this.arrived()
      ? ''
      : `go to generation ${shortCount(this.countedAt() ?? 0n)} and `;
    return `Choose a row to ${there}zoom to its cells, marked.`;
  });

  constructor() {
    effect(() => {
      const entry = this.picked();
      untracked(() => this.mark(entry));
    });
    effect(() => {
      const entry = this.picked();
      if (entry && this.arrived()) untracked(() => void this.present(entry));
    });
    inject(DestroyRef).onDestroy(() => this.mark(null));
  }

  protected countNow(now: boolean): void {
    this.analysis.now.set(now);
    void this.analysis.run();
  }

  protected pick(entry: Markable): void {
    const generation = this.countedAt();
    if (generation === null || !this.markable()) return;
    if (this.picked() === entry && this.arrived()) return this.picked.set(null);
    this.picked.set(entry);
    void this.simulation.execute({ type: 'go-to', generation });
  }

  protected showMore(): void {
    this.shown.update((rows) => rows + ROWS_AT_ONCE);
  }

  protected describeRegion({ bounds }: ActiveEntry): string {
    const place = describePlace(bounds, this.simulation.ruleAndEdges().edges);
    return `${shortCount(bounds.width)} × ${shortCount(bounds.height)} at ${place}`;
  }

  private mark(entry: Markable | null): void {
    void this.simulation.execute({ type: 'mark', packed: entry?.marks ?? null });
  }

  /** Zooms to the marks. A rewound run repeats its edits, so they may not be there. */
  private async present(entry: Markable): Promise<void> {
    if (entry.bounds) this.camera.zoomTo(entry.bounds);
    const packed = (await this.simulation.query({ type: 'pack' }))?.packed;
    if (!packed) return;
    const found = await this.checker.run({ type: 'has-marks', packed, marks: entry.marks });
    if (found.ok && !found.value && this.picked() === entry && this.arrived()) {
      this.outdated.set(DIVERTED);
    }
  }
}
