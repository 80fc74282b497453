import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  linkedSignal,
  signal,
  type WritableSignal,
} from '@angular/core';
import { MatDialogRef } from '@angular/material/dialog';
import { BoardNotes } from '../../board/notes';
import { Simulation } from '../../board/simulation';
import { problemOf } from '../../core/notices';
import { DialogFrame } from '../../ui/dialog-frame';
import { Field } from '../../ui/field';
import { TextArea } from '../../ui/text-area';

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogFrame, Field, TextArea],
  template: `
    <lw-dialog heading="Notes" confirm="Save" [problem]="problem()" (confirmed)="save()">
      <lw-field label="Name" [(value)]="name" />
      <lw-field label="Author" [(value)]="author" />
      <lw-text-area
        label="Description"
        hint="These show when someone opens your link or file."
        [rows]="3"
        [(value)]="description"
      />
      <details [open]="hasScript">
        <summary>Labels and LifeViewer commands</summary>
        <lw-text-area
          label="Script"
          hint="Such as [[ ZOOM 8 GPS 10 LOOP 60 ]]. The Label tool writes labels for you."
          [code]="true"
          [rows]="2"
          [(value)]="script"
        />
      </details>
    </lw-dialog>
  `,
  styles: `
    summary {
      padding: 4px 0;
      cursor: pointer;
    }
    details lw-text-area {
      margin-top: 12px;
    }
  `,
})
export default class NotesDialog {
  private readonly simulation = inject(Simulation);
  private readonly notes = inject(BoardNotes).notes;
  private readonly dialog = inject(MatDialogRef);
  protected readonly hasScript = this.notes().script !== '';
  protected readonly name = this.field('name');
  protected readonly author = this.field('author');
  protected readonly description = this.field('description');
  protected readonly script = this.field('script');
  protected readonly problem = signal('');

  protected async save(): Promise<void> {
    const result = await this.simulation.attempt({
      type: 'describe',
      name: this.name(),
      author: this.author(),
      description: this.description(),
      script: this.script(),
    });
    if (result.ok) this.dialog.close();
    else this.problem.set(problemOf(result));
  }

  /** The dialog may open while a file is still being read, and then follows that. */
  private field(key: 'name' | 'author' | 'description' | 'script'): WritableSignal<string> {
    return linkedSignal(computed(() => this.notes()[key]));
  }
}
