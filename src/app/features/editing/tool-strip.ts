import { ChangeDetectionStrategy, Component } from '@angular/core';
import { ActionButton } from '../../core/actions/action-button';

@Component({
  selector: 'lw-tools',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionButton],
  host: { role: 'group', 'aria-label': 'Tools' },
  template: `
    @for (tool of tools; track tool) {
      <lw-action [of]="'tool-' + tool" />
    }
    <span class="divider"></span>
    <lw-action of="undo" />
    <lw-action of="redo" />
  `,
  styles: `
    :host {
      display: flex;
      flex: none;
      flex-direction: column;
      gap: 4px;
      overflow: hidden auto;
      padding: 8px;
      border-right: 1px solid var(--mat-sys-outline-variant);
    }
    .divider {
      margin: 4px;
      border-top: 1px solid var(--mat-sys-outline-variant);
      border-left: 1px solid var(--mat-sys-outline-variant);
    }
    @media (max-width: 700px) and (orientation: portrait) {
      :host {
        flex-direction: row;
        justify-content: space-evenly;
        gap: 0;
        overflow: auto hidden;
        padding: 4px 0;
        border-top: 1px solid var(--mat-sys-outline-variant);
        border-right: 0;
      }
      // An open panel needs the room. The Edit menu has the tools too.
      :host-context(.with-panel) {
        display: none;
      }
      .divider {
        margin: 6px 0;
      }
    }
    // The buttons alone fill such a screen.
    @media (max-width: 364px) and (orientation: portrait) {
      .divider {
        display: none;
      }
    }
  `,
})
export class ToolStrip {
  protected readonly tools = ['draw', 'erase', 'line', 'rectangle', 'select', 'label', 'pan'];
}
