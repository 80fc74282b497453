import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import { Editing } from '../../board/editing';
import { Settings } from '../../core/settings/settings';
import { Legend } from './legend';

/** The button on the board that opens the overlays' switches. Shut, it has their legends under it. */
@Component({
  selector: 'lw-overlay-switch',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Legend, MatIcon],
  host: { '[class.yields]': 'selection()' },
  template: `
    <button
      class="floating"
      aria-label="Overlays"
      [attr.aria-expanded]="isOpen()"
      (click)="isOpen.set(!isOpen())"
    >
      <mat-icon svgIcon="layers" /><span>Overlays</span>
    </button>
    @defer (when isOpen() || showsAny()) {
      <lw-legend [(isOpen)]="isOpen" />
    }
  `,
  styles: `
    :host {
      display: grid;
      order: 1;
      align-self: end;
      justify-items: end;
      gap: 8px;
    }
    button {
      gap: 6px;
      padding: 7px 14px 7px 10px;
      color: inherit;
      font: var(--mat-sys-label-large);
      cursor: pointer;
    }
    @container (min-width: 1000px) {
      :host {
        position: absolute;
        top: 0;
        right: 4px;
      }
    }
    @container (max-width: 760px) {
      // The selection's bar would lie over it.
      :host(.yields) {
        display: none;
      }
      button {
        padding: 7px;
      }
      span {
        display: none;
      }
    }
    @container (max-height: 220px) {
      :host {
        display: none;
      }
    }
  `,
})
export class OverlaySwitch {
  private readonly settings = inject(Settings);
  protected readonly selection = inject(Editing).selection;
  protected readonly isOpen = signal(false);
  protected readonly showsAny = computed(() =>
    (['neighbourCounts', 'ages', 'fates', 'trails', 'envelope'] as const).some((flag) =>
      this.settings.get(flag),
    ),
  );
}
