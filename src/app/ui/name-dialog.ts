import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { MAT_DIALOG_DATA, MatDialogRef } from '@angular/material/dialog';
import { DialogFrame } from './dialog-frame';
import { Field } from './field';

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogFrame, Field],
  template: `
    <lw-dialog
      [heading]="data.heading"
      confirm="Save"
      [blocked]="!name().trim()"
      (confirmed)="dialog.close(name().trim())"
    >
      <lw-field label="Name" [(value)]="name" />
    </lw-dialog>
  `,
})
export default class NameDialog {
  protected readonly data = inject<{ heading: string; name: string }>(MAT_DIALOG_DATA);
  protected readonly dialog = inject(MatDialogRef);
  protected readonly name = signal(this.data.name);
}
