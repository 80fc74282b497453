import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  linkedSignal,
  signal,
  untracked,
} from '@angular/core';
import { MatDialogRef } from '@angular/material/dialog';
import { formatCount, powerOfTwo, shortCount } from '../../../life/common/integers';
import { MEGABYTE } from '../../../life/common/limits';
import { heldBoard } from '../../board/held-board';
import { problemOf } from '../../core/notices';
import { cellSize, type View } from '../../../life/view/camera';
import type { Animation, Shot } from '../../../life/view/shot';
import { COUNTS_FROM_PIXELS, FATES_FROM_PIXELS } from '../../../life/view/picture';
import { CameraStore } from '../../board/camera-store';
import { Editing } from '../../board/editing';
import { download, fileName } from '../../ui/files';
import { JobRunner } from '../../core/workers/job-runner';
import { Appearance } from '../../core/settings/appearance';
import { Settings } from '../../core/settings/settings';
import { Simulation } from '../../board/simulation';
import { DialogFrame } from '../../ui/dialog-frame';
import { Field } from '../../ui/field';
import { FieldError, parsed, wholeNumber } from '../../core/parsing';
import { ProgressRow } from '../../ui/progress';
import { plural } from '../../../life/view/words';
import { frameArea, frameView, usualSizeOf } from '../../../life/view/framing';

type Format = 'png' | 'svg' | 'gif';

/** `usual` and `largest` are pixels on the longer side. Phones refuse a canvas over 4,096 square. */
const FORMATS: Record<Format, { label: string; about: string; usual: number; largest: number }> = {
  png: { label: 'PNG', about: 'A still picture.', usual: 4096, largest: 4096 },
  svg: {
    label: 'SVG',
    about: 'A drawing that stays sharp at any size.',
    usual: 4096,
    largest: 4096,
  },
  gif: { label: 'GIF', about: 'An animation that loops.', usual: 800, largest: 2048 },
};

const SMALLEST = 16;

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogFrame, Field, ProgressRow],
  templateUrl: './export-dialog.html',
  styles: `
    .groups {
      justify-content: space-between;
      row-gap: 16px;
    }
    p.quiet.hint {
      margin: -12px 16px 0 !important;
    }
    .groups > .row {
      gap: 8px;
    }
  `,
})
export default class ExportDialog {
  private readonly simulation = inject(Simulation);
  private readonly settings = inject(Settings);
  private readonly palette = inject(Appearance).palette;
  private readonly dialog = inject(MatDialogRef);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  protected readonly jobs = new JobRunner();
  protected readonly formats = FORMATS;
  protected readonly ids = Object.keys(FORMATS) as Format[];

  private readonly board = heldBoard();
  private readonly camera = inject(CameraStore);
  private readonly screen = computed(() => (this.simulation.edits(), untracked(this.camera.view)));
  protected readonly selection = inject(Editing).selection;

  protected readonly title = linkedSignal(() => this.simulation.name() || 'pattern');
  protected readonly format = signal<Format>('png');
  protected readonly area = linkedSignal(this.selection);
  protected readonly size = linkedSignal(() => String(this.usualSize()));
  protected readonly frames = signal('60');
  protected readonly step = signal('1');
  protected readonly delay = signal(this.settings.reduceFlashing() ? '250' : '100');
  protected readonly name = computed(() => fileName(this.title(), this.format()));

  private readonly view = computed(() => parsed(() => this.readView()));
  protected readonly form = computed(() =>
    parsed(() => ({
      view: this.readView(),
      animation: this.format() === 'gif' ? this.readAnimation() : null,
    })),
  );
  /** Why the last export failed, until an option changes. */
  protected readonly refusal = linkedSignal({ source: this.form, computation: () => '' });

  protected readonly sizeHint = computed(() => {
    const view = this.view().value;
    if (!view) return `${SMALLEST} to ${formatCount(FORMATS[this.format()].largest)}`;
    const shift = -Math.round(Math.log2(cellSize(view)));
    const scale =
      shift > 0
        ? `${shortCount(powerOfTwo(shift))} cells across a pixel`
        : `${plural(Math.round(cellSize(view)), 'pixel')} a cell`;
    return `The image will be ${formatCount(view.width)} × ${formatCount(view.height)}, at ${scale}.`;
  });

  protected async export(): Promise<void> {
    const { value } = this.form();
    const format = this.format();
    const name = this.name();
    const { packed, ages = null, trails, envelope } = (await this.board()) ?? {};
    if (!value || !packed) return;
    this.refusal.set('');
    const shot = {
      ...this.appearanceOf(value.view),
      packed,
      ages,
      trails,
      envelope,
      area: this.area(),
    };
    const result = await (value.animation
      ? this.jobs.run({ type: 'gif', ...shot, ...value.animation })
      : this.jobs.run({ type: format === 'svg' ? 'svg' : 'png', ...shot }));
    if (!result.ok) return this.refusal.set(problemOf(result));
    download(result.value, name);
    this.dialog.close();
  }

  protected cancel(): void {
    this.jobs.cancel();
    // The button that has the focus is about to go.
    this.host.querySelector('input')?.focus();
  }

  private usualSize(): number {
    const area = this.area();
    const natural = area ? usualSizeOf(area) : Math.max(this.screen().width, this.screen().height);
    return Math.max(SMALLEST, Math.min(natural, FORMATS[this.format()].usual));
  }

  private readView(): View {
    const size = wholeNumber(this.size(), 'longer side', SMALLEST, FORMATS[this.format()].largest);
    const area = this.area();
    return area ? frameArea(this.screen(), area, size) : frameView(this.screen(), size);
  }

  private readAnimation(): Animation {
    const frames = wholeNumber(this.frames(), 'number of frames', 2, 1000);
    const step = BigInt(wholeNumber(this.step(), 'step', 1, 1e15));
    // Browsers slow a shorter delay down to 100 ms.
    const delayMs = wholeNumber(this.delay(), 'delay', 20, 10_000);
    if (delayMs % 10)
      throw new FieldError('The delay must be a multiple of 10: a GIF has no finer unit.');
    return { frames, step, delayMs };
  }

  private appearanceOf(view: View): Omit<Shot, 'packed' | 'ages' | 'area'> {
    const { settings } = this;
    const cellPixels = cellSize(view) / view.pixelRatio;
    return {
      look: {
        view,
        palette: this.palette(),
        gridLines: settings.get('gridLines'),
        rounded: this.format() === 'png',
      },
      counts: settings.get('neighbourCounts') && cellPixels >= COUNTS_FROM_PIXELS,
      fates: settings.get('fates') && cellPixels >= FATES_FROM_PIXELS,
      maxBytes: settings.get('engineMegabytes') * MEGABYTE,
    };
  }
}
