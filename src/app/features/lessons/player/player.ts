import { computed, effect, inject, Injectable, Injector, signal, untracked } from '@angular/core';
import type { Result } from '../../../../life/errors/result';
import { lessonText, type Step } from '../../../../life/lessons/lesson';
import { workIn, type StepWork } from '../../../../life/lessons/progress';
import { ORIGIN } from '../../../../life/patterns/geometry';
import { newId } from '../../../../life/storage/id';
import type { CheckedLesson } from '../../../../workers/protocol/lessons';
import type { Outcome } from '../../../../workers/protocol/session-api';
import { Boards, type Board } from '../../../board/board';
import { Tabs } from '../../../board/tabs';
import { Notices } from '../../../core/notices';
import { LESSON_KEY } from '../lesson-address';
import { ProgressStore } from '../progress-store';
import { zoomInOnSpeck } from '../speck';
import { Keeper } from './keeper';

/** Generations a second: slow enough to follow on a small board. */
export const DEFAULT_SPEED = 5;

/** One showing of a step, from the opening of its board until the next. */
export interface Visit {
  readonly checked: CheckedLesson;
  readonly index: number;
  readonly step: Step;
  readonly digest: string;
  readonly boardId: string;
}

/** Plays one lesson at a time, in a tab of its own. */
@Injectable({ providedIn: 'root' })
export class Player {
  private readonly boards = inject(Boards);
  private readonly tabs = inject(Tabs);
  private readonly notices = inject(Notices);
  private readonly progress = inject(ProgressStore);
  /** The sequence number of the command that opened the step's board. */
  private readonly openedAt = signal(Infinity);
  private keeper?: Keeper;

  readonly board = signal<Board | null>(null);
  readonly visit = signal<Visit | null>(null);
  /** The lessons that this window has played, the latest first. */
  readonly played = signal<readonly CheckedLesson[]>([]);
  /** The board is no longer as the step opened it. */
  readonly hasChanged = computed(() => {
    const status = this.board()?.status();
    if (!status || status.sequence < this.openedAt()) return false;
    return status.boardId !== this.visit()?.boardId || !status.pristine;
  });

  /** The person has opened a board of their own in the tab. */
  readonly showsOwnBoard = computed(() => {
    const boardId = this.board()?.status()?.boardId;
    return this.hasChanged() && !!boardId && !!this.keeper?.isOwn(boardId);
  });

  constructor() {
    effect(() => {
      const board = this.board();
      if (board && !this.boards.isOpen(board)) untracked(() => this.end());
    });
  }

  /** Goes on where the student left off, unless it starts `afresh`. */
  start(checked: CheckedLesson, afresh = false): Promise<void> {
    const { lesson, digests } = checked;
    if (afresh) {
      this.keeper?.drop((visit) => visit.checked.lesson.title === lesson.title);
      this.progress.forget(checked);
    }
    this.played.update((all) => [
      checked,
      ...all.filter((each) => each.lesson.title !== lesson.title),
    ]);
    this.remember(lessonText(lesson, 0));
    return this.show(checked, Math.max(0, digests.indexOf(this.progress.of(checked).at ?? '')));
  }

  async show(checked: CheckedLesson, index: number): Promise<void> {
    const digest = checked.digests[index];
    this.openedAt.set(Infinity);
    this.visit.set({ checked, index, digest, step: checked.lesson.steps[index], boardId: newId() });
    this.progress.moveTo(checked, digest);
    const board = this.board();
    if (board) {
      this.boards.activate(board);
      this.notices.unwrap(await this.fill(board));
    } else if (!(await this.tabs.open((opened) => this.fill(opened)))) this.end();
  }

  workOf({ checked, digest }: Visit): StepWork {
    return workIn(this.progress.of(checked), digest);
  }

  note({ checked, digest }: Visit, change: StepWork): void {
    untracked(() => this.progress.note(checked, digest, change));
  }

  /** Drops the student's work on the step. A task that is done stays so. */
  startOver(visit: Visit): Promise<void> {
    // A drawing that answers no task may be the person's own.
    if (visit.step.task?.type === 'build')
      this.keeper?.drop(({ digest }) => digest === visit.digest);
    this.note(visit, { answer: undefined, guesses: undefined, board: undefined });
    return this.show(visit.checked, visit.index);
  }

  async leave(): Promise<void> {
    const { keeper } = this;
    const board = this.board();
    const visit = this.visit();
    const isStored = await board?.autosave.keep();
    if (visit !== this.visit()) return;
    this.end();
    if (!board) return;
    // The last tab stays, and so does one with a board of the person's own, or with unsaved work.
    if (this.boards.all().length === 1 || board.autosave.store.homeOf() || !isStored)
      keeper?.release();
    else this.boards.remove(board);
  }

  private async fill(board: Board): Promise<Result<Outcome>> {
    const visit = this.visit() as Visit;
    const { step, checked, boardId } = visit;
    const { simulation, editing, pointing } = board;
    this.keeper ??= Injector.create({ providers: [Keeper], parent: board.injector }).get(Keeper);
    this.keeper.expect(visit);
    this.board.set(board);
    simulation.speed.set({ stepsPerSecond: step.speed ?? DEFAULT_SPEED, exponent: 0 });
    editing.tool.set('draw');
    pointing.moveCursor(ORIGIN);
    const open = (source: string): Promise<Result<Outcome>> => {
      const name = checked.lesson.title;
      const opening = simulation.client.execute({
        type: 'open',
        source,
        name,
        boardId,
        forgets: true,
      });
      this.openedAt.set(simulation.client.sent);
      return opening;
    };
    const built = this.workOf(visit).board;
    let result = await open(built ?? step.board);
    if (!result.ok && built && visit === this.visit()) result = await open(step.board);
    // The card says what the board is about.
    board.notes.introducing.set(false);
    if (result.ok) zoomInOnSpeck(board, result.value.extent);
    return result;
  }

  private end(): void {
    this.keeper = undefined;
    this.board.set(null);
    this.visit.set(null);
    this.remember(null);
  }

  private remember(text: string | null): void {
    try {
      sessionStorage.removeItem(LESSON_KEY);
      if (text) sessionStorage.setItem(LESSON_KEY, text);
    } catch {
      // A reload then ends the lesson, and its link or file opens it again.
    }
  }
}
