import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Pointing } from '../../board/pointing';
import { Simulation } from '../../board/simulation';
import { isTouchScreen } from '../../ui/media';
import { describePlace } from '../../../life/view/words';

/** Says what happens next to the cell under the pointer or the cursor, and why. */
@Component({
  selector: 'lw-inspector',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    'data-testid': 'inspector',
    role: 'note',
    'aria-label': 'Cell inspector',
    'aria-atomic': 'true',
    '[attr.aria-live]': 'spoken() ? "polite" : "off"',
  },
  template: `
    @if (explained(); as cell) {
      <b>{{ cell.place }}</b> {{ cell.sentence }}
    } @else if (touch()) {
      Choose the Pan tool and tap a cell, to see what happens to it next.
    } @else {
      Point at a cell, or move the cursor with the arrow keys, to see what happens to it next.
    }
  `,
  styles: `
    :host {
      box-sizing: border-box;
      align-content: center;
      border-top: 1px solid var(--mat-sys-outline-variant);
      padding: 1px 12px;
      text-align: center;
      overflow-wrap: anywhere;
      background: var(--mat-sys-surface-container);
    }
    b {
      font-weight: 500;
    }
  `,
})
export class Inspector {
  private readonly simulation = inject(Simulation);
  private readonly byKeyboard = inject(Pointing).byKeyboard;
  protected readonly touch = isTouchScreen();

  /** A moving pointer or a running board would make it chatter. */
  protected readonly spoken = computed(() => this.byKeyboard() && this.simulation.paused());

  protected readonly explained = computed(() => {
    const status = this.simulation.status();
    if (!status?.inspection) return null;
    const { cell, sentence } = status.inspection;
    return { place: describePlace(cell, status.edges), sentence };
  });
}
