import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Editing } from '../../board/editing';
import { PasteBar } from './paste-bar';
import { SelectionBar } from './selection-bar';

/** The actions for what is being pasted, or else for the selection. */
@Component({
  selector: 'lw-context-bar',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [PasteBar, SelectionBar],
  host: { style: 'display: contents' },
  template: `
    @defer (when editing.pasting() || editing.selection(); prefetch on timer(1s)) {
      @if (editing.pasting()) {
        <lw-paste-bar />
      } @else if (editing.selection(); as area) {
        <lw-selection-bar [area]="area" />
      }
    }
  `,
})
export class ContextBar {
  protected readonly editing = inject(Editing);
}
