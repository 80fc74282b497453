import { effect, inject, Injectable, signal } from '@angular/core';
import { Actions } from '../core/actions/actions';
import { HostSettings } from '../core/host-settings';
import { Notices, problemOf } from '../core/notices';
import { newHome, type Home } from '../core/persistence/board-store';
import { Database } from '../core/persistence/database';
import type { BoardRecord } from '../core/persistence/records';
import {
  recallEntry,
  recallTab,
  recallTabs,
  remember,
  type TabMemory,
} from '../core/persistence/tab-memory';
import { STORAGE_WARNING } from './autosave';
import { Boards, type Board } from './board';
import { openFirstBoard } from './first-board';
import { linkCommand } from './links';

const DAY_MS = 24 * 60 * 60 * 1000;
/** How long a record that nobody edited is kept, unless it is among the newest. */
const KEPT_MS = { work: Infinity, opened: 90 * DAY_MS, view: 7 * DAY_MS };
const ALWAYS_KEPT = 20;
/** A browser can leave a request for its storage unanswered. */
const PATIENCE_MS = 5000;

/** Shows the board that the address and the browser's history ask for. */
@Injectable({ providedIn: 'root' })
export class Address {
  readonly firstVisit = signal(false);
  private readonly boards = inject(Boards);
  private readonly database = inject(Database);
  private readonly notices = inject(Notices);
  private readonly actions = inject(Actions);
  private readonly host = inject(HostSettings);
  /** The history has moved on, and the board on show is not yet that of the present entry. */
  private leaving = false;

  /** Call it in an injection context. */
  begin(): void {
    const note = (home?: Home): void => {
      // Once the board has a listed record, a reload must not bring the link back.
      if (home && !this.leaving) remember(home, home.kind !== 'view' && home.savedAt !== undefined);
    };
    effect((onCleanup) => {
      const { store } = this.boards.active().autosave;
      const subscription = store.shown$.subscribe(note);
      onCleanup(() => subscription.unsubscribe());
      note(store.homeOf());
    });
    addEventListener('popstate', () => this.navigate());
    const board = this.boards.active();
    void board.lifecycle.start(() => this.arrive(board));
  }

  private async arrive(board: Board): Promise<void> {
    const entry = recallEntry();
    const link = linkCommand();
    const records = await this.list();
    const refusal = await this.openEntry(board, entry, link, records);
    if (refusal === null) return;
    if (
      !(await this.openNewest(
        board,
        records.filter(({ id }) => id !== entry?.id),
      ))
    ) {
      const boardId = board.autosave.store.expect(newHome('opened'));
      await this.awaitHost(board);
      await openFirstBoard(board.simulation, this.host, this.notices, boardId);
      this.firstVisit.set(!link);
    }
    if (refusal) this.notices.warn(refusal);
  }

  private navigate(): void {
    const entry = recallEntry();
    const open = this.boards.inRecord(entry?.id);
    if (open) return this.boards.activate(open);
    const board = this.boards.active();
    const { lifecycle, autosave } = board;
    const link = linkCommand();
    this.leaving = true;
    void lifecycle.open(async () => {
      // Back must find the board that is being left.
      if (entry || link) await autosave.ensureRecord();
      this.leaving = false;
      const refusal = await this.openEntry(board, entry, link, entry ? await this.list() : []);
      const home = autosave.store.homeOf();
      if (refusal) this.notices.warn(refusal);
      if (refusal !== null && home) remember(home, false);
    });
  }

  /** Opens a history entry's record, or else its link. Null says that one opened, and text why not. */
  private async openEntry(
    board: Board,
    entry: TabMemory | null,
    link: ReturnType<typeof linkCommand>,
    records: BoardRecord[],
  ): Promise<string | null> {
    const record = records.find(({ id }) => id === entry?.id);
    if (record && (await this.restore(board, record, entry))) return null;
    if (!link) return '';
    await this.awaitHost(board);
    const boardId = board.autosave.store.expect(newHome('view'));
    const result = await board.simulation.client.execute({ ...link, boardId });
    return result.ok ? null : problemOf(result, 'The link was not opened.');
  }

  /** A pattern may need one of the host's rules. A stored board has its own, and does not wait. */
  private async awaitHost({ simulation }: Board): Promise<void> {
    await this.host.ready;
    simulation.configure();
  }

  /** Opens this window's board, or else the newest that opens. */
  private async openNewest(board: Board, records: BoardRecord[]): Promise<boolean> {
    const tab = recallTab();
    const own = records.filter(({ id }) => id === tab?.id);
    const others = records.filter(({ id, kind }) => id !== tab?.id && kind !== 'view');
    for (const record of [...own, ...others])
      if (await this.restore(board, record, tab)) return true;
    return false;
  }

  private async restore(
    board: Board,
    record: BoardRecord,
    memory: TabMemory | null,
  ): Promise<boolean> {
    const result = await board.autosave.open(record, record.id === memory?.id && memory.owned);
    const problem = !result.ok && problemOf(result, 'An autosave could not be opened.');
    if (problem) this.report(problem);
    return result.ok;
  }

  private async list(): Promise<BoardRecord[]> {
    const tooSlow = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
    const stored = await Promise.race([this.database.list('boards'), tooSlow]).catch(() => null);
    if (!stored) this.notices.raise({ text: STORAGE_WARNING });
    for (const { reason } of stored?.unreadable ?? []) this.report(`An autosave ${reason}.`);
    const wanted = [recallEntry(), ...recallTabs()].map((memory) => memory?.id);
    for (const { id, kind, savedAt } of stored?.records.slice(ALWAYS_KEPT) ?? []) {
      const isStale = Date.now() - savedAt > KEPT_MS[kind] && !wanted.includes(id);
      if (isStale) this.database.delete('boards', id, true).catch(() => undefined);
    }
    return stored?.records ?? [];
  }

  private report(fault: string): void {
    const recent = this.actions.get('recent');
    const action = recent && { label: 'Recent boards', run: () => recent.run() };
    this.notices.raise({ text: `${fault} It is kept as it is.`, action });
  }
}
