import { OverlayContainer } from '@angular/cdk/overlay';
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { delay, first } from 'rxjs';
import { Address } from '../board/address';
import { ActiveBoard } from '../board/board';
import { Dialogs } from '../core/dialogs';
import { EMBEDDED } from '../core/embedded';
import { keepFocusVisible } from './focus-keeper';
import { Shortcuts } from './shortcuts';
import { Workbench } from './workbench';

/** Fetching the dialogs must not compete with the first screen. */
const PREFETCH_AFTER_MS = 200;

@Component({
  selector: 'lw-app',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Workbench],
  host: { '(document:keydown)': 'shortcuts.keydown($event)' },
  template: '<lw-workbench />',
})
export class App {
  private readonly board = inject(ActiveBoard);
  protected readonly shortcuts = inject(Shortcuts);

  constructor() {
    // Material puts open menus at the end of the page, outside all other landmarks.
    const overlays = inject(OverlayContainer).getContainerElement();
    overlays.setAttribute('role', 'region');
    overlays.setAttribute('aria-label', 'Pop-ups');
    keepFocusVisible();
    // An embed opens its own board, since the address leads to the visitor's saved work.
    if (inject(EMBEDDED)) return;
    inject(Address).begin();
    const dialogs = inject(Dialogs);
    const frames = this.board().simulation.client.generations$;
    frames.pipe(first(), delay(PREFETCH_AFTER_MS)).subscribe(() => dialogs.prefetch());
  }
}
