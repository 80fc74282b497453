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
    <div class="corner">
      <div class="floating zoom" role="group" aria-label="Zoom">
        <lw-action of="zoom-in" />
        <lw-action of="zoom-out" />
        <lw-action of="fit" />
      </div>
    </div>
    @defer (when inspecting()) {
      @if (inspecting()) {
        <div class="strip"><lw-inspector /></div>
      }
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    .corner,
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
      bottom: 12px;
      flex-direction: column;
    }
    // A square board in a narrow window leaves room below it, and not beside it.
    @media (max-width: 700px) and (orientation: portrait) {
      .zoom {
        right: 8px;
        bottom: 8px;
        flex-direction: row;
        padding: 2px;
        --mat-icon-button-state-layer-size: min(40px, 10.4vw);
      }
      // At the top, the sentence is clear of the tools and of the hand.
      .strip {
        order: -1;
        height: 62px;
      }
    }
    @media (max-height: 460px) {
      .zoom {
        right: 8px;
        bottom: 8px;
        flex-direction: row;
        padding: 2px;
      }
    }
    // Such a board has no room to spare. The wheel and two fingers still zoom.
    @container (max-height: 220px) {
      .zoom {
        display: none;
      }
    }
  `,
})
export class ViewControls {
  protected readonly inspecting = inject(Settings).watch('inspector');
}
