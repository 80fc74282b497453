import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Editing } from '../../board/editing';

@Component({
  selector: 'lw-label-hint',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { style: 'display: contents' },
  template: `
    @if (editing.tool() === 'label' && !editing.pasting()) {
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
export class LabelHint {
  protected readonly editing = inject(Editing);
}
