import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  signal,
  untracked,
} from '@angular/core';
import { cellSize, toPixel } from '../../life/view/camera';
import { describeFlight, laneOf } from '../../life/view/lane';
import type { ShipPath } from '../../workers/protocol/session-api';
import { CameraStore } from './camera-store';
import { Editing } from './editing';
import { Simulation } from './simulation';

/** SVG loses precision at coordinates far beyond the screen. */
const FARTHEST = 1e6;
let lanes = 0;

/** The path of the spaceship that is being pasted, or is selected. */
@Component({
  selector: 'lw-ship-lane',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @if (lane(); as lane) {
      <svg class="board-layer" aria-hidden="true">
        <g [attr.transform]="lane.transform">
          <clipPath [id]="id"><path [attr.d]="lane.board" /></clipPath>
          <g [attr.clip-path]="'url(#' + id + ')'">
            <path class="band" data-testid="ship-path" [attr.d]="lane.band" />
            <path class="middle" [attr.d]="lane.middle" />
          </g>
        </g>
      </svg>
    }
    <span class="cdk-visually-hidden" aria-live="polite">{{ words() }}</span>
  `,
  styles: `
    .band {
      fill: var(--mat-sys-tertiary);
      opacity: 0.12;
    }
    .middle {
      fill: none;
      stroke: var(--mat-sys-tertiary);
      stroke-width: 1.5;
      stroke-dasharray: 2 6;
      stroke-linecap: round;
      vector-effect: non-scaling-stroke;
    }
  `,
})
export class ShipLane {
  private readonly simulation = inject(Simulation);
  private readonly editing = inject(Editing);
  private readonly view = inject(CameraStore).view;
  protected readonly id = `lane-${++lanes}`;
  private readonly path = signal<ShipPath | undefined>(undefined);
  /** Changes whenever the path may have. A ship on a running board has left its selection. */
  private readonly subject = computed(() => {
    const { hasGhost, selection, activity, sequence, revision } = this.simulation.status() ?? {};
    if (hasGhost) return `${sequence}`;
    return selection && activity === 'paused' ? `${sequence} ${revision}` : '';
  });
  private isAsking = false;

  protected readonly words = computed(() => {
    const path = this.path();
    return path ? describeFlight(path) : '';
  });

  protected readonly lane = computed(() => {
    const path = this.path();
    const ghostAt = this.editing.ghostAt();
    if (!path || path.ofGhost !== (ghostAt !== null)) return null;
    const from = { x: path.from.x + (ghostAt?.x ?? 0n), y: path.from.y + (ghostAt?.y ?? 0n) };
    const view = this.view();
    const size = cellSize(view);
    const corner = toPixel(view, from);
    const distance = Math.hypot(corner.x, corner.y) + view.width + view.height;
    if (!(distance < FARTHEST)) return null;
    const matrix = [
      size,
      0,
      view.offsetRows ? -size / 2 : 0,
      size,
      corner.x + size / 2,
      corner.y + size / 2,
    ];
    return {
      ...laneOf({ ...path, from }, this.simulation.ruleAndEdges().edges, (2 * distance) / size),
      transform: `matrix(${matrix.map((value) => value / view.pixelRatio).join(' ')})`,
    };
  });

  constructor() {
    effect(() => (this.subject() ? untracked(() => this.ask()) : this.path.set(undefined)));
  }

  /** One question at a time, so that a dragged selection piles none up. */
  private async ask(): Promise<void> {
    if (this.isAsking) return;
    this.isAsking = true;
    const subject = this.subject();
    const result = await this.simulation.client.query({ type: 'path' });
    this.isAsking = false;
    if (subject === this.subject()) this.path.set(result.ok ? result.value.path : undefined);
    else if (this.subject()) await this.ask();
  }
}
