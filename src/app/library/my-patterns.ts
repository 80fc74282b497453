import { inject, Injectable, signal } from '@angular/core';
import { quote } from '../../life/errors/life-error';
import type { Card } from '../../workers/protocol/jobs-api';
import { Editing } from '../editing/editing';
import { chooseFiles, download, fileName, readFile } from '../files/transfer';
import { JobRunner } from '../jobs/job-runner';
import { Database } from '../keep/database';
import { newId, RECORD_VERSION, type PatternRecord } from '../keep/records';
import { SimulationService } from '../simulation/simulation-service';
import { Dialogs } from '../ui/dialogs';
import { Notices } from '../ui/notices';
import { plural } from '../ui/text';

/** The patterns that the person has kept in the library. */
@Injectable()
export class MyPatterns {
  readonly records = signal<readonly PatternRecord[]>([]);
  readonly unreadable = signal(0);
  private readonly database = inject(Database);
  private readonly simulation = inject(SimulationService);
  private readonly editing = inject(Editing);
  private readonly dialogs = inject(Dialogs);
  private readonly notices = inject(Notices);
  private readonly jobs = new JobRunner();

  constructor() {
    // Blocked storage has its own warning, and the classics work without it.
    this.reload().catch(() => undefined);
  }

  /** Keeps the selection, or else the whole board. */
  async keep(): Promise<void> {
    const packed = await this.simulation.query({
      type: 'pack',
      area: this.editing.selection() ?? undefined,
    });
    const card = packed && this.notices.unwrap(await this.jobs.run({ type: 'card', packed }));
    const name = card && (await this.askName('Add to the library', card.name));
    if (card && name) await this.add({ ...card, name });
  }

  async import(): Promise<void> {
    const remarks: string[] = [];
    let added = 0;
    for (const file of await chooseFiles(true)) {
      const bytes = await readFile(file);
      const card = bytes.ok ? await this.jobs.run({ type: 'card', file: bytes.value }) : bytes;
      const said = card.ok ? card.value.warnings : [`Not imported. ${card.message}`];
      if (said.length > 0) remarks.push(`${quote(file.name)}: ${said.join(' ')}`);
      if (!card.ok) continue;
      if (
        !(await this.add({
          ...card.value,
          name: card.value.name || file.name.replace(/\..*/, '') || file.name,
        }))
      )
        return;
      added++;
    }
    if (remarks.length > 0) this.notices.warn(remarks.join(' '));
    else if (added > 0) this.notices.tell(`Imported ${plural(added, 'pattern')}.`);
  }

  async export({ name, text }: PatternRecord): Promise<void> {
    const content = this.notices.unwrap(await this.jobs.run({ type: 'rename', text, name }));
    if (content) download(content, fileName(name, text.startsWith('[M2]') ? 'mc' : 'rle'));
  }

  async rename(record: PatternRecord): Promise<void> {
    const name = await this.askName('Rename', record.name);
    if (name) await this.store(this.database.put('patterns', { ...record, name }));
  }

  async remove({ id, name }: PatternRecord): Promise<void> {
    const question = {
      heading: 'Delete this pattern?',
      text: `${quote(name)} cannot be brought back.`,
      confirm: 'Delete',
    };
    if (await this.dialogs.confirm(question))
      await this.store(this.database.delete('patterns', id));
  }

  private add({ name, rule, text, thumbnail }: Card): Promise<boolean> {
    const record = {
      version: RECORD_VERSION,
      id: newId(),
      savedAt: Date.now(),
      name,
      rule,
      text,
      thumbnail,
    } as const;
    return this.store(this.database.put('patterns', record));
  }

  private askName(heading: string, name: string): Promise<string | undefined> {
    return this.dialogs.open(
      import('./name-dialog').then((m) => m.NameDialog),
      { data: { heading, name } },
    );
  }

  private async store(change: Promise<void>): Promise<boolean> {
    try {
      await change;
      await this.reload();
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
