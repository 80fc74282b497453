import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal } from '@angular/core';
import { Settings } from '../settings/settings';
import { HIGHEST_EXPONENT } from '../settings/settings-format';
import { describeSpeed, leap, SPEEDS } from '../simulation/speeds';
import { DialogFrame } from '../ui/dialog-frame';
import { Field } from '../ui/field';
import { parsed, wholeNumber } from '../ui/parsing';

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogFrame, Field],
  template: `
    <lw-dialog heading="Speed" [problem]="exponent() ? chosen().problem : ''">
      @for (group of groups; track group.title) {
        <h3>{{ group.title }}</h3>
        <div class="row" role="group" [attr.aria-label]="group.title">
          @for (stop of group.stops; track $index) {
            <button
              type="button"
              class="choice"
              [attr.aria-pressed]="describe(stop) === current()"
              (click)="settings.change({ speed: stop })"
            >
              {{ describe(stop) }}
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
})
export class SpeedDialog {
  protected readonly settings = inject(Settings);
  protected readonly describe = describeSpeed;
  protected readonly groups = [
    { title: 'One generation at a time', stops: SPEEDS.filter(({ exponent }) => exponent === 0) },
    {
      title: 'In leaps, for regular patterns on the plane',
      stops: SPEEDS.filter(({ exponent }) => exponent > 0),
    },
  ];
  protected readonly current = computed(() => describeSpeed(this.settings.get('speed')));
  protected readonly exponent = linkedSignal(() =>
    String(this.settings.get('speed').exponent || ''),
  );
  protected readonly chosen = computed(() =>
    parsed(() => wholeNumber(this.exponent(), 'exponent n', 1, HIGHEST_EXPONENT)),
  );

  protected setLeap(text: string): void {
    this.exponent.set(text);
    const { value } = this.chosen();
    if (value) this.settings.change({ speed: leap(value) });
  }
}
