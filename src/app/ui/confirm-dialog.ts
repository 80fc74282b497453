import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MAT_DIALOG_DATA, MatDialogRef } from '@angular/material/dialog';
import { DialogFrame } from './dialog-frame';

export interface Confirmation {
  readonly heading: string;
  readonly text: string;
  readonly confirm: string;
}

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogFrame],
  template: `
    <lw-dialog [heading]="data.heading" [confirm]="data.confirm" (confirmed)="dialog.close(true)">
      <p>{{ data.text }}</p>
    </lw-dialog>
  `,
})
export default class ConfirmDialog {
  protected readonly data = inject<Confirmation>(MAT_DIALOG_DATA);
  protected readonly dialog = inject(MatDialogRef);
}
