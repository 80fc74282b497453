import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import type { PasteMode } from '../../workers/protocol/session-api';
import { ActionButton } from '../actions/action-button';
import { SimulationService } from '../simulation/simulation-service';
import { shortCount } from '../ui/text';
import { Editing } from './editing';

/** The actions for what is being pasted, or else for the selection. */
@Component({
  selector: 'lw-context-bar',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionButton, MatButton],
  template: `
    @if (editing.pasting()) {
      <div class="floating" role="group" aria-label="Pasting">
        <span class="words">Click to place</span>
        @for (id of pasteActions; track id) {
          <lw-action [of]="id" />
        }
        <span class="modes" role="group" aria-label="Paste mode">
          @for (mode of modes; track mode.id) {
            <button
              class="choice"
              [attr.aria-pressed]="editing.pasteMode() === mode.id"
              (click)="editing.pasteMode.set(mode.id)"
            >
              {{ mode.label }}
            </button>
          }
        </span>
        <button matButton (click)="simulation.execute({ type: 'open-ghost' })">
          Open on its own
        </button>
        <lw-action of="cancel" />
      </div>
    } @else if (editing.selection(); as area) {
      <div class="floating" role="group" aria-label="Selection">
        <span class="words">{{ shortCount(area.width) }} × {{ shortCount(area.height) }}</span>
        @for (id of selectionActions; track id) {
          <lw-action [of]="id" />
        }
      </div>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    .floating {
      flex-wrap: wrap;
      justify-content: center;
    }
    .words {
      min-width: 4.5em;
      padding: 0 8px 0 12px;
      font: var(--mat-sys-label-large);
    }
    .modes {
      display: flex;
      gap: 4px;
      padding: 4px 8px;
    }
  `,
})
export class ContextBar {
  protected readonly editing = inject(Editing);
  protected readonly simulation = inject(SimulationService);
  protected readonly shortCount = shortCount;
  private readonly turns = ['rotate-left', 'rotate-right', 'flip-x', 'flip-y'];
  protected readonly pasteActions = [...this.turns, 'phase-back', 'phase-next'];
  protected readonly selectionActions = [
    'cut',
    'copy',
    'erase',
    ...this.turns,
    'invert',
    'fill',
    'crop',
    'cancel',
  ];
  protected readonly modes: { id: PasteMode; label: string }[] = [
    { id: 'add', label: 'Add' },
    { id: 'replace', label: 'Replace' },
    { id: 'toggle', label: 'Toggle' },
  ];
}
