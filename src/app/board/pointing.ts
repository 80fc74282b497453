import { computed, Injectable, signal } from '@angular/core';
import { ORIGIN, type Point } from '../../life/patterns/geometry';

const samePoint = (a: Point | null, b: Point | null): boolean => a?.x === b?.x && a?.y === b?.y;

/** Which cell the person means: the one under the pointer, or under the keyboard's cursor. */
@Injectable()
export class Pointing {
  readonly hovered = signal<Point | null>(null, { equal: samePoint });
  readonly cursor = signal<Point>(ORIGIN, { equal: samePoint });
  readonly byKeyboard = signal(false);
  readonly cell = computed(() => (this.byKeyboard() ? this.cursor() : this.hovered()), {
    equal: samePoint,
  });
  /** The session moves the cursor for the keys. It has yet to hear where the page has put it. */
  movedByPage = true;
  board?: HTMLElement;

  moveCursor({ x, y }: Point): void {
    this.cursor.set({ x, y });
    this.movedByPage = true;
  }

  focusBoard(): void {
    this.board?.focus({ preventScroll: true });
  }
}
