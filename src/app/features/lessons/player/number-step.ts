import { ChangeDetectionStrategy, Component, input, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import type { Feedback } from '../../../../workers/protocol/lessons';
import { parsed, wholeNumber } from '../../../core/parsing';
import { Field } from '../../../ui/field';
import { Verdict } from '../verdict';
import { StepTask } from './step-task';

@Component({
  selector: 'lw-number-step',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Field, MatButton, Verdict],
  template: `
    <form novalidate (submit)="$event.preventDefault(); check()">
      <div class="row">
        <lw-field
          label="Your answer"
          [numeric]="true"
          [value]="typed()"
          (valueChange)="type($event)"
        />
        <button matButton="filled" type="submit">Check</button>
      </div>
    </form>
    <lw-task-verdict [of]="feedback()" />
  `,
  styleUrl: '../task.scss',
  styles: `
    form .row {
      gap: 12px;
      padding-top: 4px;
    }
  `,
})
export class NumberStep extends StepTask {
  readonly answer = input.required<number>();
  protected readonly typed = signal(this.before.answer ?? '');
  protected readonly feedback = signal<Feedback | null>(null);

  protected type(text: string): void {
    this.typed.set(text);
    this.feedback.set(null);
    this.player.note(this.visit, { answer: text.slice(0, 100) });
  }

  protected check(): void {
    const { value } = parsed(() => wholeNumber(this.typed(), 'answer', 0, Number.MAX_SAFE_INTEGER));
    const isRight = value === this.answer();
    const verdict = `It is ${isRight ? '' : 'not '}${this.typed().trim()}.`;
    this.feedback.set({
      isRight,
      text: value === undefined ? 'Answer with a whole number, in digits.' : verdict,
    });
    if (isRight) this.succeed();
  }
}
