import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { EdgeKind } from '../../../life/rules/edges';

export type Shape = EdgeKind | 'unbounded';

/**
 * Edges with the same number of arrowheads are joined, with the arrows lined up. For the top, right,
 * bottom and left edge: how many heads, and the way they point, in degrees clockwise from the right.
 */
// prettier-ignore
const ARROWS: Partial<Record<Shape, [number, number][]>> = {
  torus: [[1, 0], [2, 90], [1, 0], [2, 90]],
  klein: [[1, 0], [2, 90], [1, 180], [2, 90]],
  cross: [[1, 0], [2, 90], [1, 180], [2, 270]],
  sphere: [[1, 0], [2, 90], [2, 0], [1, 90]],
};
const MIDDLES = ['24 6', '42 24', '24 42', '6 24'];

@Component({
  selector: 'lw-edge-picture',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <svg viewBox="0 0 48 48" width="48" height="48" aria-hidden="true">
      @if (shape() === 'unbounded') {
        <path stroke-dasharray="2 3" d="M0 14h48M0 24h48M0 34h48M14 0v48M24 0v48M34 0v48" />
      } @else {
        <rect
          x="6"
          y="6"
          width="36"
          height="36"
          [attr.stroke-width]="shape() === 'dead' ? 4 : 1.5"
        />
      }
      @for (arrow of arrows(); track $index) {
        <path stroke-width="2" [attr.d]="arrow.path" [attr.transform]="arrow.transform" />
      }
    </svg>
  `,
  styles: `
    svg {
      display: block;
      fill: none;
      stroke: currentColor;
      stroke-linejoin: round;
    }
  `,
})
export class EdgePicture {
  readonly shape = input.required<Shape>();
  protected readonly arrows = computed(() =>
    (ARROWS[this.shape()] ?? []).map(([heads, degrees], side) => ({
      path: heads === 1 ? 'M-2-4l4 4-4 4' : 'M-5-4l4 4-4 4M1-4l4 4-4 4',
      transform: `translate(${MIDDLES[side]}) rotate(${degrees})`,
    })),
  );
}
