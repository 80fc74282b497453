import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { min, shortCount } from '../../../life/common/integers';
import { Simulation } from '../../board/simulation';

/** A longer run has more than one generation to each stop of the slider. */
const MAX_STOPS = 100_000n;

@Component({
  selector: 'lw-timeline',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'labelled-slider' },
  template: `
    @let time = timeline();
    <span aria-hidden="true">Timeline</span>
    <span
      ><span data-testid="timeline-start">{{ shortCount(time.earliest) }}</span> to
      {{ shortCount(time.latest) }}</span
    >
    <input
      #slider
      type="range"
      aria-label="Timeline"
      [max]="time.stops"
      [value]="time.stop"
      [disabled]="!time.stops"
      [attr.aria-valuetext]="paused() ? 'Generation ' + shortCount(time.generation) : 'Running'"
      (input)="scrub(slider.value)"
    />
    <svg aria-hidden="true" viewBox="0 0 1 1" preserveAspectRatio="none">
      <path data-testid="edit-mark" [attr.d]="marks()" />
    </svg>
  `,
  styles: `
    input[type='range']:enabled:not(:hover, :focus-visible) {
      --handle: var(--mat-sys-on-surface-variant);
    }
    // The handle's middle stays 7 pixels from each end.
    svg {
      position: absolute;
      bottom: 7.5px;
      left: 7px;
      overflow: visible;
      width: calc(100% - 14px);
      height: 9px;
      pointer-events: none;
    }
    path {
      stroke: var(--mat-sys-tertiary);
      stroke-linecap: round;
      stroke-width: 3px;
      vector-effect: non-scaling-stroke;
    }
  `,
})
export class TimelineSlider {
  private readonly simulation = inject(Simulation);
  protected readonly paused = this.simulation.paused;
  protected readonly shortCount = shortCount;

  protected readonly timeline = computed(() => {
    const { earliest = 0n, latest = 0n, generation = 0n } = this.simulation.status() ?? {};
    const span = latest - earliest;
    const stops = min(span, MAX_STOPS);
    const stop = span && ((generation - earliest) * stops + span / 2n) / span;
    return { earliest, latest, generation, span, stops: Number(stops), stop: Number(stop) };
  });

  /** A run moves all of these in every frame, and one path costs the page less than many elements. */
  protected readonly marks = computed(() =>
    (this.simulation.status()?.editedAt ?? []).map((share) => `M${share} 0v1`).join(''),
  );

  protected scrub(stop: string): void {
    const { earliest, span, stops } = this.timeline();
    void this.simulation.execute({
      type: 'go-to',
      generation: earliest + (BigInt(stop) * span) / BigInt(stops),
    });
  }
}
