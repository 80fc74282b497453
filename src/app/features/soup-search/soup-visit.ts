import { DestroyRef, inject, signal } from '@angular/core';
import type { SearchSpec } from '../../../life/search/tally';
import { CameraStore } from '../../board/camera-store';
import { BoardNotes } from '../../board/notes';
import { Simulation } from '../../board/simulation';
import { Notices } from '../../core/notices';
import { JobRunner } from '../../core/workers/job-runner';

/** Shows a search's soups on the board. Create it in an injection context. */
export class SoupVisit {
  /** The soup that was last opened, and the object that it was opened for. */
  readonly chosen = signal<{ readonly soup: number; readonly apgcode?: string } | null>(null);
  private readonly jobs = new JobRunner();
  private readonly simulation = inject(Simulation);
  private readonly camera = inject(CameraStore);
  private readonly notes = inject(BoardNotes);
  private readonly notices = inject(Notices);

  constructor(private readonly spec: () => SearchSpec) {
    inject(DestroyRef).onDestroy(
      () => void this.simulation.execute({ type: 'mark', packed: null }),
    );
  }

  async open(soup: number, apgcode?: string): Promise<boolean> {
    this.chosen.set({ soup, apgcode });
    const job = { type: 'soup-file', spec: this.spec(), soup } as const;
    const source = this.notices.unwrap(await this.jobs.run(job));
    if (!source) return false;
    void this.simulation.execute({ type: 'mark', packed: null });
    const outcome = await this.simulation.execute({ type: 'open', source });
    // The panel names the soup already, and on a phone its card would cover the object.
    this.notes.introducing.set(false);
    return outcome !== undefined;
  }

  /** The board may have been edited or replaced since, so the soup is opened afresh. */
  async runToObject(soup: number, apgcode: string): Promise<void> {
    const job = { type: 'find-in-soup', spec: this.spec(), soup, apgcode } as const;
    const found = this.notices.unwrap(await this.jobs.run(job));
    if (found === null) this.notices.warn('A census of this soup does not find the object.');
    if (!found || !(await this.open(soup, apgcode))) return;
    await this.simulation.execute({ type: 'go-to', generation: found.generation });
    await this.simulation.execute({ type: 'mark', packed: found.marks });
    if (found.bounds) this.camera.zoomTo(found.bounds);
  }
}
