import { inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent, merge } from 'rxjs';
import { ActiveBoard } from '../../board/board';
import { belongsElsewhere } from '../../core/actions/keys';
import { EMBEDDED } from '../../core/embedded';
import { Notices } from '../../core/notices';
import { SystemClipboard } from '../../ui/system-clipboard';

/** Moves patterns between the session's clipboard and the system's. */
@Injectable({ providedIn: 'root' })
export class PatternClipboard {
  private readonly board = inject(ActiveBoard);
  private readonly system = inject(SystemClipboard);
  private readonly notices = inject(Notices);
  /** The last copy, while the system's clipboard has not taken it and so has older text. */
  private unwritten: unknown = null;
  private copiedOn?: object;

  constructor() {
    if (inject(EMBEDDED)) return;
    // On the window, this comes after a pasted file has been taken.
    fromEvent<ClipboardEvent>(window, 'paste')
      .pipe(takeUntilDestroyed())
      .subscribe((event) => {
        if (event.defaultPrevented || belongsElsewhere(event.target)) return;
        event.preventDefault();
        void this.paste(event.clipboardData?.getData('text/plain'));
      });
    // On Linux, letting go of the middle button anywhere would paste the text that was last selected.
    fromEvent<PointerEvent>(window, 'pointerup')
      .pipe(takeUntilDestroyed())
      .subscribe((event) => {
        if (event.button === 1 && !belongsElsewhere(event.target)) event.preventDefault();
      });
    // The person may be copying something newer.
    merge(fromEvent(window, 'blur'), fromEvent(window, 'copy'), fromEvent(window, 'cut'))
      .pipe(takeUntilDestroyed())
      .subscribe(() => (this.unwritten = null));
  }

  async copy(type: 'cut' | 'copy'): Promise<void> {
    const text = this.board()
      .execute({ type })
      .then((outcome) => outcome?.copied);
    const before = this.unwritten;
    this.unwritten = text;
    this.copiedOn = this.board().editing;
    if (await this.system.write(text)) {
      if (this.unwritten === text) this.unwritten = null;
      this.notices.tell('Copied as RLE.');
    } else if (await text) {
      this.unwritten = text;
      this.notices.warn('The browser kept the clipboard closed. Edit, Paste still has the cells.');
    } else if (this.unwritten === text) {
      this.unwritten = before;
    }
  }

  /** Ctrl+V hands the page the clipboard's text, but a menu has to ask the browser for it. */
  async pasteFromMenu(): Promise<void> {
    await this.paste(this.unwritten ? '' : await navigator.clipboard?.readText().catch(() => ''));
  }

  private async paste(text?: string): Promise<void> {
    this.notices.clear();
    const { editing } = this.board();
    const source = this.unwritten ? undefined : text || undefined;
    // A board takes its commands in order, but another board's copy may still be under way.
    if (this.unwritten && this.copiedOn !== editing) await this.unwritten;
    await editing.paste({ source, mayOpen: true });
  }
}
