import { inject, Injectable } from '@angular/core';
import { sameRuleAndEdges } from '../../../../life/rules/rule-and-edges';
import type { Draft, Status } from '../../../../workers/protocol/session-api';
import { Autosave } from '../../../board/autosave';
import { Simulation } from '../../../board/simulation';
import { BoardStore } from '../../../core/persistence/board-store';
import { Database } from '../../../core/persistence/database';
import { LessonJobs } from '../lesson-jobs';
import { ProgressStore } from '../progress-store';
import type { Visit } from './player';

/** A longer pattern file would crowd the browser's storage. */
const MAX_KEPT_LENGTH = 20_000;

/** A board that belongs to a step. */
interface StepBoard {
  readonly visit: Visit;
  /** The status after its last edit. */
  edited?: Status;
  /** No draft has come since that edit. */
  isDue?: boolean;
  /** It has moved on in time since then, and is no longer what the student built. */
  hasRun?: boolean;
  isDropped?: boolean;
}

/**
 * Decides where the boards of a lesson's tab are stored. What is built for a task goes into the
 * progress. Any other edited step goes to Recent boards, and a board that the person has opened
 * is saved as in any tab.
 */
@Injectable()
export class Keeper {
  private readonly autosave = inject(Autosave);
  private readonly jobs = inject(LessonJobs);
  private readonly progress = inject(ProgressStore);
  /** Not the tab's own store, which would bring each such board back in a tab after a reload. */
  private readonly recent = new BoardStore(inject(Database));
  private readonly boards = new Map<string, StepBoard>();
  private seen?: Status;

  constructor() {
    this.autosave.divert = (draft) => this.take(draft);
    inject(Simulation).client.generations$.subscribe(({ status }) => this.notice(status));
  }

  expect(visit: Visit): void {
    this.boards.set(visit.boardId, { visit });
  }

  /** The student starts over, so what is still on its way must not come back as their work. */
  drop(isMeant: (visit: Visit) => boolean): void {
    for (const board of this.boards.values()) board.isDropped ||= isMeant(board.visit);
  }

  isOwn(boardId: string): boolean {
    return !this.boards.has(boardId);
  }

  /** The tab becomes an ordinary one. */
  release(): void {
    this.autosave.divert = undefined;
  }

  private notice(status: Status): void {
    const { seen } = this;
    this.seen = status;
    if (!this.autosave.divert) return;
    if (seen && this.isOwn(status.boardId)) this.adopt(status, seen);
    const board = this.boards.get(status.boardId);
    if (!board) return;
    if (status.edits !== seen?.edits) {
      Object.assign(board, { edited: status, isDue: true });
      void this.autosave.flush();
    }
    board.hasRun = status.generation !== board.edited?.generation;
  }

  /** Clear and Random open another board, which is still an answer to a build task. */
  private adopt(status: Status, before: Status): void {
    const visit = this.boards.get(before.boardId)?.visit;
    const isNameless = !status.info.name && !this.autosave.store.homeOf(status.boardId);
    if (visit?.step.task?.type === 'build' && isNameless && sameRuleAndEdges(status, before))
      this.boards.set(status.boardId, { visit });
  }

  private async take(draft: Draft): Promise<boolean> {
    const board = this.boards.get(draft.boardId);
    if (!board) return false;
    const { boardId, checked, digest, step } = board.visit;
    const isBuilt = board.isDue || !board.hasRun;
    board.isDue = false;
    if (board.isDropped || (draft.boardId === boardId && !draft.edited)) return true;
    if (step.task?.type === 'build') {
      if (!isBuilt) return true;
      const text = await this.jobs.run({ type: 'step-board', packed: draft.packed });
      if (text.ok && text.value.length <= MAX_KEPT_LENGTH) {
        if (!board.isDropped) this.progress.note(checked, digest, { board: text.value });
        return true;
      }
    }
    await this.recent.write({ ...draft, name: `${checked.lesson.title}: ${step.title}` });
    return true;
  }
}
