import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { ActionButton } from '../../core/actions/action-button';
import { Actions } from '../../core/actions/actions';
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
  `,
  styles: `
    :host {
      display: grid;
      grid-template: 'buttons timeline speed' / auto 1fr 260px;
      align-items: center;
      gap: 0 24px;
      padding: 8px 12px 4px;
      border-top: 1px solid var(--mat-sys-outline-variant);
    }
    .buttons {
      display: flex;
      grid-area: buttons;
      align-items: center;
      gap: 4px;
    }
    button {
      width: 108px;
      padding: 0 16px;
    }
    button mat-icon.mat-icon {
      width: 22px;
      height: 22px;
    }
    lw-timeline {
      grid-area: timeline;
    }
    lw-speed-slider {
      grid-area: speed;
    }
    @media (max-width: 700px) {
      :host {
        grid-template: 'timeline timeline' 'buttons speed' / auto 1fr;
        gap: 0 8px;
        padding: 4px 12px 4px 4px;
      }
      lw-timeline {
        margin-left: 12px;
      }
      .buttons {
        gap: 0;
      }
      button {
        width: 96px;
        padding: 0 10px 0 16px;
      }
    }
    @media (min-width: 540px) and (max-width: 700px) and (max-height: 460px) {
      :host {
        grid-template: 'buttons timeline speed' / auto 1fr 180px;
      }
    }
  `,
})
export class RunControls {
  private readonly actions = inject(Actions);
  private readonly paused = inject(Simulation).paused;
  protected readonly main = computed(() => this.actions.get(this.paused() ? 'start' : 'pause'));
}
