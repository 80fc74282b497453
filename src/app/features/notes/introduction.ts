import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Editing } from '../../board/editing';
import { BoardNotes } from '../../board/notes';
import { NotesCard } from './notes-card';

/** The notes of a board that has just been opened. */
@Component({
  selector: 'lw-introduction',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [NotesCard],
  host: { style: 'position: relative' },
  template: `
    @if (isIntroducing()) {
      @defer (on immediate) {
        <lw-notes-card />
      }
    }
  `,
})
export class Introduction {
  private readonly editing = inject(Editing);
  private readonly notes = inject(BoardNotes);
  protected readonly isIntroducing = computed(() => {
    const { name, author, description, loop } = this.notes.notes();
    const isBusy = this.editing.pasting() || this.editing.selection();
    return this.notes.introducing() && !isBusy && !!(name || author || description || loop);
  });
}
