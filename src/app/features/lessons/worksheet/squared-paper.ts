import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Squares } from '../../../../workers/protocol/lessons';

/** In millimetres: two boards fit side by side, with squares that a pencil can shade. */
const MAX_WIDTH = 80;
const MAX_SQUARE = 7;

@Component({
  selector: 'lw-squared-paper',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @let paper = of();
    <svg
      aria-hidden="true"
      [attr.viewBox]="'0 0 ' + paper.width + ' ' + paper.height"
      [style.width.mm]="width()"
    >
      @for (cell of isBlank() ? [] : paper.cells; track $index) {
        <rect
          width="1"
          height="1"
          [attr.x]="cell.x"
          [attr.y]="cell.y"
          [attr.fill]="cell.state > 1 ? '#ddd' : '#333'"
        />
        @if (cell.state > 1) {
          <text [attr.x]="cell.x + 0.5" [attr.y]="cell.y + 0.7">{{ cell.state }}</text>
        }
      }
      <path [attr.d]="lines()" />
    </svg>
  `,
  styles: `
    svg {
      display: block;
      overflow: visible;
    }
    path {
      stroke: #888;
      stroke-width: 0.6;
      vector-effect: non-scaling-stroke;
    }
    text {
      font-size: 0.55px;
      letter-spacing: 0;
      text-anchor: middle;
    }
  `,
})
export class SquaredPaper {
  readonly of = input.required<Squares>();
  readonly isBlank = input(false);

  protected readonly width = computed(() => {
    const { width, height } = this.of();
    return width * Math.min(MAX_SQUARE, MAX_WIDTH / Math.max(width, height));
  });

  protected readonly lines = computed(() => {
    const { width, height } = this.of();
    const down = Array.from({ length: width + 1 }, (_, x) => `M${x} 0v${height}`);
    const across = Array.from({ length: height + 1 }, (_, y) => `M0 ${y}h${width}`);
    return [...down, ...across].join('');
  });
}
