import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { ActionButton } from '../../core/actions/action-button';
import { Actions } from '../../core/actions/actions';
import { EMBEDDED } from '../../core/embedded';
import { Simulation } from '../../board/simulation';
import { MatIcon } from '@angular/material/icon';
import { SpeedSlider } from './speed-slider';
import { TimelineSlider } from './timeline-slider';

@Component({
  selector: 'lw-run-controls',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionButton, MatIcon, MatButton, SpeedSlider, TimelineSlider],
  host: { role: 'group', 'aria-label': 'Run controls' },
  template: `
    <div class="buttons">
      <lw-action of="reset" />
      <lw-action of="back" />
      @if (main(); as action) {
        <button matButton="filled" (click)="action.run()">
          <mat-icon matButtonIcon [svgIcon]="action.icon ?? ''" />{{ action.label }}
        </button>
      }
      <lw-action of="next" />
    </div>
    <lw-timeline />
    <lw-speed-slider />
    @if (!embedded) {
      <lw-action class="speed" of="speed" />
    }
  `,
  styles: `
    :host,
    .buttons {
      display: flex;
      align-items: center;
    }
    :host {
      flex: 1 0 auto;
      gap: 24px;
      padding: 10px 12px 4px 8px;
    }
    .buttons {
      gap: 4px;
    }
    button {
      width: 108px;
      padding: 0 16px;
      --mat-button-filled-touch-target-size: 100%;
    }
    button mat-icon.mat-icon {
      width: 22px;
      height: 22px;
    }
    lw-timeline {
      flex: 1;
      width: 0;
      min-width: 64px;
    }
    lw-speed-slider {
      width: 160px;
    }
    .speed {
      display: none;
    }
    @media (min-width: 1200px) {
      :host {
        padding-bottom: 10px;
      }
    }
    @media (max-width: 700px), (max-height: 460px) {
      :host {
        gap: 6px;
        padding: 4px 4px 2px;
        --mat-button-filled-container-height: 36px;
      }
      .buttons {
        gap: 0;
      }
      button {
        width: 88px;
        padding: 0 8px 0 14px;
      }
      lw-speed-slider {
        width: 116px;
        margin: 0 8px;
      }
      // The button opens the same choice in less room.
      lw-speed-slider:not(:last-child) {
        display: none;
      }
      .speed {
        display: flex;
      }
    }
    @media (max-height: 460px) {
      :host {
        padding-block: 1px;
        --mat-button-filled-container-height: 32px;
        --mat-icon-button-state-layer-size: 36px;
      }
    }
    @media (max-width: 459px) {
      lw-speed-slider {
        display: none;
      }
    }
    @media (max-width: 299px) {
      :host {
        justify-content: center;
      }
      lw-timeline {
        display: none;
      }
    }
  `,
})
export class RunControls {
  protected readonly embedded = inject(EMBEDDED);
  private readonly actions = inject(Actions);
  private readonly paused = inject(Simulation).paused;
  protected readonly main = computed(() => this.actions.get(this.paused() ? 'start' : 'pause'));
}
