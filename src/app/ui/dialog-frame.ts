import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { MatButton } from '@angular/material/button';
import {
  MatDialogActions,
  MatDialogClose,
  MatDialogContent,
  MatDialogTitle,
} from '@angular/material/dialog';

/** A dialog's title, content and buttons. Enter in a field confirms it. */
@Component({
  selector: 'lw-dialog',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatButton, MatDialogActions, MatDialogClose, MatDialogContent, MatDialogTitle],
  template: `
    <form novalidate (submit)="$event.preventDefault(); confirmed.emit()">
      <h2 mat-dialog-title>{{ heading() }}</h2>
      <mat-dialog-content class="stack" [attr.tabindex]="readOnly() ? 0 : null">
        <ng-content />
      </mat-dialog-content>
      @if (problem()) {
        <p class="problem" role="alert">{{ problem() }}</p>
      }
      <mat-dialog-actions>
        <ng-content select="[secondary]" />
        <button matButton type="button" mat-dialog-close>
          {{ confirm() && !staysOpen() ? 'Cancel' : 'Close' }}
        </button>
        @if (confirm()) {
          <button matButton="filled" type="submit" [disabled]="blocked()">{{ confirm() }}</button>
        }
      </mat-dialog-actions>
    </form>
  `,
  styles: `
    form {
      display: flex;
      flex-direction: column;
      max-height: 92dvh;
    }
    mat-dialog-content {
      max-height: none;
    }
    // Outside the scrolling content, so that it shows on a small screen too.
    .problem {
      margin: 12px 24px 0;
    }
    mat-dialog-actions {
      flex: none;
    }
  `,
})
export class DialogFrame {
  readonly heading = input.required<string>();
  /** The label of the main button, if there is one. */
  readonly confirm = input('');
  /** The main button shows its result in the dialog, so closing cancels nothing. */
  readonly staysOpen = input(false);
  readonly blocked = input(false);
  readonly problem = input('');
  /** The content has no controls, so it takes the focus itself, to be scrolled by keyboard. */
  readonly readOnly = input(false);
  readonly confirmed = output();
}
