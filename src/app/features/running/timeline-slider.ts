import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { min, shortCount } from '../../../life/common/integers';
import { Simulation } from '../../board/simulation';

/** A longer run has more than one generation to each stop of the slider. */
const MAX_STOPS = 100_000n;

@Component({
  selector: 'lw-timeline',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @let time = timeline();
    <span class="quiet" data-testid="timeline-start">{{ shortCount(time.earliest) }}</span>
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
    <span class="quiet end">{{ shortCount(time.latest) }}</span>
  `,
  styles: `
    :host {
      display: flex;
      align-items: center;
      gap: 8px;
      font-variant-numeric: tabular-nums;
      white-space: nowrap;
    }
    input {
      flex: 1;
      width: 0;
    }
    .end {
      min-width: 3em;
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

  protected scrub(stop: string): void {
    const { earliest, span, stops } = this.timeline();
    void this.simulation.execute({
      type: 'go-to',
      generation: earliest + (BigInt(stop) * span) / BigInt(stops),
    });
  }
}
