import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  ElementRef,
  inject,
} from '@angular/core';
import type { Point } from '../../../../life/patterns/geometry';
import { cellSize, toPixel } from '../../../../life/view/camera';
import { Board } from '../../../board/board';
import { Round } from './round';

/** In CSS pixels. A mark on a smaller cell is drawn this large, so that it shows. */
const MIN_MARK = 8;

/** The guesses and the wrong cells, drawn over the board. */
@Component({
  selector: 'lw-guess-marks',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <svg class="board-layer" aria-hidden="true">
      @for (guess of guesses(); track $index) {
        <g data-testid="guess" [attr.transform]="guess.transform">
          @if (guess.state === 0) {
            <path class="halo" d="M-22-22 22 22M22-22-22 22" />
            <path class="cross" d="M-22-22 22 22M22-22-22 22" />
          } @else {
            <circle r="28" />
            @if (guess.state > 1) {
              <text>{{ guess.state }}</text>
            }
          }
        </g>
      }
      @for (cell of wrong(); track $index) {
        <rect
          data-testid="wrong-cell"
          x="-45"
          y="-45"
          width="90"
          height="90"
          rx="6"
          [attr.transform]="cell.transform"
        />
      }
    </svg>
  `,
  styles: `
    svg {
      fill: none;
      stroke-linecap: round;
    }
    circle {
      fill: var(--mat-sys-primary);
      fill-opacity: 0.3;
      stroke: var(--mat-sys-primary);
      stroke-width: 8;
    }
    .halo {
      stroke: var(--mat-sys-on-surface);
      stroke-width: 17;
    }
    .cross {
      stroke: var(--mat-sys-surface);
      stroke-width: 11;
    }
    text {
      fill: var(--mat-sys-on-surface);
      font-size: 34px;
      text-anchor: middle;
      dominant-baseline: central;
    }
    rect {
      stroke: light-dark(#e5281b, #ff5449);
      stroke-width: 9;
    }
  `,
})
export class GuessMarks {
  private readonly board = inject(Board);
  private readonly round = inject(Round);
  protected readonly guesses = computed(() => this.placed(this.round.guesses()));
  protected readonly wrong = computed(() => this.placed(this.round.wrong()));

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    // The board's element comes with its size.
    const hasSize = computed(() => this.board.camera.view().width > 0);
    afterRenderEffect({ read: () => hasSize() && this.board.pointing.board?.append(host) });
    inject(DestroyRef).onDestroy(() => host.remove());
  }

  /** Those in view, each with the transform for a shape of 100 × 100 around the origin. */
  private placed<Mark extends Point>(marks: readonly Mark[]): (Mark & { transform: string })[] {
    const { camera } = this.board;
    const view = camera.view();
    const size = cellSize(view) / view.pixelRatio;
    return marks
      .filter(({ x, y }) => camera.overlaps({ x, y, width: 1n, height: 1n }))
      .map((mark) => {
        const { x, y } = toPixel(view, mark);
        const middle = [x, y].map((pixel) => pixel / view.pixelRatio + size / 2).join(' ');
        return {
          ...mark,
          transform: `translate(${middle}) scale(${Math.max(size, MIN_MARK) / 100})`,
        };
      });
  }
}
