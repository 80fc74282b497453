import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MAT_DIALOG_DATA } from '@angular/material/dialog';
import { parseCount } from '../../../life/common/integers';
import { isUnbounded } from '../../../life/rules/edges';
import { Simulation } from '../../board/simulation';
import { CommandForm } from '../../board/command-form';
import { DialogFrame } from '../../ui/dialog-frame';
import { Field } from '../../ui/field';
import { parsed } from '../../core/parsing';

/** Even a small board takes minutes to get this far. */
const FAR = 10n ** 8n;

const WORDS = {
  'run-for': {
    heading: 'Run for',
    label: 'Generations',
    confirm: 'Run',
    text: 'Runs at the speed that you have set, and stops exactly.',
  },
  'go-to': {
    heading: 'Go to',
    label: 'Generation',
    confirm: 'Go',
    text: 'Goes forwards or backwards as fast as it can. You can cancel on the way.',
  },
};

/** Asks how many generations to run for, or which to go to. */
@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogFrame, Field],
  template: `
    <lw-dialog
      [heading]="words.heading"
      [confirm]="words.confirm"
      [problem]="count().problem || form.refusal()"
      (confirmed)="go()"
    >
      <p>{{ words.text }}</p>
      <lw-field [label]="words.label" hint="Such as 1000, 2^20 or 10^30" [(value)]="text" />
      @if (tooFar()) {
        <p class="callout" role="status">
          A board with edges leaps only once all of it repeats. If it never settles, this may never
          arrive.
        </p>
      }
    </lw-dialog>
  `,
})
export default class CountDialog {
  private readonly type = inject<keyof typeof WORDS>(MAT_DIALOG_DATA);
  protected readonly words = WORDS[this.type];
  protected readonly form = new CommandForm();
  protected readonly text = signal(
    this.type === 'run-for' ? '100' : String(inject(Simulation).status()?.generation),
  );
  protected readonly count = computed(() => parsed(() => parseCount(this.text())));
  private readonly canLeap = isUnbounded(inject(Simulation).ruleAndEdges().edges);
  protected readonly tooFar = computed(() => !this.canLeap && (this.count().value ?? 0n) >= FAR);

  protected go(): void {
    const { value } = this.count();
    const { type } = this;
    if (value === undefined) return;
    void this.form.submit(
      type === 'go-to' ? { type, generation: value } : { type, generations: value },
    );
  }
}
