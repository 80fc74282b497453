import {
  afterNextRender,
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  effect,
  ElementRef,
  inject,
  signal,
  untracked,
  viewChild,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { regionOf, sameRegion } from '../../life/view/camera';
import { COUNTS_FROM_PIXELS, FATES_FROM_PIXELS } from '../../life/view/picture';
import { Editing } from './editing';
import { Appearance } from '../core/settings/appearance';
import { Settings } from '../core/settings/settings';
import { Simulation } from './simulation';
import { Boards } from './board';
import { CameraStore } from './camera-store';
import { CursorKeys } from './cursor-keys';
import { Narrator } from './narrator';
import { tellWhenOutOfSight } from './out-of-sight';
import { Outlines } from './outlines';
import { PainterLink } from './painter-link';
import { PointerInput } from './pointer-input';
import { Pointing } from './pointing';

/** The painter can pan this many pixels before it needs a new picture. */
const MARGIN_PIXELS = 64;
let canvases = 0;

/** Says what the page wants to see, and hands each generation's picture to the painter. */
@Component({
  selector: 'lw-board',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Narrator, Outlines, PointerInput],
  template: `
    <div
      #surface
      lwPointerInput
      [attr.data-testid]="isActive() ? 'board' : 'other-board'"
      role="application"
      [attr.aria-label]="isActive() ? 'Life board' : 'The other board'"
      [attr.aria-describedby]="isActive() ? 'board-help' : null"
      [tabindex]="isActive() ? 0 : -1"
      [attr.data-tool]="editing.pasting() ? 'paste' : editing.tool()"
      [attr.aria-busy]="status() ? null : true"
      [class.by-keyboard]="pointing.byKeyboard()"
      (keyup.tab)="cursorKeys.wake()"
      (keyup.shift.tab)="cursorKeys.wake()"
    >
      @for (count of [painter.canvas()]; track count) {
        <canvas #canvas></canvas>
      }
      <lw-outlines />
    </div>
    @if (isActive()) {
      <p id="board-help" hidden>
        Arrow keys move the cursor, and {{ gollyKeys() ? 'Shift+Enter' : 'Enter' }} toggles its
        cell. Shift with an arrow key selects.
      </p>
      <lw-narrator />
    }
  `,
  styles: `
    div,
    canvas {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
    }
    div {
      overflow: hidden;
      outline: none;
      cursor: crosshair;
      touch-action: none;
      user-select: none;
    }
    canvas {
      image-rendering: pixelated;
    }
    .by-keyboard:focus::after {
      position: absolute;
      inset: 0;
      border: 2px solid var(--mat-sys-primary);
      content: '';
    }
    [data-tool='pan'] {
      cursor: grab;
    }
    [data-tool='pan']:active {
      cursor: grabbing;
    }
    [data-tool='paste'] {
      cursor: copy;
    }
    div[aria-busy] {
      cursor: wait;
    }
  `,
})
export class BoardView {
  protected readonly editing = inject(Editing);
  protected readonly pointing = inject(Pointing);
  protected readonly cursorKeys = inject(CursorKeys);
  private readonly simulation = inject(Simulation);
  protected readonly isActive = this.simulation.isActive;
  protected readonly status = this.simulation.status;
  private readonly camera = inject(CameraStore);
  protected readonly painter = inject(PainterLink);
  private readonly settings = inject(Settings);
  protected readonly gollyKeys = this.settings.watch('gollyKeys');
  private readonly destroyed = inject(DestroyRef);
  private readonly surface = viewChild.required<ElementRef<HTMLElement>>('surface');
  private readonly canvas = viewChild.required<ElementRef<HTMLCanvasElement>>('canvas');
  private readonly measured = signal(false);
  /** The number of the canvas that the painter has. */
  private readonly attached = signal(0);
  private readonly region = computed(() => regionOf(this.camera.view(), MARGIN_PIXELS), {
    equal: sameRegion,
  });

  constructor() {
    tellWhenOutOfSight();
    const { client } = this.simulation;
    client.isShown = true;
    this.destroyed.onDestroy(() => {
      client.isShown = false;
      this.painter.detach();
      this.pointing.hovered.set(null);
      // A key can change the tab while the pointer is down.
      void client.execute({ type: 'hold', held: false });
    });
    client.generations$.pipe(takeUntilDestroyed()).subscribe(({ picture, status }) => {
      if (picture) void client.handBack(this.painter.show(picture, status.sequence));
    });

    const { palette } = inject(Appearance);
    const { partner } = inject(Boards);
    const gridLines = this.settings.watch('gridLines');
    effect(() => {
      const look = {
        view: this.camera.view(),
        palette: palette(),
        gridLines: gridLines(),
        rounded: true,
        isCompared: partner() !== null,
      };
      if (this.measured() && this.attached()) void this.painter.tell((to) => to.setLook(look));
    });
    effect(() => this.measured() && this.describeViewport());

    afterRenderEffect(() => {
      this.painter.attach(this.canvas().nativeElement);
      this.attached.set(++canvases);
    });
    afterNextRender(() => {
      this.pointing.board = this.surface().nativeElement;
      this.watchSize(this.surface().nativeElement);
    });
  }

  private describeViewport(): void {
    const { settings, pointing } = this;
    const cellPixels = 2 ** this.camera.camera().zoom;
    const hasTwoStates = this.simulation.ruleAndEdges().rule.states === 2;
    const viewport = {
      region: this.region(),
      canvas: this.attached(),
      ages: settings.get('ages'),
      counts: settings.get('neighbourCounts') && cellPixels >= COUNTS_FROM_PIXELS,
      fates: settings.get('fates') && cellPixels >= FATES_FROM_PIXELS,
      trails: settings.get('trails') && hasTwoStates,
      envelope: settings.get('envelope') && hasTwoStates,
      ghostAt: this.editing.ghostAt(),
      inspect: settings.get('inspector') || pointing.byKeyboard() ? pointing.cell() : null,
      bounds: (settings.get('autoFit') || this.camera.widens()) && this.isActive(),
    };
    untracked(() => this.simulation.client.look(viewport));
  }

  /** One canvas pixel for each device pixel keeps cells sharp. */
  private watchSize(surface: HTMLElement): void {
    const observer = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
      const exact = devicePixelContentBoxSize?.[0];
      const pixels = (css: number, device?: number): number => {
        const scaled = css * devicePixelRatio;
        // Under an emulated pixel ratio, the browser's count is of the real screen's pixels.
        return Math.max(1, device && Math.abs(device - scaled) <= 1 ? device : Math.round(scaled));
      };
      this.camera.resize(
        pixels(contentRect.width, exact?.inlineSize),
        pixels(contentRect.height, exact?.blockSize),
        devicePixelRatio,
      );
      this.measured.set(true);
    });
    const exactly = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    observer.observe(surface, { box: exactly ? 'device-pixel-content-box' : 'content-box' });
    this.destroyed.onDestroy(() => observer.disconnect());
  }
}
