import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import type { PasteMode } from '../../../workers/protocol/session-api';
import { Editing } from '../../board/editing';
import { Simulation } from '../../board/simulation';
import { ActionButton } from '../../core/actions/action-button';
import { isTouchScreen } from '../../ui/media';

@Component({
  selector: 'lw-paste-bar',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionButton, MatButton],
  host: { class: 'floating', role: 'group', 'aria-label': 'Pasting' },
  template: `
    <span class="part">
      <span class="words">
        {{ touch() ? 'Tap' : 'Click' }} to {{ editing.stamping() ? 'stamp' : 'place' }}
      </span>
      @for (id of turns; track id) {
        <lw-action [of]="id" />
      }
    </span>
    <span class="part"><lw-action of="phase-back" /><lw-action of="phase-next" /></span>
    <span class="choices" role="group" aria-label="Paste mode">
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
      <label>
        <input
          type="checkbox"
          [checked]="editing.stamping()"
          (change)="editing.stamping.set(!editing.stamping())"
        />
        Keep stamping
      </label>
      <button matButton (click)="simulation.execute({ type: 'open-ghost' })">
        Open on its own
      </button>
      <lw-action of="cancel" />
    </span>
  `,
  styles: `
    :host {
      flex-wrap: wrap;
      justify-content: center;
    }
    // On a narrow screen the bar wraps between its parts.
    .part,
    label {
      display: flex;
      align-items: center;
    }
    .words,
    label {
      padding: 0 8px 0 12px;
      font: var(--mat-sys-label-large);
    }
    .words {
      min-width: 6.5em;
    }
    label {
      gap: 6px;
      min-height: 40px;
      padding-right: 0;
      cursor: pointer;
    }
    input {
      width: 18px;
      height: 18px;
      margin: 0;
      accent-color: var(--mat-sys-primary);
    }
    .choices {
      display: flex;
      gap: 4px;
      padding: 4px;
    }
  `,
})
export class PasteBar {
  protected readonly editing = inject(Editing);
  protected readonly simulation = inject(Simulation);
  protected readonly touch = isTouchScreen();
  protected readonly turns = ['rotate-left', 'rotate-right', 'flip-x', 'flip-y'];
  protected readonly modes: { id: PasteMode; label: string }[] = [
    { id: 'add', label: 'Add' },
    { id: 'replace', label: 'Replace' },
    { id: 'toggle', label: 'Toggle' },
  ];
}
