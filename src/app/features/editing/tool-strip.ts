import { ChangeDetectionStrategy, Component } from '@angular/core';
import { ActionButton } from '../../core/actions/action-button';

@Component({
  selector: 'lw-tools',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionButton],
  host: { role: 'group', 'aria-label': 'Tools', class: 'frame' },
  template: `
    @for (tool of tools; track tool) {
      <lw-action [class]="tool" [of]="'tool-' + tool" />
    }
    <span class="divider"></span>
    <lw-action of="undo" />
    <lw-action class="redo" of="redo" />
  `,
  styles: `
    :host {
      display: flex;
      flex: none;
      flex-direction: column;
      gap: 4px;
      overflow: hidden auto;
      padding: 4px 8px;
    }
    .divider {
      margin: 4px;
      border-top: 1px solid var(--mat-sys-outline-variant);
      border-left: 1px solid var(--mat-sys-outline-variant);
    }
    // A phone has room for the commonest. The Edit menu has them all.
    @media (max-width: 700px), (max-height: 460px) {
      :host {
        padding: 4px;
      }
      :is(.line, .rectangle, .label, .redo):not(:has([aria-pressed='true'])),
      :host:has(:is(.line, .rectangle, .label) [aria-pressed='true']) .select {
        display: none;
      }
    }
    @media (max-width: 700px) and (orientation: portrait) {
      :host {
        position: absolute;
        z-index: 1;
        bottom: 8px;
        left: 8px;
        flex-direction: row;
        gap: 0;
        padding: 3px;
        border-radius: 24px;
        --mat-icon-button-state-layer-size: min(40px, 10.4vw);
      }
      :host-context(.with-panel) {
        display: none;
      }
      .divider {
        margin: 8px 2px;
      }
    }
  `,
})
export class ToolStrip {
  protected readonly tools = ['draw', 'erase', 'line', 'rectangle', 'select', 'label', 'pan'];
}
