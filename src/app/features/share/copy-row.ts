import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Field } from '../../ui/field';

export interface Copy {
  readonly label: string;
  readonly text: string;
}

/** A text to take away, with its Copy button. */
@Component({
  selector: 'lw-copy-row',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Field, MatButton],
  host: { class: 'row' },
  template: `
    <lw-field [label]="label()" [hint]="hint()" [value]="text()" [locked]="true" />
    <button
      matButton="tonal"
      type="button"
      [attr.aria-label]="'Copy ' + label()"
      [disabled]="blocked()"
      (click)="copied.emit({ label: label(), text: text() })"
    >
      Copy
    </button>
  `,
  styles: `
    button {
      align-self: start;
      margin-top: 4px;
    }
  `,
})
export class CopyRow {
  readonly label = input.required<string>();
  readonly hint = input.required<string>();
  readonly text = input.required<string>();
  readonly blocked = input(false);
  readonly copied = output<Copy>();
}
