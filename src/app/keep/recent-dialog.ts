import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatDialogRef } from '@angular/material/dialog';
import { DialogFrame } from '../ui/dialog-frame';
import { Dialogs } from '../ui/dialogs';
import { Icon } from '../ui/icon';
import { Autosave } from './autosave';
import { Database } from './database';
import type { BoardRecord, Unreadable } from './records';
import { StoredBoards } from './stored-boards';

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogFrame, Icon, MatButton, MatIconButton],
  template: `
    <lw-dialog heading="Recent boards" [problem]="problem()">
      <p>Each tab saves its own board in this browser.</p>
      @if (stored(); as list) {
        @for (record of list.records; track record.id) {
          @let name = record.name || 'Unnamed board';
          <div class="entry" role="group" [attr.aria-label]="name">
            <div>
              <b>{{ name }}</b>
              <span class="quiet">{{ record.summary }}</span>
              <span class="quiet">{{ when(record) }}</span>
            </div>
            @if (record.id === autosave.id) {
              <span class="quiet">This tab</span>
            } @else {
              <button matButton type="button" (click)="open(record)">Open</button>
              <button matIconButton type="button" aria-label="Delete" (click)="remove(record.id)">
                <lw-icon name="delete" />
              </button>
            }
          </div>
        } @empty {
          <p class="quiet">Nothing has been saved yet.</p>
        }
        @for (entry of list.unreadable; track $index) {
          <div class="entry" role="group" aria-label="Unreadable autosave">
            <div>This autosave {{ entry.reason }}, and cannot be opened here.</div>
            <button matIconButton type="button" aria-label="Delete" (click)="remove(entry.key)">
              <lw-icon name="delete" />
            </button>
          </div>
        }
      }
    </lw-dialog>
  `,
  styles: `
    .entry {
      display: flex;
      align-items: center;
      gap: 4px;
    }
    .entry > div {
      display: flex;
      flex: 1;
      flex-direction: column;
      overflow-wrap: anywhere;
    }
    b {
      color: var(--mat-sys-on-surface);
      font-weight: 500;
    }
  `,
})
export class RecentDialog {
  protected readonly autosave = inject(Autosave);
  private readonly database = inject(Database);
  private readonly boards = inject(StoredBoards);
  private readonly dialogs = inject(Dialogs);
  private readonly dialog = inject(MatDialogRef);
  protected readonly stored = signal<{ records: BoardRecord[]; unreadable: Unreadable[] } | null>(
    null,
  );
  protected readonly problem = signal('');

  constructor() {
    void this.reloadAfter(this.autosave.flush());
  }

  protected when({ savedAt }: BoardRecord): string {
    return new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  }

  protected async open(record: BoardRecord): Promise<void> {
    await this.autosave.branch();
    await this.autosave.watch();
    const result = await this.boards.restore(record);
    if (result.ok) this.dialog.close();
    else this.problem.set(result.message);
  }

  protected async remove(key: IDBValidKey): Promise<void> {
    const question = {
      heading: 'Delete this autosave?',
      text: 'It cannot be brought back.',
      confirm: 'Delete',
    };
    if (await this.dialogs.confirm(question))
      await this.reloadAfter(this.database.delete('boards', key));
  }

  private async reloadAfter(change: Promise<unknown>): Promise<void> {
    try {
      await change;
      this.stored.set(await this.database.list('boards'));
    } catch {
      this.problem.set('The browser’s storage is blocked.');
    }
  }
}
