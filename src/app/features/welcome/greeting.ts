import { effect, inject, Injectable, signal } from '@angular/core';
import { Boards } from '../../board/board';
import { HostSettings } from '../../core/host-settings';

const KEY = 'life-workbench.welcomed';

/** Notes the welcome as given, and says whether it was new. Without storage, each visit is the first. */
function isNewcomer(): boolean {
  try {
    if (localStorage.getItem(KEY)) return false;
    localStorage.setItem(KEY, 'yes');
  } catch {
    // The board's autosave reports blocked storage.
  }
  return true;
}

/** What a first visit says: the welcome, then a hint, and nothing once the person is under way. */
@Injectable({ providedIn: 'root' })
export class Greeting {
  readonly stage = signal<'welcome' | 'hint' | 'drawing' | 'over'>(
    inject(HostSettings).welcome() && isNewcomer() ? 'welcome' : 'hint',
  );

  constructor() {
    const boards = inject(Boards);
    const watch = effect(() => {
      const status = boards.active().status();
      // Someone who chose to draw keeps the hint until they press Start.
      const hasEdited = status?.canUndo && this.stage() !== 'drawing';
      if (!(boards.all().length > 1 || status?.latest || status?.hasGhost || hasEdited)) return;
      this.stage.set('over');
      watch.destroy();
    });
  }
}
