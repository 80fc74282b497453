import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Editing } from '../../board/editing';
import { BoardNotes } from '../../board/notes';
import { NotesCard } from './notes-card';

/** The notes of a board that has just been opened, and the Label tool's hint. */
@Component({
  selector: 'lw-notes-overlay',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [NotesCard],
  host: { style: 'display: contents' },
  template: `
    @if (isIntroducing()) {
      @defer (on immediate) {
        <lw-notes-card />
      }
    } @else if (editing.tool() === 'label' && !editing.pasting()) {
      <p class="floating">Choose a cell to label it. Drag a label to move it.</p>
    }
  `,
  styles: `
    p.floating {
      margin: 0;
      padding: 8px 16px;
      pointer-events: none;
    }
  `,
})
export class NotesOverlay {
  protected readonly editing = inject(Editing);
  private readonly notes = inject(BoardNotes);
  protected readonly isIntroducing = computed(() => {
    const { name, author, description, loop } = this.notes.notes();
    const isBusy = this.editing.pasting() || this.editing.selection();
    return this.notes.introducing() && !isBusy && !!(name || author || description || loop);
  });
}
