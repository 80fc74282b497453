import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';
import { MatFormField, MatHint, MatLabel } from '@angular/material/form-field';
import { MatInput } from '@angular/material/input';

/** A labelled text field. Numbers are text too, so that a wrong one can be quoted back. */
@Component({
  selector: 'lw-field',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatFormField, MatHint, MatInput, MatLabel],
  template: `
    <mat-form-field appearance="outline" subscriptSizing="dynamic">
      <mat-label>{{ label() }}</mat-label>
      <input
        #box
        matInput
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        [attr.inputmode]="numeric() ? 'numeric' : null"
        [attr.data-initial-focus]="focused() ? '' : null"
        [readonly]="locked()"
        [value]="value()"
        (input)="value.set(box.value)"
        (focus)="box.select()"
      />
      @if (hint()) {
        <mat-hint>{{ hint() }}</mat-hint>
      }
    </mat-form-field>
  `,
  styles: `
    :host {
      display: block;
      min-width: 0;
    }
    :host-context(.row) {
      flex: 1 1 90px;
      align-self: start;
    }
    mat-form-field {
      width: 100%;
    }
    mat-hint {
      overflow-wrap: anywhere;
    }
  `,
})
export class Field {
  readonly label = input.required<string>();
  readonly value = model.required<string>();
  readonly hint = input('');
  readonly numeric = input(false);
  /** It takes the focus when its panel opens. */
  readonly focused = input(false);
  readonly locked = input(false);
}
