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
    @for (share of status()?.editedAt; track $index) {
      <i data-testid="edit-mark" [style.--share]="share"></i>
    }
  `,
  styles: `
    input[type='range']:enabled:not(:hover, :focus-visible) {
      --handle: var(--mat-sys-on-surface-variant);
    }
    // The handle's middle stays 7 pixels from each end.
    i {
      position: absolute;
      bottom: 6px;
      left: calc(6px + var(--share) * (100% - 14px));
      height: 12px;
      border-left: 3px solid var(--mat-sys-tertiary);
      border-radius: 2px;
      pointer-events: none;
    }
  `,
})
export class TimelineSlider {
  private readonly simulation = inject(Simulation);
  protected readonly status = this.simulation.status;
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
