import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { ActionButton } from '../../core/actions/action-button';
import { Settings } from '../../core/settings/settings';
import { Inspector } from './inspector';

/** The zoom buttons and the cell inspector. */
@Component({
  selector: 'lw-view-controls',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionButton, Inspector],
  template: `
    @defer (when inspecting()) {
      @if (inspecting()) {
        <div class="strip"><lw-inspector /></div>
      }
    }
    <div class="floating zoom" role="group" aria-label="Zoom">
      <lw-action of="zoom-in" />
      <lw-action of="zoom-out" />
      <lw-action of="fit" />
    </div>
  `,
  styles: `
    :host,
    .strip {
      position: relative;
    }
    // The strip's room is fixed, and a long sentence grows over the board. Were the board to shrink
    // instead, another cell would come under the pointer.
    .strip {
      height: 44px;
    }
    lw-inspector {
      position: absolute;
      inset: auto 0 0;
      min-height: 100%;
      pointer-events: none;
    }
    .zoom {
      position: absolute;
      right: 12px;
      bottom: calc(100% + 12px);
      flex-direction: column;
    }
    // A narrow board has no free corner, so the buttons get a row of their own.
    @container (max-width: 500px) {
      .zoom {
        position: static;
        flex-direction: row;
        justify-content: end;
        padding: 0 4px;
        border-width: 1px 0 0;
        border-radius: 0;
        background: none;
        box-shadow: none;
      }
    }
    // Beside an open panel on a phone, the board has no room to spare. View and two fingers still zoom.
    @container (max-height: 200px) {
      .zoom {
        display: none;
      }
    }
  `,
})
export class ViewControls {
  protected readonly inspecting = inject(Settings).watch('inspector');
}
