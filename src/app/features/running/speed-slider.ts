import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Simulation } from '../../board/simulation';
import { describeSpeed, speedIndex, SPEEDS } from './speeds';

@Component({
  selector: 'lw-speed-slider',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <input
      #slider
      type="range"
      aria-label="Speed"
      [max]="last"
      [value]="index()"
      [attr.aria-valuetext]="text()"
      (input)="choose(slider.valueAsNumber)"
    />
    <span aria-hidden="true">{{ text() }}</span>
  `,
  styles: `
    :host {
      display: flex;
      align-items: center;
      gap: 8px;
    }
    input {
      flex: 1;
      width: 0;
    }
    span {
      width: 7.5em;
      white-space: nowrap;
    }
    @media (max-width: 460px) {
      :host {
        flex-direction: column;
        align-items: stretch;
        gap: 0;
      }
      input {
        flex: none;
        width: 100%;
        height: 24px;
      }
      span {
        width: auto;
        font: var(--mat-sys-body-small);
        text-align: center;
      }
    }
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
