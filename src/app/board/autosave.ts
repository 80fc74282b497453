import { DestroyRef, effect, inject, Injectable, untracked } from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { fromEvent } from 'rxjs';
import type { Result } from '../../life/errors/result';
import type { Framing } from '../../life/view/camera';
import type { Draft, Outcome, Status } from '../../workers/protocol/session-api';
import { EMBEDDED } from '../core/embedded';
import { Notices } from '../core/notices';
import { BoardStore } from '../core/persistence/board-store';
import { Database } from '../core/persistence/database';
import type { BoardRecord } from '../core/persistence/records';
import { LastEdit, Saver, type Change } from '../core/persistence/saver';
import { CameraStore } from './camera-store';
import { Simulation } from './simulation';

export const STORAGE_WARNING =
  'Your work is not being saved: the browser’s storage is full or blocked. Use File, Save to keep it.';

/** Tells the saver what has changed on one board, and the person when saving fails. */
@Injectable()
export class Autosave {
  private readonly simulation = inject(Simulation);
  private readonly camera = inject(CameraStore);
  private readonly database = inject(Database);
  private readonly embedded = inject(EMBEDDED);
  readonly store = new BoardStore(this.database);
  /** The record that a reload would open. */
  readonly home = toSignal(this.store.shown$);
  private readonly saver = new Saver(
    () => this.take(),
    async (draft) => {
      if (!this.embedded && !(await this.divert?.(draft))) await this.store.write(draft);
    },
    inject(LastEdit),
  );
  /** The last state taken, also where it could not be stored. A restarted worker gets it back. */
  latest?: Draft;
  /** The person has agreed to lose what is not stored. */
  abandoned = false;
  /** In a lesson's tab, it is offered each draft first, and says whether it has dealt with it. */
  divert?: (draft: Draft) => Promise<boolean>;
  private seen?: Status;
  /** The view that the board came with, if any. */
  private openedWith?: Framing;
  /** The board that needs a record although its cells are as they were opened. */
  private wanted = '';

  constructor() {
    const { client } = this.simulation;
    client.generations$.subscribe(({ status }) => this.notice(status));
    client.outcomes$.subscribe(({ left = [], replaced, framing }) => {
      for (const draft of left) this.saver.keep(draft);
      if (replaced) this.openedWith = framing;
    });
    effect(() => this.camera.moves() && untracked(() => this.want()));
    // An edit to a board that the person has left must not wait for their drawing on the next.
    effect(() => {
      this.simulation.edits();
      if (!this.simulation.isActive() && this.saver.atRisk) untracked(() => void this.flush());
    });
    this.database.changes$.pipe(takeUntilDestroyed()).subscribe(({ deleted }) => {
      // Without locks, another window cannot know that this board is open.
      if (deleted && deleted === this.store.homeOf()?.id) this.want();
    });
    this.warnOfFailures();
    if (!this.embedded) this.guardTheExit();
    inject(DestroyRef).onDestroy(() => {
      this.saver.close();
      this.store.close();
    });
  }

  /** Saves now, and says whether the board is safely stored. */
  flush(): Promise<boolean> {
    if (!this.simulation.paused()) this.saver.changed('run');
    return this.saver.flush();
  }

  /** Saves a board that has no record yet, even if it is just as it was opened. */
  ensureRecord(): Promise<boolean> {
    if (!this.store.homeOf()?.savedAt) this.want();
    return this.flush();
  }

  /** Saves the board where Recent boards lists it, also if it is only a look at a link. */
  keep(): Promise<boolean> {
    this.store.list();
    this.want();
    return this.flush();
  }

  /** Shows the board's own record again, and says whether that worked. */
  async reopen(): Promise<boolean> {
    const home = this.home();
    const stored = home?.savedAt ? await this.database.list('boards').catch(() => null) : null;
    const record = stored?.records.find(({ id }) => id === home?.id);
    return !!record && (await this.open(record, home?.owned)).ok;
  }

  /** Shows a stored board. It stays in its record, unless another window has that open. */
  async open(record: BoardRecord, owned = false): Promise<Result<Outcome>> {
    const { id, kind, savedAt, name } = record;
    const packed = await this.database.cellsOf(record);
    const boardId = this.store.expect({ id, kind, savedAt, owned });
    return this.simulation.client.execute({ type: 'restore', packed, boardId, name });
  }

  private want(): void {
    this.wanted = this.seen?.boardId ?? '';
    this.saver.changed('view');
  }

  private needsSaving({ boardId, pristine }: Status): boolean {
    const isKnown = pristine && this.store.homeOf(boardId) && boardId !== this.wanted;
    return boardId !== '' && !isKnown;
  }

  private notice(status: Status): void {
    const { seen } = this;
    this.seen = status;
    if (status.boardId !== seen?.boardId && !this.embedded) this.store.show(status.boardId);
    if (!this.needsSaving(status)) return;
    if (status.edits !== seen?.edits) this.saver.changed('edit');
    else if (status.revision !== seen.revision || status.activity !== seen.activity) {
      // A board that follows another in Compare is paused, and changes with every frame.
      const rests = status.activity === 'paused' && this.simulation.isActive();
      this.saver.changed(rests ? 'view' : this.kindOfRun());
    }
  }

  private kindOfRun(): Change {
    const isUnseen = !this.simulation.client.isShown && this.seen?.activity !== 'paused';
    return isUnseen ? 'background-run' : 'run';
  }

  private async take(): Promise<Draft | null> {
    const { seen } = this;
    if (!seen || !this.needsSaving(seen)) return null;
    const view = this.camera.framing();
    // A tab that has never been on show has no view of its own.
    const framing = view.screen ? view : this.openedWith;
    const ask = { type: 'draft', boardId: seen.boardId, framing } as const;
    const result = await this.simulation.client.query(ask);
    if (!result.ok) throw new Error(result.error.code);
    // A hidden tab gets no frames, but its board runs on.
    if (result.value.running) this.saver.changed(this.kindOfRun());
    return result.value.draft.boardId ? (this.latest = result.value.draft) : null;
  }

  private warnOfFailures(): void {
    const notices = inject(Notices);
    let warned = false;
    this.saver.state$.subscribe((state) => {
      if (state === 'failed' && !warned) notices.raise({ text: STORAGE_WARNING });
      if (state === 'saved' && warned) notices.lower(STORAGE_WARNING);
      if (state === 'failed' || state === 'saved') warned = state === 'failed';
    });
  }

  private guardTheExit(): void {
    fromEvent(document, 'visibilitychange')
      .pipe(takeUntilDestroyed())
      .subscribe(() => document.hidden && this.flush());
    fromEvent(window, 'beforeunload')
      .pipe(takeUntilDestroyed())
      .subscribe((event) => {
        // The painter shows a stroke before the session has it.
        const atRisk = this.saver.atRisk || this.simulation.client.behind;
        if (atRisk && !this.abandoned) event.preventDefault();
        void this.flush();
      });
  }
}
