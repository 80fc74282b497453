import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogRef } from '@angular/material/dialog';
import type { Point } from '../../../life/patterns/geometry';
import type { Command, LabelKey } from '../../../workers/protocol/session-api';
import { CameraStore } from '../../board/camera-store';
import { Pointing } from '../../board/pointing';
import { Simulation } from '../../board/simulation';
import { problemOf } from '../../core/notices';
import { DialogFrame } from '../../ui/dialog-frame';
import { TextArea } from '../../ui/text-area';

/** Writes a new label at a cell, or changes one. */
@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogFrame, MatButton, TextArea],
  template: `
    <lw-dialog
      [heading]="label ? 'Edit label' : 'Add label'"
      [confirm]="label ? 'Save' : 'Add'"
      [problem]="problem()"
      (confirmed)="save(text())"
    >
      <lw-text-area
        label="Text"
        hint="Shift+Enter starts another line."
        [(value)]="text"
        (keydown.enter)="enter($event)"
      />
      @if (label) {
        <button secondary matButton type="button" (click)="save('')">Delete</button>
      }
    </lw-dialog>
  `,
  styles: `
    button {
      margin-right: auto;
    }
  `,
})
export default class LabelDialog {
  private readonly simulation = inject(Simulation);
  private readonly camera = inject(CameraStore).camera;
  private readonly pointing = inject(Pointing);
  private readonly dialog = inject(MatDialogRef);
  private readonly subject = inject<Point | LabelKey>(MAT_DIALOG_DATA);
  protected readonly label = 'index' in this.subject ? this.subject : null;
  protected readonly text = signal(this.label?.text ?? '');
  protected readonly problem = signal('');
  private isSaving = false;

  protected enter(event: Event): void {
    // Enter also ends the composing of a character.
    if ((event as KeyboardEvent).isComposing) return;
    event.preventDefault();
    void this.save(this.text());
  }

  protected async save(text: string): Promise<void> {
    if (this.isSaving) return;
    const { subject } = this;
    const command: Command =
      'index' in subject
        ? { type: 'edit-label', label: subject, text }
        : { type: 'add-label', at: subject, text, cellPixels: 2 ** this.camera().zoom };
    this.isSaving = true;
    const result = await this.simulation.attempt(command);
    this.isSaving = false;
    if (!result.ok) return this.problem.set(problemOf(result));
    // The focus would go back to a label that has gone.
    if (!text.trim()) this.dialog.afterClosed().subscribe(() => this.pointing.focusBoard());
    this.dialog.close();
  }
}
