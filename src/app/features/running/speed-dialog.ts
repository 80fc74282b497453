import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal } from '@angular/core';
import type { Speed } from '../../../workers/protocol/session-api';
import { Simulation } from '../../board/simulation';
import { MAX_EXPONENT } from '../../core/settings/settings-format';
import { describeSpeed, leap, SPEEDS } from './speeds';
import { DialogFrame } from '../../ui/dialog-frame';
import { Field } from '../../ui/field';
import { parsed, wholeNumber } from '../../core/parsing';

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogFrame, Field],
  template: `
    <lw-dialog heading="Speed" [problem]="exponent() ? chosen().problem : ''">
      @for (group of groups; track group.title) {
        <h3>{{ group.title }}</h3>
        <div class="stops" role="group" [attr.aria-label]="group.title">
          @for (stop of group.stops; track $index) {
            <button
              type="button"
              class="choice"
              [attr.aria-label]="describe(stop)"
              [attr.aria-pressed]="describe(stop) === current()"
              (click)="simulation.chooseSpeed(stop)"
            >
              {{ brief(stop) }}
            </button>
          }
        </div>
      }
      <lw-field
        label="Any other leap: n"
        hint="2ⁿ generations a frame"
        [numeric]="true"
        [value]="exponent()"
        (valueChange)="setLeap($event)"
      />
    </lw-dialog>
  `,
  styles: `
    .stops {
      display: grid;
      grid-template-columns: repeat(5, 1fr);
      gap: 8px;
    }
    .choice {
      padding-inline: 0;
    }
  `,
})
export default class SpeedDialog {
  protected readonly simulation = inject(Simulation);
  protected readonly describe = describeSpeed;
  protected readonly groups = [
    { title: 'Generations a second', stops: SPEEDS.filter(({ exponent }) => exponent === 0) },
    {
      title: 'Generations a frame, for regular patterns on the plane',
      stops: SPEEDS.filter(({ exponent }) => exponent > 0),
    },
  ];
  protected readonly current = computed(() => describeSpeed(this.simulation.speed()));
  protected readonly exponent = linkedSignal(() => String(this.simulation.speed().exponent || ''));
  protected readonly chosen = computed(() =>
    parsed(() => wholeNumber(this.exponent(), 'exponent n', 1, MAX_EXPONENT)),
  );

  /** The heading has the unit. */
  protected brief(stop: Speed): string {
    return describeSpeed(stop).split(' ')[0];
  }

  protected setLeap(text: string): void {
    this.exponent.set(text);
    const { value } = this.chosen();
    if (value) this.simulation.chooseSpeed(leap(value));
  }
}
