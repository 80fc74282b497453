import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Simulation } from '../../board/simulation';
import { describeSpeed, speedIndex, SPEEDS } from './speeds';

@Component({
  selector: 'lw-speed-slider',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'labelled-slider' },
  template: `
    <span aria-hidden="true">Speed</span>
    <span aria-hidden="true">{{ text() }}</span>
    <input
      #slider
      type="range"
      aria-label="Speed"
      [max]="last"
      [value]="index()"
      [attr.aria-valuetext]="text()"
      (input)="choose(slider.valueAsNumber)"
    />
  `,
})
export class SpeedSlider {
  private readonly simulation = inject(Simulation);
  protected readonly last = SPEEDS.length - 1;
  protected readonly index = computed(() => speedIndex(this.simulation.speed()));
  protected readonly text = computed(() => describeSpeed(this.simulation.speed()));

  protected choose(index: number): void {
    this.simulation.chooseSpeed(SPEEDS[index]);
  }
}
