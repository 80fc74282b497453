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
import type { Rect } from '../../../life/patterns/geometry';
import type { CensusEntry } from '../../../workers/protocol/analysis';
import { CameraStore } from '../../board/camera-store';
import { JobRunner } from '../../core/workers/job-runner';
import { Simulation } from '../../board/simulation';
import { plural } from '../../../life/view/words';
import { ThumbnailView } from '../../ui/thumbnail';
import { Analysis } from './analysis';
import { AnalysisFrame } from './analysis-frame';
import { KIND_NAMES } from './kinds';

const ROWS_AT_ONCE = 50;
const DIVERTED =
  'The timeline has an edit later than where this census began, so the board takes another course.';

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [AnalysisFrame, MatButton, ThumbnailView],
  templateUrl: './census-panel.html',
  styleUrl: './census-panel.scss',
})
export default class CensusPanel {
  private readonly simulation = inject(Simulation);
  private readonly camera = inject(CameraStore);
  private readonly checker = new JobRunner();
  protected readonly analysis = new Analysis('census');
  protected readonly formatCount = formatCount;

  protected readonly objects = computed(() => this.analysis.report()?.objects ?? []);
  protected readonly shown = linkedSignal({
    source: this.objects,
    computation: () => ROWS_AT_ONCE,
  });
  protected readonly outdated = linkedSignal({ source: this.objects, computation: () => '' });
  protected readonly markable = computed(() => !this.analysis.stale() && !this.outdated());
  protected readonly picked = linkedSignal<unknown, CensusEntry | null>({
    source: () => [this.objects(), this.markable()],
    computation: () => null,
  });

  private readonly settledAt = computed(() => this.analysis.report()?.settledAt ?? null);
  private readonly arrived = computed(
    () => this.simulation.paused() && this.simulation.status()?.generation === this.settledAt(),
  );
  protected readonly hint = computed(() => {
    const there = this.arrived()
      ? ''
      : `go to generation ${shortCount(this.settledAt() ?? 0n)} and `;
    return `Choose a row to ${there}mark its objects on the board.`;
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

  protected pick(entry: CensusEntry): void {
    const generation = this.settledAt();
    if (generation === null || !this.markable()) return;
    if (this.picked() === entry && this.arrived()) return this.picked.set(null);
    this.picked.set(entry);
    void this.simulation.execute({ type: 'go-to', generation });
  }

  protected showMore(): void {
    this.shown.update((rows) => rows + ROWS_AT_ONCE);
  }

  protected nameOf({ name, kind }: CensusEntry): string {
    return name ?? `Unnamed ${KIND_NAMES[kind].toLowerCase()}`;
  }

  protected describe({ kind, period, speed, population }: CensusEntry): string {
    const motion = kind === 'still-life' ? [] : [`period ${formatCount(period)}`, speed];
    return [KIND_NAMES[kind], ...motion, plural(population, 'cell')].filter(Boolean).join(', ');
  }

  private mark(entry: CensusEntry | null): void {
    void this.simulation.execute({ type: 'mark', packed: entry?.marks ?? null });
  }

  /** Brings the marks into view. A rewound run repeats its edits, so they may not be there. */
  private async present(entry: CensusEntry): Promise<void> {
    if (entry.bounds && !this.shows(entry.bounds)) void this.camera.fit();
    const packed = (await this.simulation.query({ type: 'pack' }))?.packed;
    if (!packed) return;
    const found = await this.checker.run({ type: 'has-marks', packed, marks: entry.marks });
    if (found.ok && !found.value && this.picked() === entry && this.arrived()) {
      this.outdated.set(DIVERTED);
    }
  }

  private shows({ x, y, width, height }: Rect): boolean {
    return [x, x + width - 1n].every((column) =>
      [y, y + height - 1n].every((row) => this.camera.shows({ x: column, y: row })),
    );
  }
}
