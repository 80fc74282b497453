import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { shortCount } from '../../../life/common/integers';
import type { PasteMode } from '../../../workers/protocol/session-api';
import { ActionButton } from '../../core/actions/action-button';
import { Simulation } from '../../board/simulation';
import { isTouchScreen } from '../../ui/media';
import { Editing } from '../../board/editing';

/** The actions for what is being pasted, or else for the selection. */
@Component({
  selector: 'lw-context-bar',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionButton, MatButton],
  template: `
    @if (editing.pasting()) {
      <div class="floating" role="group" aria-label="Pasting">
        <span class="part">
          <span class="words">{{ touch() ? 'Tap' : 'Click' }} to place</span>
          @for (id of turns; track id) {
            <lw-action [of]="id" />
          }
        </span>
        <span class="part"><lw-action of="phase-back" /><lw-action of="phase-next" /></span>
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
        <span class="part">
          <button matButton (click)="simulation.execute({ type: 'open-ghost' })">
            Open on its own
          </button>
          <lw-action of="cancel" />
        </span>
      </div>
    } @else if (editing.selection(); as area) {
      <div class="floating" role="group" aria-label="Selection">
        <span class="part">
          <span class="words">{{ shortCount(area.width) }} × {{ shortCount(area.height) }}</span>
          @for (id of turns; track id) {
            <lw-action [of]="id" />
          }
        </span>
        <span class="part">
          @for (id of selectionActions; track id) {
            <lw-action [of]="id" />
          }
        </span>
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
    // On a narrow screen the bar wraps between its parts.
    .part {
      display: flex;
      align-items: center;
    }
    .words {
      min-width: 4.5em;
      padding: 0 8px 0 12px;
      font: var(--mat-sys-label-large);
    }
    .modes {
      display: flex;
      gap: 4px;
      padding: 4px;
    }
  `,
})
export class ContextBar {
  protected readonly editing = inject(Editing);
  protected readonly simulation = inject(Simulation);
  protected readonly shortCount = shortCount;
  protected readonly touch = isTouchScreen();
  protected readonly turns = ['rotate-left', 'rotate-right', 'flip-x', 'flip-y'];
  protected readonly selectionActions = [
    'cut',
    'copy',
    'erase',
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
