import { computed, inject, Injectable, signal } from '@angular/core';
import { quote } from '../../../life/errors/life-error';
import type { Listing } from '../../../life/library/listing';
import { PatternIndex } from '../../../life/library/search';
import type { Card } from '../../../workers/protocol/jobs-api';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { newId } from '../../../life/storage/id';
import { download, fileName } from '../../ui/files';
import { JobQueue } from '../../core/workers/job-queue';
import { Database } from '../../core/persistence/database';
import { RECORD_VERSION, type PatternRecord } from '../../core/persistence/records';
import { ActiveBoard } from '../../board/board';
import { Dialogs } from '../../core/dialogs';
import { Notices, problemOf } from '../../core/notices';
import { plural } from '../../../life/view/words';

/** A preview reads its pattern anew, which must be quick. */
const MAX_PREVIEW_LENGTH = 20_000;

type Kept = Listing & { readonly source: string };

function listingOf({ id, name, rule, text, thumbnail }: PatternRecord): Kept {
  const moves = text.length <= MAX_PREVIEW_LENGTH && !text.startsWith('[M2]');
  return { id, name, rule, source: text, thumbnail: moves ? undefined : thumbnail };
}

const fileOf = (name: string, text: string): string =>
  fileName(name, text.startsWith('[M2]') ? 'mc' : 'rle');

/** The patterns that the person has kept in the library. */
@Injectable({ providedIn: 'root' })
export class MyPatterns {
  readonly records = signal<readonly PatternRecord[]>([]);
  readonly index = computed(() => new PatternIndex(this.records().map(listingOf)));
  readonly unreadable = signal(0);
  private readonly database = inject(Database);
  private readonly board = inject(ActiveBoard);
  private readonly dialogs = inject(Dialogs);
  private readonly notices = inject(Notices);
  /** A queue of its own: a large file holds up no preview, and one job never cancels another. */
  private readonly jobs = new JobQueue();

  constructor() {
    // Blocked storage has its own warning, and the classics work without it.
    const reload = (): Promise<void> => this.reload().catch(() => undefined);
    this.database.changes$.pipe(takeUntilDestroyed()).subscribe(reload);
    void reload();
  }

  /** Keeps the selection, or else the whole board. Says whether it did. */
  async keep(): Promise<boolean> {
    const packed = (await this.board().simulation.query({ type: 'pack', selection: true }))?.packed;
    const card = packed && this.notices.unwrap(await this.jobs.run({ type: 'card', packed }));
    const heading = 'Add to the library';
    const name = card && (await this.dialogs.askName({ heading, name: card.name || 'My pattern' }));
    return card && name ? this.add({ ...card, name }) : false;
  }

  async import(files: readonly File[]): Promise<void> {
    const remarks: string[] = [];
    let added = 0;
    for (const file of files) {
      const card = await this.jobs.run({ type: 'card', file });
      const said = card.ok ? card.value.warnings : [problemOf(card, 'Not imported.')];
      if (said.length > 0) remarks.push(`${quote(file.name)}: ${said.join(' ')}`);
      if (!card.ok) continue;
      const name = card.value.name || file.name.replace(/\..*/, '') || file.name;
      if (!(await this.add({ ...card.value, name }))) return;
      added++;
    }
    if (remarks.length > 0) this.notices.warn(remarks.join(' '));
    else if (added > 0) this.notices.tell(`Imported ${plural(added, 'pattern')}.`);
  }

  async export({ name, source: text }: Kept): Promise<void> {
    const content = this.notices.unwrap(await this.jobs.run({ type: 'rename', text, name }));
    if (content) download(content, fileOf(name, text));
  }

  async exportAll(): Promise<void> {
    const patterns = this.records().map(({ name, text }) => ({
      name,
      text,
      file: fileOf(name, text),
    }));
    const zip = this.notices.unwrap(await this.jobs.run({ type: 'zip-patterns', patterns }));
    if (zip) download(zip, 'My patterns.zip');
  }

  async rename(record: Kept): Promise<void> {
    const name = await this.dialogs.askName({ heading: 'Rename', name: record.name });
    if (name) await this.store(this.database.update('patterns', record.id, { name }));
  }

  /** Asks first, and says whether the pattern went. */
  async remove({ id, name }: Kept): Promise<boolean> {
    const question = {
      heading: 'Delete this pattern?',
      text: `${quote(name)} cannot be brought back.`,
      confirm: 'Delete',
    };
    if (!(await this.dialogs.confirm(question))) return false;
    return this.store(this.database.delete('patterns', id));
  }

  private add({ name, rule, text, thumbnail }: Card): Promise<boolean> {
    // Safari deletes the storage of a site that is not visited for a week, unless it persists.
    navigator.storage?.persist?.().catch(() => undefined);
    const stamp = { version: RECORD_VERSION, id: newId(), savedAt: Date.now() } as const;
    return this.store(this.database.addPattern({ ...stamp, name, rule, text, thumbnail }));
  }

  private async store(change: Promise<void>): Promise<boolean> {
    try {
      await change;
      return true;
    } catch {
      this.notices.warn('The library was not changed: the browser’s storage is full or blocked.');
      return false;
    }
  }

  private async reload(): Promise<void> {
    const { records, unreadable } = await this.database.list('patterns');
    this.records.set(records);
    this.unreadable.set(unreadable.length);
  }
}
