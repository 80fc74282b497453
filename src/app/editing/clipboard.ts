import { Clipboard } from '@angular/cdk/clipboard';
import { inject, Injectable } from '@angular/core';
import { CameraStore } from '../board/camera-store';
import { Pointing } from '../board/pointing';
import { JobRunner } from '../jobs/job-runner';
import { SimulationService } from '../simulation/simulation-service';
import { Notices } from '../ui/notices';
import { Editing } from './editing';

/** Moves patterns and links between the app and the system's clipboard. */
@Injectable({ providedIn: 'root' })
export class PatternClipboard {
  private readonly simulation = inject(SimulationService);
  private readonly editing = inject(Editing);
  private readonly pointing = inject(Pointing);
  private readonly camera = inject(CameraStore);
  private readonly notices = inject(Notices);
  private readonly fallback = inject(Clipboard);
  private readonly jobs = new JobRunner();
  private copied = '';

  /** Says whether the browser took the text. */
  async write(text: string): Promise<boolean> {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      // Pages on plain HTTP have no navigator.clipboard.
      return this.fallback.copy(text);
    }
  }

  /** Copies the selection, or else the whole pattern. With `cut`, the selection is then cleared. */
  async copy(cut: boolean): Promise<void> {
    const area = this.editing.selection() ?? undefined;
    const packed = await this.simulation.query({ type: 'pack', area });
    const text = packed && this.notices.unwrap(await this.jobs.run({ type: 'copy', packed }));
    if (!text) return;
    this.copied = text;
    if (cut && area) await this.simulation.execute({ type: 'erase', area });
    if (await this.write(text)) this.notices.tell('Copied as RLE.');
    else
      this.notices.warn('The browser kept the clipboard closed. Edit, Paste still has the cells.');
  }

  /** For the menu: a page may read the clipboard only with leave, but is handed it on Ctrl+V. */
  async pasteFromMenu(): Promise<void> {
    const text = (await navigator.clipboard?.readText().catch(() => '')) || this.copied;
    if (text) await this.pickUp(text, true);
    else
      this.notices.warn(
        'The clipboard is empty, or the browser does not let the menu read it. Try Ctrl+V.',
      );
  }

  /** Starts pasting: the pattern follows the pointer or the cursor until it is placed. */
  async pickUp(source: string, mayOpen: boolean): Promise<void> {
    this.notices.clear();
    if (!this.camera.shows(this.pointing.cursor())) this.pointing.cursor.set(this.camera.camera());
    if (!(await this.simulation.execute({ type: 'pick-up', source, mayOpen }))) return;
    this.editing.select(null);
    this.pointing.focusBoard();
  }
}
