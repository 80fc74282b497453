import { Directive, effect, ElementRef, inject } from '@angular/core';
import { toCell, type Pixel } from '../../life/view/camera';
import { CameraStore } from './camera-store';
import { Gestures, type Gesture, type Spot } from './gestures';
import { Pointing } from './pointing';
import { Simulation } from './simulation';

/** A finger waits this long for a second one before it starts to draw. */
const SECOND_FINGER_MS = 70;
/** How far the wheel turns to double the zoom, by `deltaMode`: pixels, lines, pages. */
const WHEEL_PER_DOUBLING = [240, 7, 1];

const distance = (a: Pixel, b: Pixel): number => Math.hypot(a.x - b.x, a.y - b.y);
const middle = (a: Pixel, b: Pixel): Pixel => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** Turns mouse, pen, fingers and wheel into gestures and camera moves. */
@Directive({
  selector: '[lwPointerInput]',
  host: {
    '(pointerdown)': 'down($event)',
    '(pointermove)': 'move($event)',
    '(pointerup)': 'up($event)',
    '(pointercancel)': 'up($event)',
    '(lostpointercapture)': 'up($event)',
    '(pointerleave)': 'leave($event)',
    // A tap may open a dialog, which would get the click that the browser makes of that tap.
    '(touchend)': '$event.cancelable ? $event.preventDefault() : null',
    '(wheel)': 'wheel($event)',
    '(contextmenu)': '$event.preventDefault()',
    '(keydown.escape)': 'escape($event)',
  },
})
export class PointerInput {
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly camera = inject(CameraStore);
  private readonly gestures = inject(Gestures);
  private readonly pointing = inject(Pointing);
  private readonly status = inject(Simulation).status;
  private readonly pointers = new Map<number, Pixel>();
  private gesture?: Gesture;
  private waiting?: { timer: ReturnType<typeof setTimeout>; spots: Spot[] };
  private hoveredPixel?: Pixel;

  constructor() {
    // The board can move under a pointer that rests.
    effect(() => {
      const view = this.camera.view();
      if (this.hoveredPixel) this.pointing.hovered.set(toCell(view, this.hoveredPixel));
    });
  }

  protected down(event: PointerEvent): void {
    event.preventDefault();
    // Until the first frame there is no board to aim at.
    if (!this.status()) return;
    this.host.setPointerCapture(event.pointerId);
    this.pointing.focusBoard();
    const spot = this.point(event);
    this.pointing.moveCursor(spot.cell);
    this.pointers.set(event.pointerId, spot.pixel);
    if (this.pointers.size > 1) this.cancel();
    else if (event.button !== 0) this.gesture = this.gestures.pan(spot);
    else if (event.pointerType !== 'touch') this.gesture = this.gestures.begin(spot);
    else
      this.waiting = {
        timer: setTimeout(() => this.stopWaiting(), SECOND_FINGER_MS),
        spots: [spot],
      };
  }

  protected move(event: PointerEvent): void {
    const before = this.pointers.get(event.pointerId);
    const spot = this.point(event);
    if (!before || distance(before, spot.pixel) === 0) return;
    this.pointers.set(event.pointerId, spot.pixel);
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) return this.pinch(other, before, spot.pixel);
    // The browser merges the moves of one frame, and a curve needs them all.
    const merged = event.getCoalescedEvents?.() ?? [];
    for (const each of merged.length > 1 ? merged.map((move) => this.spotOf(move)) : [spot]) {
      this.waiting?.spots.push(each);
      this.gesture?.move(each);
    }
  }

  protected up(event: PointerEvent): void {
    if (!this.pointers.delete(event.pointerId)) return;
    if (event.type === 'pointercancel') return this.cancel();
    this.stopWaiting();
    this.gesture?.end();
    this.gesture = undefined;
  }

  protected leave(event: PointerEvent): void {
    // A lifted finger leaves too, but its cell is still the one meant.
    if (event.pointerType !== 'touch') this.pointing.hovered.set(null);
    this.hoveredPixel = undefined;
  }

  protected wheel(event: WheelEvent): void {
    event.preventDefault();
    // A pinch on a touchpad arrives as small turns of the wheel with Ctrl.
    const steps = (-event.deltaY / WHEEL_PER_DOUBLING[event.deltaMode]) * (event.ctrlKey ? 3 : 1);
    this.camera.zoomBy(Math.max(-2, Math.min(2, steps)), this.spotOf(event).pixel);
    this.point(event);
  }

  /** Escape takes back the gesture under way, and nothing besides. */
  protected escape(event: Event): void {
    if (this.gesture) event.preventDefault();
    this.cancel();
  }

  private cancel(): void {
    clearTimeout(this.waiting?.timer);
    this.gesture?.cancel();
    this.gesture = this.waiting = undefined;
  }

  private stopWaiting(): void {
    if (!this.waiting) return;
    const [first, ...rest] = this.waiting.spots;
    clearTimeout(this.waiting.timer);
    this.waiting = undefined;
    this.gesture = this.gestures.begin(first);
    for (const spot of rest) this.gesture.move(spot);
  }

  private pinch(still: Pixel, from: Pixel, to: Pixel): void {
    const before = middle(still, from);
    const after = middle(still, to);
    this.camera.pan({ x: before.x - after.x, y: before.y - after.y });
    this.camera.zoomBy(Math.log2((distance(still, to) || 1) / (distance(still, from) || 1)), after);
  }

  private point(event: MouseEvent): Spot {
    const spot = this.spotOf(event);
    this.hoveredPixel = spot.pixel;
    this.pointing.hovered.set(spot.cell);
    this.pointing.byKeyboard.set(false);
    this.pointing.movedByPage = true;
    return spot;
  }

  private spotOf({ clientX, clientY, target }: MouseEvent): Spot {
    const view = this.camera.view();
    const { left, top } = this.host.getBoundingClientRect();
    const pixel = { x: (clientX - left) * view.pixelRatio, y: (clientY - top) * view.pixelRatio };
    const label = target instanceof HTMLElement ? target.dataset['label'] : undefined;
    return { pixel, cell: toCell(view, pixel), label: label ? Number(label) : undefined };
  }
}
