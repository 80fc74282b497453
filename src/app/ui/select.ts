import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';
import { MatFormField, MatLabel } from '@angular/material/form-field';
import { MatInput } from '@angular/material/input';

/** A labelled choice among many options, as the browser's own list. */
@Component({
  selector: 'lw-select',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatFormField, MatInput, MatLabel],
  template: `
    <mat-form-field appearance="outline" subscriptSizing="dynamic">
      <mat-label>{{ label() }}</mat-label>
      <select #list matNativeControl (change)="value.set(options()[list.selectedIndex].value)">
        @for (option of options(); track option.value) {
          <option [value]="option.value" [selected]="option.value === value()">
            {{ option.label }}
          </option>
        }
      </select>
    </mat-form-field>
  `,
  styles: `
    :host {
      display: block;
      min-width: 0;
    }
    mat-form-field {
      width: 100%;
    }
    select {
      text-overflow: ellipsis;
    }
    option {
      background: var(--mat-sys-surface-container);
      color: var(--mat-sys-on-surface) !important;
    }
  `,
})
export class Select<Value extends string> {
  readonly label = input.required<string>();
  readonly options = input.required<readonly { readonly value: Value; readonly label: string }[]>();
  readonly value = model.required<Value>();
}
