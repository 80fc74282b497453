import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import type { Point, Rect } from '../../life/patterns/geometry';
import { cellSize, toPixel, type View } from '../../life/view/camera';
import { Editing } from './editing';
import { Settings } from '../core/settings/settings';
import { Simulation } from './simulation';
import { CameraStore } from './camera-store';
import { Labels } from './labels';
import { BoardNotes } from './notes';
import { Pointing } from './pointing';
import { ShipLane } from './ship-lane';

/** SVG draws nothing at coordinates far beyond the screen. */
const FARTHEST = 20_000;
const MIN_CURSOR_PIXELS = 6;

/** An SVG path around some cells, in CSS pixels, at least `least` pixels wide and high. */
function outline(view: View, rect: Rect, least = 1): string {
  const near = (pixels: number): number =>
    Math.max(-FARTHEST, Math.min(FARTHEST, pixels / view.pixelRatio));
  const size = cellSize(view);
  const corner = (right: boolean, below: boolean): string => {
    const y = below ? rect.y + rect.height - 1n : rect.y;
    const pixel = toPixel(view, { x: right ? rect.x + rect.width : rect.x, y });
    const growth = (cells: bigint, after: boolean): number =>
      (after ? 0.5 : -0.5) * Math.max(0, least * view.pixelRatio - Number(cells) * size);
    const down = pixel.y + (below ? size : 0) + growth(rect.height, below);
    return `${near(pixel.x + growth(rect.width, right))} ${near(down)}`;
  };
  return `M${corner(false, false)}L${corner(true, false)} ${corner(true, true)} ${corner(false, true)}z`;
}

const cellRect = ({ x, y }: Point): Rect => ({ x, y, width: 1n, height: 1n });

/** What is drawn over the canvas: selection, cursor, inspected neighbours, a ship's lane and labels. */
@Component({
  selector: 'lw-outlines',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Labels, ShipLane],
  template: `
    @defer (when editing.pasting() || selection()) {
      <lw-ship-lane />
    }
    <svg class="board-layer" aria-hidden="true">
      @if (selection(); as path) {
        <path class="selection" data-testid="selection" [attr.d]="path" />
      }
      @if (neighbours(); as path) {
        <path class="halo thin" [attr.d]="path" />
        <path class="neighbours" data-testid="neighbours" [attr.d]="path" />
      }
      @if (cursor(); as path) {
        <path class="halo" [attr.d]="path" />
        <path class="cursor" data-testid="cursor" [attr.d]="path" />
      }
    </svg>
    @defer (when labels().length) {
      <lw-labels />
    }
  `,
  styles: `
    svg {
      fill: none;
      stroke: var(--mat-sys-tertiary);
    }
    .selection {
      fill: color-mix(in srgb, var(--mat-sys-primary) 14%, transparent);
      stroke: var(--mat-sys-primary);
      stroke-width: 1.5;
      stroke-dasharray: 5 3;
    }
    .halo {
      stroke: var(--mat-sys-surface);
      stroke-width: 5;
    }
    .thin {
      stroke-width: 3;
    }
    .neighbours {
      stroke-width: 1.5;
    }
    .cursor {
      stroke-width: 3;
    }
    @media (forced-colors: active) {
      .halo {
        stroke: Canvas;
      }
      .selection,
      .neighbours,
      .cursor {
        stroke: Highlight;
      }
    }
  `,
})
export class Outlines {
  private readonly view = inject(CameraStore).view;
  protected readonly editing = inject(Editing);
  private readonly pointing = inject(Pointing);
  private readonly simulation = inject(Simulation);
  protected readonly labels = inject(BoardNotes).labels;
  private readonly inspecting = inject(Settings).watch('inspector');

  protected readonly selection = computed(() => {
    const rect = this.editing.selection();
    return rect && outline(this.view(), rect);
  });

  protected readonly cursor = computed(() => {
    const cell = this.pointing.cell();
    const shown =
      cell && (this.pointing.byKeyboard() || this.inspecting()) && this.editing.isOnBoard(cell);
    return shown ? outline(this.view(), cellRect(cell), MIN_CURSOR_PIXELS) : '';
  });

  protected readonly neighbours = computed(() => {
    const cells = this.inspecting() ? this.simulation.status()?.inspection?.neighbours : undefined;
    return cells?.map((cell) => outline(this.view(), cellRect(cell))).join('');
  });
}
