import { computed, Injectable, signal } from '@angular/core';
import { ORIGIN, type Point } from '../../life/patterns/geometry';

const samePoint = (a: Point | null, b: Point | null): boolean => a?.x === b?.x && a?.y === b?.y;

/** Which cell the person means: the one under the pointer, or under the keyboard's cursor. */
@Injectable({ providedIn: 'root' })
export class Pointing {
  readonly hovered = signal<Point | null>(null, { equal: samePoint });
  readonly cursor = signal<Point>(ORIGIN, { equal: samePoint });
  readonly byKeyboard = signal(false);
  readonly cell = computed(() => (this.byKeyboard() ? this.cursor() : this.hovered()), {
    equal: samePoint,
  });
  board?: HTMLElement;

  focusBoard(): void {
    this.board?.focus({ preventScroll: true });
  }
}
