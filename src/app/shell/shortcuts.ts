import { inject, Injectable } from '@angular/core';
import { ActiveBoard } from '../board/board';
import { Actions } from '../core/actions/actions';
import { belongsElsewhere, keyOf } from '../core/actions/keys';
import { Dialogs } from '../core/dialogs';
import { EMBEDDED } from '../core/embedded';
import { Notices } from '../core/notices';

const CONTROL = 'button, a, input:not([type=range]), summary';

/** Sends key presses to the actions and to the board's cursor. The session keeps them in order. */
@Injectable({ providedIn: 'root' })
export class Shortcuts {
  private readonly actions = inject(Actions);
  private readonly board = inject(ActiveBoard);
  private readonly dialogs = inject(Dialogs);
  private readonly notices = inject(Notices);
  private readonly embedded = inject(EMBEDDED);

  keydown(event: KeyboardEvent): void {
    const run = event.defaultPrevented ? undefined : this.handlerFor(event);
    if (!run) return;
    event.preventDefault();
    if (event.key === 'Escape') this.notices.clear();
    // A key that is held down must not pile up work that goes on after it is let go.
    const pilesUp = event.repeat && this.board().simulation.client.behind;
    if (!pilesUp && !this.dialogs.loading) run();
  }

  private handlerFor(event: KeyboardEvent): (() => unknown) | undefined {
    const { editing, pointing, cursorKeys } = this.board();
    const key = keyOf(event);
    const target = event.target instanceof Element ? event.target : document.body;
    if (!key || target.closest('[role=menu]')) return undefined;
    const fromField = ['Mod+K', 'Mod+O', 'Mod+S'].includes(key);
    if (belongsElsewhere(fromField ? null : target)) return undefined;
    if ((key === 'Space' || key === 'Enter') && target.closest(CONTROL)) return undefined;
    // The browser answers Ctrl+V with a paste event, and Ctrl+C on selected text by copying that.
    if (key === 'Mod+V' || (key === 'Mod+C' && String(getSelection()))) return undefined;

    const bound = this.actions
      .listings()
      .map(({ action }) => action)
      .find(
        (action) => (action.embeds || !this.embedded) && this.actions.keysOf(action).includes(key),
      );
    const placing = key === 'Enter' && editing.pasting();
    if (bound && !placing)
      return () => (bound.press ? event.repeat || bound.press(key) : bound.run());
    const onBoard = target === document.body || target === pointing.board;
    return onBoard ? cursorKeys.actionFor(event) : undefined;
  }
}
