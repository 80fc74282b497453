import { ChangeDetectionStrategy, Component, computed, input, output, signal } from '@angular/core';
import type { SweepPoint, TrialResult } from '../../../life/sweep/report';
import { percent, Scale } from './scale';

/** In the units of the SVG, which is scaled to its panel. */
const FRAME = { width: 348, height: 250, left: 56, right: 332, top: 10, bottom: 210 };
const SNAP_DISTANCE = 24;

/** Each trial as a dot, the means as a line, and a band of one standard deviation about it. */
@Component({
  selector: 'lw-sweep-plot',
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './sweep-plot.html',
  styleUrl: './sweep-plot.scss',
})
export class SweepPlot {
  readonly densities = input.required<readonly number[]>();
  readonly results = input.required<readonly TrialResult[]>();
  readonly points = input.required<readonly SweepPoint[]>();
  readonly chosen = input.required<TrialResult | undefined>();
  readonly clicked = output<TrialResult>();
  protected readonly frame = FRAME;
  protected readonly percent = percent;
  protected readonly hovered = signal<TrialResult | undefined>(undefined);

  protected readonly across = computed(() => {
    const densities = this.densities();
    return new Scale(densities[0], densities[densities.length - 1], FRAME.left, FRAME.right);
  });
  protected readonly up = computed(() => {
    const tops = this.points().map(({ max, mean, deviation }) =>
      Math.max(max, mean + (deviation ?? 0)),
    );
    return new Scale(0, Math.min(1, Math.max(0, ...tops)), FRAME.bottom, FRAME.top);
  });

  /** One path of strokes with no length and round ends, since thousands of circles would be slow. */
  protected readonly dots = computed(() =>
    this.results()
      .map(({ density, finalDensity }) => `M${this.place(density, finalDensity)}h0`)
      .join(''),
  );
  protected readonly line = computed(() => this.along(0).join(' '));
  protected readonly band = computed(() =>
    [...this.along(1), ...this.along(-1).reverse()].join(' '),
  );

  protected nearest(svg: Element, { clientX, clientY }: MouseEvent): TrialResult | undefined {
    const box = svg.getBoundingClientRect();
    const x = ((clientX - box.left) * FRAME.width) / box.width;
    const y = ((clientY - box.top) * FRAME.height) / box.height;
    let nearest: TrialResult | undefined;
    let least = SNAP_DISTANCE;
    for (const result of this.results()) {
      const distance = Math.hypot(
        this.across().pixelOf(result.density) - x,
        this.up().pixelOf(result.finalDensity) - y,
      );
      if (distance >= least) continue;
      nearest = result;
      least = distance;
    }
    return nearest;
  }

  protected click(svg: Element, event: PointerEvent): void {
    const result = event.button === 0 && this.nearest(svg, event);
    if (result) this.clicked.emit(result);
  }

  private place(density: number, finalDensity: number): string {
    return `${this.across().pixelOf(density)},${this.up().pixelOf(finalDensity)}`;
  }

  private along(deviations: number): string[] {
    return this.points().map(({ density, mean, deviation }) =>
      this.place(density, Math.max(0, Math.min(1, mean + deviations * (deviation ?? 0)))),
    );
  }
}
