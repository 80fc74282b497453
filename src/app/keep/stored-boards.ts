import { inject, Injectable } from '@angular/core';
import type { Result } from '../../life/errors/result';
import type { Outcome } from '../../life/session/commands-api';
import { SimulationService } from '../simulation/simulation-service';
import { Dialogs } from '../ui/dialogs';
import { Notices } from '../ui/notices';
import { Autosave, STORAGE_WARNING } from './autosave';
import { Database } from './database';
import type { BoardRecord } from './records';
import { recallTab, rememberTab } from './tab-memory';

/** An autosave goes only when it is both beyond the newest twenty and untouched for this long. */
const ALWAYS_KEPT = 20;
const KEPT_MS = 90 * 24 * 60 * 60 * 1000;
/** A browser can leave a request for its storage unanswered. */
const PATIENCE_MS = 5000;

/** Brings autosaved boards back. */
@Injectable({ providedIn: 'root' })
export class StoredBoards {
  private readonly simulation = inject(SimulationService);
  private readonly database = inject(Database);
  private readonly autosave = inject(Autosave);
  private readonly notices = inject(Notices);
  private readonly dialogs = inject(Dialogs);

  async restore({ packed }: BoardRecord): Promise<Result<Outcome>> {
    const buffer = await packed.arrayBuffer().catch(() => new ArrayBuffer(0));
    return this.simulation.attempt({ type: 'restore', packed: new Uint8Array(buffer) });
  }

  /** Restores this tab's board, or else the newest that opens. Says whether there was one. */
  async restoreLatest(): Promise<boolean> {
    const tooSlow = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
    const stored = await Promise.race([this.database.list('boards'), tooSlow]).catch(() => null);
    if (!stored) {
      this.notices.raise({ text: STORAGE_WARNING });
      return false;
    }
    for (const { reason } of stored.unreadable) this.report(`An autosave ${reason}.`);

    const tab = recallTab();
    const isOwn = ({ id }: BoardRecord): boolean => id === tab?.id;
    const records = [
      ...stored.records.filter(isOwn),
      ...stored.records.filter((record) => !isOwn(record)),
    ];
    for (const [place, record] of records.entries()) {
      const result = await this.restore(record);
      if (!result.ok && result.cancelled) return false;
      if (!result.ok) {
        this.report(`An autosave could not be opened. ${result.message}`);
        continue;
      }
      if (isOwn(record) && tab?.owned) this.autosave.id = record.id;
      else rememberTab({ id: record.id, owned: false });
      this.prune(records.slice(place + ALWAYS_KEPT));
      return true;
    }
    return false;
  }

  private report(fault: string): void {
    const run = (): unknown =>
      this.dialogs.open(
        import('./recent-dialog').then((m) => m.RecentDialog),
        { width: '560px' },
      );
    this.notices.raise({
      text: `${fault} It is kept as it is.`,
      action: { label: 'Recent boards', run },
    });
  }

  private prune(records: readonly BoardRecord[]): void {
    for (const { id, savedAt } of records) {
      if (Date.now() - savedAt > KEPT_MS) this.database.delete('boards', id).catch(() => undefined);
    }
  }
}
