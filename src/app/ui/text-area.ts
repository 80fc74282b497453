import { CdkTextareaAutosize } from '@angular/cdk/text-field';
import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';
import { MatFormField, MatHint, MatLabel } from '@angular/material/form-field';
import { MatInput } from '@angular/material/input';

/** A labelled field for several lines, which grows with its text. */
@Component({
  selector: 'lw-text-area',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CdkTextareaAutosize, MatFormField, MatHint, MatInput, MatLabel],
  template: `
    <mat-form-field appearance="outline" subscriptSizing="dynamic">
      <mat-label>{{ label() }}</mat-label>
      <textarea
        #box
        matInput
        cdkTextareaAutosize
        cdkAutosizeMaxRows="8"
        [cdkAutosizeMinRows]="rows()"
        [class.code]="code()"
        [spellcheck]="!code()"
        [value]="value()"
        (input)="value.set(box.value)"
      ></textarea>
      @if (hint()) {
        <mat-hint>{{ hint() }}</mat-hint>
      }
    </mat-form-field>
  `,
  styles: `
    :host,
    mat-form-field {
      display: block;
    }
    textarea.code.code {
      font:
        13px / 20px ui-monospace,
        monospace;
      letter-spacing: 0;
    }
  `,
})
export class TextArea {
  readonly label = input.required<string>();
  readonly value = model.required<string>();
  readonly hint = input('');
  readonly rows = input(1);
  readonly code = input(false);
}
