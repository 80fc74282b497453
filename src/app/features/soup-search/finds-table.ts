import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  type ElementRef,
  input,
  linkedSignal,
  signal,
  untracked,
  viewChild,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { formatCount } from '../../../life/common/integers';
import { seedOf, type ObjectTally, type Tally } from '../../../life/search/tally';
import type { Thumbnail } from '../../../life/view/picture';
import { JobRunner } from '../../core/workers/job-runner';
import { ThumbnailView } from '../../ui/thumbnail';
import type { SoupVisit } from './soup-visit';

/** About two screens. Each row adds to the time that a refresh keeps the page from a click. */
const ROWS_AT_ONCE = 30;
const BLANK: Thumbnail = { width: 1, height: 1, path: '' };

/** What an apgcode starts with says what the object is. */
function describeCode(apgcode: string): string {
  const [, kind, figure] = /^(?:x|ov_)([spq])(\d+)/.exec(apgcode) ?? [];
  if (kind === 's') return `Still life, ${figure} cells`;
  return `${kind === 'q' ? 'Spaceship' : 'Oscillator'}, period ${figure}`;
}

/** The objects of a search, the rarest first. */
@Component({
  selector: 'lw-finds',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatButton, ThumbnailView],
  templateUrl: './finds-table.html',
  styleUrl: './finds-table.scss',
})
export class FindsTable {
  readonly tally = input.required<Tally>();
  readonly visit = input.required<SoupVisit>();
  readonly isLive = input.required<boolean>();
  protected readonly formatCount = formatCount;
  protected readonly describeCode = describeCode;
  protected readonly seedOf = seedOf;

  protected readonly isPointedAt = signal(false);
  protected readonly hasKeyboard = signal(false);
  protected readonly shown = signal(ROWS_AT_ONCE);
  protected readonly isHeld = computed(
    () => this.isLive() && (this.isPointedAt() || this.hasKeyboard()),
  );
  private readonly samples = viewChild<ElementRef<HTMLElement>>('samples');

  /** Rows keep their places while someone aims at one. New ones then come last. */
  private readonly rows = linkedSignal<{ tally: Tally; held: boolean }, readonly ObjectTally[]>({
    source: () => ({ tally: this.tally(), held: this.isHeld() }),
    computation: ({ tally, held }, previous) => {
      const rows = [...tally.objects].reverse();
      if (!held || !previous) return rows;
      const places = new Map(previous.value.map(({ apgcode }, place) => [apgcode, place]));
      const placeOf = ({ apgcode }: ObjectTally): number => places.get(apgcode) ?? places.size;
      return rows.sort((a, b) => placeOf(a) - placeOf(b));
    },
  });
  protected readonly visible = computed(() => this.rows().slice(0, this.shown()));
  protected readonly left = computed(() => this.rows().length - this.visible().length);

  private readonly drawer = new JobRunner();
  private readonly thumbnails = signal<ReadonlyMap<string, Thumbnail>>(new Map());
  private isDrawing = false;

  constructor() {
    afterRenderEffect(() => this.samples()?.nativeElement.scrollIntoView({ block: 'nearest' }));
    effect(() => {
      const codes = this.visible().map(({ apgcode }) => apgcode);
      const missing = codes.filter((apgcode) => !this.thumbnails().has(apgcode));
      if (missing.length && !this.isDrawing) untracked(() => void this.draw(missing));
    });
  }

  protected thumbnailOf(apgcode: string): Thumbnail {
    return this.thumbnails().get(apgcode) ?? BLANK;
  }

  protected pick({ apgcode, samples }: ObjectTally): void {
    const chosen = this.visit().chosen();
    if (chosen?.apgcode === apgcode) void this.visit().runToObject(chosen.soup, apgcode);
    else void this.visit().open(samples[0], apgcode);
  }

  protected noteFocus({ target }: Event): void {
    this.hasKeyboard.set(target instanceof Element && target.matches(':focus-visible'));
  }

  protected showMore(): void {
    this.shown.update((rows) => rows + ROWS_AT_ONCE);
  }

  private async draw(apgcodes: readonly string[]): Promise<void> {
    this.isDrawing = true;
    const drawn = await this.drawer.run({ type: 'draw-codes', apgcodes });
    this.isDrawing = false;
    const pictures = drawn.ok ? drawn.value : [];
    const added = apgcodes.map((apgcode, at) => [apgcode, pictures[at] ?? BLANK] as const);
    this.thumbnails.update((known) => new Map([...known, ...added]));
  }
}
