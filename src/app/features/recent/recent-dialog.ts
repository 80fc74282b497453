import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatCheckbox } from '@angular/material/checkbox';
import { MatDialogRef } from '@angular/material/dialog';
import { MatIcon } from '@angular/material/icon';
import type { Thumbnail } from '../../../life/view/picture';
import { Boards } from '../../board/board';
import { Tabs } from '../../board/tabs';
import { Dialogs } from '../../core/dialogs';
import { problemOf } from '../../core/notices';
import { claimedIds } from '../../core/persistence/claims';
import { Database, type Listing } from '../../core/persistence/database';
import type { BoardRecord } from '../../core/persistence/records';
import { JobRunner } from '../../core/workers/job-runner';
import { DialogFrame } from '../../ui/dialog-frame';
import { ThumbnailView } from '../../ui/thumbnail';

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogFrame, MatButton, MatCheckbox, MatIcon, MatIconButton, ThumbnailView],
  templateUrl: './recent-dialog.html',
  styles: `
    .entry,
    .buttons {
      display: flex;
      align-items: center;
    }
    .entry {
      flex-wrap: wrap;
      justify-content: end;
      column-gap: 12px;
    }
    .words {
      display: flex;
      flex: 1 1 180px;
      flex-direction: column;
      overflow-wrap: anywhere;
    }
    b {
      color: var(--mat-sys-on-surface);
      font-weight: 500;
    }
  `,
})
export default class RecentDialog {
  protected readonly boards = inject(Boards);
  private readonly tabs = inject(Tabs);
  private readonly database = inject(Database);
  private readonly dialogs = inject(Dialogs);
  private readonly dialog = inject(MatDialogRef);
  private readonly jobs = new JobRunner();
  protected readonly stored = signal<Listing<BoardRecord> | null>(null);
  protected readonly claimed = signal(new Set<string>());
  /** For the records of version 1, which have none. */
  protected readonly thumbnails = signal<Record<string, Thumbnail | undefined>>({});
  protected readonly blank = { width: 1, height: 1, path: '' };
  protected readonly problem = signal('');
  protected inNewTab = false;

  constructor() {
    this.database.changes$.pipe(takeUntilDestroyed()).subscribe(() => this.attempt(this.reload()));
    const loading = this.saveAndReload();
    void this.attempt(loading.then(() => this.drawMissingThumbnails()));
  }

  protected when({ savedAt }: BoardRecord): string {
    return new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  }

  protected async open({ id }: BoardRecord): Promise<void> {
    const open = this.boards.inRecord(id);
    if (open) {
      this.boards.activate(open);
      return this.dialog.close();
    }
    // Another window may have saved it again since the list was made.
    await this.attempt(this.saveAndReload());
    const record = this.stored()?.records.find((each) => each.id === id);
    const problem = record ? await this.restore(record) : 'That board has been deleted.';
    if (problem) this.problem.set(problem);
    else this.dialog.close();
  }

  protected async rename({ id, name: before }: BoardRecord): Promise<void> {
    const name = await this.dialogs.askName({ heading: 'Rename', name: before });
    if (!name) return;
    for (const board of this.boards.all()) {
      for (const boardId of board.autosave.store.boardsIn(id))
        await board.execute({ type: 'rename', boardId, name });
    }
    await this.attempt(this.database.update('boards', id, { name, kind: 'work' }));
  }

  protected async remove(key: IDBValidKey, name = 'This autosave'): Promise<void> {
    const text = `${name} cannot be brought back.`;
    if (await this.dialogs.confirm({ heading: 'Delete this board?', text, confirm: 'Delete' })) {
      await this.attempt(this.database.delete('boards', key));
    }
  }

  /** Says why not, if it fails. */
  private async restore(record: BoardRecord): Promise<string> {
    if (!this.inNewTab) return problemOf(await this.boards.active().autosave.open(record));
    return (await this.tabs.attempt(({ autosave }) => autosave.open(record))).problem;
  }

  private async saveAndReload(): Promise<void> {
    await Promise.all(this.boards.all().map(({ autosave }) => autosave.flush()));
    await this.reload();
  }

  private async reload(): Promise<void> {
    const { records, unreadable } = await this.database.list('boards');
    this.claimed.set(await claimedIds());
    this.stored.set({ records: records.filter(({ kind }) => kind !== 'view'), unreadable });
  }

  private async drawMissingThumbnails(): Promise<void> {
    for (const record of this.stored()?.records.filter(({ thumbnail }) => !thumbnail) ?? []) {
      const packed = await this.database.cellsOf(record);
      const result = await this.jobs.run({ type: 'thumbnail', packed });
      if (result.ok) this.thumbnails.update((drawn) => ({ ...drawn, [record.id]: result.value }));
    }
  }

  private attempt(work: Promise<void>): Promise<void> {
    return work.catch(() => this.problem.set('The browser’s storage is full or blocked.'));
  }
}
