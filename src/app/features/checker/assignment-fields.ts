import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatFormField, MatHint, MatLabel } from '@angular/material/form-field';
import { MatInput } from '@angular/material/input';
import type { CheckEdges } from '../../../workers/protocol/analysis';
import { Field } from '../../ui/field';
import { Draft } from './draft';

/** What a program is held to. */
@Component({
  selector: 'lw-assignment-fields',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Field, MatFormField, MatHint, MatInput, MatLabel],
  host: { class: 'stack' },
  template: `
    <div class="row options">
      <lw-field label="Rule" [(value)]="draft.rule" />
      <div class="row edges" role="group" aria-labelledby="check-edges">
        <span id="check-edges">Edges</span>
        @for (choice of edgeChoices; track choice) {
          <button
            type="button"
            class="choice"
            [attr.aria-pressed]="draft.edges() === choice.edges"
            (click)="draft.edges.set(choice.edges)"
          >
            {{ choice.label }}
          </button>
        }
      </div>
      <ng-content />
    </div>
    <details [open]="isOpenAtFirst">
      <summary>Starting board and generations</summary>
      <div class="row">
        <mat-form-field appearance="outline" subscriptSizing="dynamic">
          <mat-label>Starting board</mat-label>
          <textarea
            #box
            matInput
            rows="4"
            autocapitalize="off"
            spellcheck="false"
            [value]="draft.start()"
            (input)="draft.start.set(box.value)"
          ></textarea>
          <mat-hint>A grid or RLE. Empty allows any.</mat-hint>
        </mat-form-field>
        <lw-field
          label="Generations"
          hint="After the start. Empty allows any."
          [numeric]="true"
          [(value)]="draft.generations"
        />
      </div>
    </details>
  `,
  styles: `
    textarea.mat-mdc-input-element {
      font: 13px / 1.25 monospace;
      white-space: pre;
    }
    .options {
      gap: 16px 24px;
    }
    .options > lw-field {
      flex: 0 1 160px;
    }
    .edges {
      gap: 8px;
    }
    summary {
      width: fit-content;
      padding-block: 4px;
      color: var(--mat-sys-primary);
      font: var(--mat-sys-label-large);
      cursor: pointer;
    }
    /* A transition that starts in a closed box would never end. */
    details:not([open]) > .row {
      display: none;
    }
    details > .row {
      margin-top: 12px;
      row-gap: 16px;
    }
    details > .row > mat-form-field {
      flex: 4 1 260px;
    }
  `,
})
export class AssignmentFields {
  protected readonly draft = inject(Draft);
  protected readonly isOpenAtFirst = Boolean(this.draft.start() || this.draft.generations());
  protected readonly edgeChoices: readonly { label: string; edges?: CheckEdges }[] = [
    { label: 'Either' },
    { label: 'Dead', edges: 'dead' },
    { label: 'Wrapped', edges: 'wrap' },
  ];
}
