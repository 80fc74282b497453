import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  ElementRef,
  inject,
  output,
  signal,
} from '@angular/core';
import { mediaMatches } from '../ui/media';

/** Where a sheet comes to rest, in per cent of its room. A narrower one could not hold its fields. */
const STOPS = { upright: [25, 60, 100], sideways: [45, 60, 100] };
/** Let go below this share of the least stop, a sheet closes. */
const CLOSES_BELOW = 0.6;
/** A finger that moves less than this many pixels has tapped. */
const TAP_PIXELS = 6;

/** Resizes the sheet that it is in: by a drag, by a tap, or with the arrow keys. */
@Component({
  selector: 'lw-sheet-handle',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    role: 'separator',
    tabindex: '0',
    'aria-label': 'Panel size',
    '[attr.aria-orientation]': 'upright() ? "horizontal" : "vertical"',
    '[attr.aria-valuenow]': 'size()',
    '[class.upright]': 'upright()',
    '[class.covering]': 'size() === 100',
    '(pointerdown)': 'grab($event)',
    '(pointermove)': 'move($event)',
    '(pointerup)': 'drop()',
    '(pointercancel)': 'cancel()',
    '(keydown)': 'press($event)',
  },
  template: '',
  styles: `
    :host {
      position: absolute;
      z-index: 1;
      inset: 0 auto 0 0;
      width: 24px;
      outline-offset: -4px;
      cursor: ew-resize;
      touch-action: none;
    }
    :host::before {
      position: absolute;
      inset: calc(50% - 18px) auto calc(50% - 18px) 8px;
      border: 2px solid var(--mat-sys-outline);
      border-radius: 2px;
      content: '';
    }
    :host(.upright) {
      inset: 0 56px auto;
      width: auto;
      height: 44px;
      cursor: ns-resize;
    }
    :host(.upright)::before {
      inset: 6px calc(50% - 18px) auto;
    }
  `,
})
export class SheetHandle {
  readonly dismissed = output();
  protected readonly upright = mediaMatches('(max-width: 700px) and (orientation: portrait)');
  protected readonly size = signal(60);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  /** Holds the board and the sheet, and shares itself out by `--sheet`. */
  private room?: HTMLElement | null;
  private drag?: { from: number; size: number; hasMoved: boolean };

  constructor() {
    afterNextRender(() => {
      this.room = this.host.parentElement?.parentElement;
      this.size.set(parseFloat(getComputedStyle(this.host).getPropertyValue('--sheet')));
    });
    inject(DestroyRef).onDestroy(() => this.room?.style.removeProperty('--sheet'));
  }

  protected grab(event: PointerEvent): void {
    this.host.setPointerCapture(event.pointerId);
    this.drag = { from: this.placeOf(event), size: this.size(), hasMoved: false };
  }

  protected move(event: PointerEvent): void {
    const { drag, room } = this;
    if (!drag || !room) return;
    const pixels = drag.from - this.placeOf(event);
    drag.hasMoved ||= Math.abs(pixels) > TAP_PIXELS;
    const length = this.upright() ? room.clientHeight : room.clientWidth;
    if (drag.hasMoved) this.resize(drag.size + (100 * pixels) / length);
  }

  protected drop(): void {
    const { drag, stops } = this;
    const size = this.size();
    this.drag = undefined;
    if (!drag) return;
    if (!drag.hasMoved) return this.resize(stops.find((stop) => stop > size) ?? stops[0]);
    if (size < CLOSES_BELOW * stops[0]) return this.dismissed.emit();
    this.resize(stops.reduce((a, b) => (Math.abs(a - size) < Math.abs(b - size) ? a : b)));
  }

  protected cancel(): void {
    if (this.drag) this.resize(this.drag.size);
    this.drag = undefined;
  }

  protected press(event: KeyboardEvent): void {
    if (!event.key.startsWith('Arrow')) return;
    event.preventDefault();
    event.stopPropagation();
    const size = this.size();
    const next = /Up|Left/.test(event.key)
      ? this.stops.find((stop) => stop > size)
      : this.stops.findLast((stop) => stop < size);
    this.resize(next ?? size);
  }

  private get stops(): number[] {
    return STOPS[this.upright() ? 'upright' : 'sideways'];
  }

  private placeOf({ clientX, clientY }: PointerEvent): number {
    return this.upright() ? clientY : clientX;
  }

  private resize(size: number): void {
    this.size.set(Math.max(0, Math.min(100, size)));
    this.room?.style.setProperty('--sheet', `${this.size()}%`);
  }
}
