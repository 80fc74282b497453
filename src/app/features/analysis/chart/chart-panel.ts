import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  effect,
  inject,
  signal,
  untracked,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { startWith } from 'rxjs';
import { MatButton } from '@angular/material/button';
import { MatCheckbox } from '@angular/material/checkbox';
import { shortCount } from '../../../../life/common/integers';
import type { PopulationSample } from '../../../../workers/protocol/session-api';
import { download, fileName } from '../../../ui/files';
import { Appearance } from '../../../core/settings/appearance';
import { Settings } from '../../../core/settings/settings';
import { Simulation } from '../../../board/simulation';
import { MatIcon } from '@angular/material/icon';
import { mediaMatches } from '../../../ui/media';
import { Plot, type Line } from './plot';
import { describeSample, SERIES, summarise, toCsv, withPresent } from './series';

const REFRESH_MS = 250;

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatIcon, MatButton, MatCheckbox, Plot],
  host: { class: 'stack' },
  templateUrl: './chart-panel.html',
  styleUrl: './chart-panel.scss',
})
export default class ChartPanel {
  private readonly simulation = inject(Simulation);
  private readonly appearance = inject(Appearance);
  private readonly owner = inject(DestroyRef);
  private readonly forcedColours = mediaMatches('(forced-colors: active)');
  protected readonly settings = inject(Settings);
  protected readonly shortCount = shortCount;
  protected readonly describeSample = describeSample;

  protected readonly samples = signal<readonly PopulationSample[]>([]);
  protected readonly summary = computed(() => summarise(this.samples()));
  protected readonly logarithmic = signal(false);
  protected readonly shown = signal({ population: true, births: true, deaths: true });
  protected readonly legend = computed(() =>
    SERIES.map((series): Line => {
      const themed = this.appearance.dark() ? series.dark : series.light;
      return { ...series, colour: this.forcedColours() ? this.appearance.palette().alive : themed };
    }),
  );
  protected readonly lines = computed(() => this.legend().filter(({ key }) => this.shown()[key]));

  /** The board's generation when the samples were fetched, so that the two change together. */
  private readonly present = signal(0n);
  /** Where the slider was moved to. It follows the board again from the next pause or step. */
  private readonly aim = signal<bigint | null>(null);
  private aimedVersion = '';
  protected readonly chosen = computed(() => {
    const generation = this.aim() ?? this.present();
    return Math.max(
      0,
      this.samples().findLastIndex((each) => each.generation <= generation),
    );
  });
  protected readonly hovered = signal<number | null>(null);
  protected readonly marked = computed(() =>
    Math.min(this.hovered() ?? this.chosen(), this.samples().length - 1),
  );

  private readonly version = computed(
    () => `${this.simulation.status()?.revision} ${this.simulation.paused()}`,
  );
  private fetchedVersion = '';
  private refreshing = false;

  constructor() {
    const announce = (open: boolean): void => void this.simulation.execute({ type: 'chart', open });
    // A restarted worker has to be told again.
    const deaths = this.simulation.client.deaths$.pipe(startWith(true), takeUntilDestroyed());
    deaths.subscribe(() => announce(true));
    this.owner.onDestroy(() => announce(false));
    effect(() => {
      this.version();
      untracked(() => void this.refresh());
    });
  }

  protected aimAt(generation: bigint): void {
    this.aim.set(generation);
    this.aimedVersion = this.version();
  }

  protected goTo(generation: bigint | undefined): void {
    if (generation !== undefined) void this.simulation.execute({ type: 'go-to', generation });
  }

  protected show(key: Line['key'], on: boolean): void {
    this.shown.update((shown) => ({ ...shown, [key]: on }));
  }

  protected async exportCsv(): Promise<void> {
    const samples = await this.simulation.query({ type: 'populations' });
    const status = this.simulation.status();
    if (!samples || !status) return;
    const csv = new Blob([toCsv(withPresent(samples, status))], { type: 'text/csv' });
    download(csv, fileName(`${status.info.name} population`, 'csv'));
  }

  /** Fetches a few times a second while the board changes, and stops when that does. */
  private async refresh(): Promise<void> {
    if (this.refreshing) return;
    this.refreshing = true;
    while (this.fetchedVersion !== this.version() && !this.owner.destroyed) {
      this.fetchedVersion = this.version();
      const status = this.simulation.status();
      const samples = await this.simulation.query({ type: 'populations' });
      if (status && samples) {
        this.samples.set(withPresent(samples, status));
        this.present.set(status.generation);
        // A fetch can come late, after the slider has been moved again.
        if (status.activity === 'paused' && this.aimedVersion !== this.version())
          this.aim.set(null);
      }
      await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
    }
    this.refreshing = false;
  }
}
