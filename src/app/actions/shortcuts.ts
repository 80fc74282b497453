import { inject, Injectable } from '@angular/core';
import { CursorKeys } from '../board/cursor-keys';
import { Pointing } from '../board/pointing';
import { PatternClipboard } from '../editing/clipboard';
import { Editing } from '../editing/editing';
import { EMBEDDED } from '../embedded';
import { SimulationService } from '../simulation/simulation-service';
import { Notices } from '../ui/notices';
import { isEnabled } from './action';
import { Actions } from './actions';
import { keyOf } from './keys';

const TYPING = 'input:not([type=range], [type=checkbox], [type=radio]), textarea, select';
const CONTROL = 'button, a, input:not([type=range]), summary';
/** Held down, these would only flicker. */
const NOT_REPEATED = ['start', 'pause'];

/** Sends key presses and pastes to the actions and to the board's cursor. */
@Injectable({ providedIn: 'root' })
export class Shortcuts {
  private readonly actions = inject(Actions);
  private readonly simulation = inject(SimulationService);
  private readonly editing = inject(Editing);
  private readonly clipboard = inject(PatternClipboard);
  private readonly cursorKeys = inject(CursorKeys);
  private readonly pointing = inject(Pointing);
  private readonly notices = inject(Notices);
  private readonly embedded = inject(EMBEDDED);
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;

  keydown(event: KeyboardEvent): void {
    const run = event.defaultPrevented ? undefined : this.handlerFor(event);
    if (!run) return;
    event.preventDefault();
    if (event.key === 'Escape') this.notices.clear();
    if (event.repeat && this.queued > 0) return;
    this.queued++;
    // What a key does depends on the keys before it, so each waits for the status to catch up.
    this.queue = this.queue
      .then(() => this.editing.flushed())
      .then(() => this.simulation.settled())
      .then(() => void run())
      .catch((error) => console.error(error))
      .finally(() => this.queued--);
  }

  paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain');
    if (this.embedded || !text || this.belongsElsewhere(event.target)) return;
    event.preventDefault();
    void this.clipboard.pickUp(text, true);
  }

  private belongsElsewhere(target: EventTarget | null): boolean {
    if (document.querySelector('[role=dialog], [role=alertdialog]')) return true;
    return target instanceof Element && target.closest(TYPING) !== null;
  }

  private handlerFor(event: KeyboardEvent): (() => unknown) | undefined {
    const key = keyOf(event);
    const target = event.target instanceof Element ? event.target : document.body;
    if (!key || target.closest('[role=menu]')) return undefined;
    const fromField = ['Mod+K', 'Mod+O', 'Mod+S'].includes(key);
    if (this.belongsElsewhere(fromField ? null : target)) return undefined;
    if ((key === 'Space' || key === 'Enter') && target.closest(CONTROL)) return undefined;
    // The browser answers Ctrl+V with a paste event, and Ctrl+C on selected text by copying that.
    if (key === 'Mod+V' || (key === 'Mod+C' && String(getSelection()))) return undefined;

    const bound = this.actions.listings
      .map(({ action }) => action)
      .filter(
        (action) => (action.embeds || !this.embedded) && this.actions.keysOf(action).includes(key),
      );
    const runnable = bound.filter(({ id }) => !event.repeat || !NOT_REPEATED.includes(id));
    const placing = key === 'Enter' && this.editing.pasting();
    if (bound.length > 0 && !placing) return () => runnable.find(isEnabled)?.run();
    const onBoard = target === document.body || target === this.pointing.board;
    return onBoard ? this.cursorKeys.actionFor(event) : undefined;
  }
}
