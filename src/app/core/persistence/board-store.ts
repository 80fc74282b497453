import { Subject } from 'rxjs';
import { newId } from '../../../life/storage/id';
import type { Draft } from '../../../workers/protocol/session-api';
import { Claims } from './claims';
import type { Database } from './database';
import { RECORD_VERSION, type BoardRecord } from './records';

/** Where one of a session's boards is stored. */
export interface Home {
  readonly id: string;
  readonly kind: BoardRecord['kind'];
  /** When this tab last read or wrote the record. Undefined if there is none yet. */
  readonly savedAt?: number;
  /** This tab made the record. */
  readonly owned: boolean;
}

export const newHome = (kind: Home['kind']): Home => ({ id: newId(), kind, owned: true });

/** Gives each board of a session a record, and never writes over one that another tab has. */
export class BoardStore {
  /** The home of the board on show, as it comes on show and whenever it is written. */
  readonly shown$ = new Subject<Home>();
  private readonly homes = new Map<string, Home>();
  private readonly claims = new Claims();
  private boardId = '';
  /** The record that a reload would have opened until now. */
  private last?: Home;

  constructor(private readonly database: Database) {}

  homeOf(boardId = this.boardId): Home | undefined {
    return this.homes.get(boardId);
  }

  boardsIn(recordId: string): string[] {
    return [...this.homes.keys()].filter((boardId) => this.homeOf(boardId)?.id === recordId);
  }

  /** Returns an id for a board that is about to be opened, and needs no saving until it changes. */
  expect(home: Home): string {
    const boardId = newId();
    const owned = home.owned || this.boardsIn(home.id).some((each) => this.homeOf(each)?.owned);
    this.homes.set(boardId, { ...home, owned });
    // The person may well come back to the board that they leave for a stored one or a link.
    this.last = undefined;
    return boardId;
  }

  show(boardId: string): void {
    this.boardId = boardId;
    const home = this.homeOf();
    this.claims.keepOnly(home?.id);
    if (!home) return;
    void this.claims.take(home.id);
    this.moveTo(home);
  }

  /** Makes a look at a link a board of its own, from the next write on. */
  list(): void {
    const home = this.homeOf();
    if (home?.kind === 'view') this.homes.set(this.boardId, { ...home, kind: 'opened' });
  }

  async write({ boardId, edited, packed, ...summary }: Draft): Promise<void> {
    const put = async (home: Home): Promise<Home | null> => {
      this.homes.set(boardId, home);
      if (!((await this.claims.take(home.id)) ?? home.owned)) return null;
      const kind = edited ? 'work' : home.kind;
      const savedAt = Math.max(Date.now(), (home.savedAt ?? 0) + 1);
      const record = { ...summary, version: RECORD_VERSION, id: home.id, kind, savedAt } as const;
      const written = await this.database.putBoard(record, packed, home.savedAt);
      return written ? { ...home, kind, savedAt } : null;
    };
    let home = await put(this.homeOf(boardId) ?? newHome('opened'));
    // Another tab has the record, so this board gets one of its own.
    home ??= await put(newHome('view'));
    if (!home) throw new Error('No record could be claimed.');
    this.homes.set(boardId, home);
    this.claims.keepOnly(this.homeOf()?.id);
    if (boardId === this.boardId) this.moveTo(home);
  }

  close(): void {
    this.shown$.complete();
    this.claims.keepOnly();
  }

  private moveTo(home: Home): void {
    const { last } = this;
    this.last = home;
    this.shown$.next(home);
    if (!last?.owned || last.id === home.id || last.kind === 'work') return;
    // If this fails, Recent boards has one entry more.
    this.database.delete('boards', last.id, true).catch(() => undefined);
  }
}
