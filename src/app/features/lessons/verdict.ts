import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  input,
} from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import type { Feedback } from '../../../workers/protocol/lessons';

/** What a check has found. */
@Component({
  selector: 'lw-task-verdict',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatIcon],
  host: { role: 'status', 'data-testid': 'task-verdict' },
  template: `
    @if (of(); as feedback) {
      <p [class.right]="feedback.isRight">
        <mat-icon [svgIcon]="feedback.isRight ? 'check' : 'close'" />
        <span>{{ feedback.isRight ? 'Right.' : 'Not yet.' }} {{ feedback.text }}</span>
      </p>
    }
  `,
  styles: `
    p {
      display: flex;
      gap: 8px;
      margin: 0;
      padding: 8px 12px 8px 8px;
      border-radius: 12px;
      background: var(--mat-sys-error-container);
      color: var(--mat-sys-on-error-container);
      overflow-wrap: anywhere;
    }
    .right {
      background: light-dark(#d4f1da, #14401f);
      color: light-dark(#0b4a1c, #bdeec8);
    }
    span {
      align-self: center;
    }
  `,
})
export class Verdict {
  readonly of = input.required<Feedback | null>();
  readonly hasDetails = input(false);

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    // On a small card, what is wrong goes to the top, so that the reasons show under it.
    afterRenderEffect(
      () => this.of() && host.scrollIntoView({ block: this.hasDetails() ? 'start' : 'nearest' }),
    );
  }
}
