import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  Injector,
  signal,
  viewChildren,
  type ElementRef,
} from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { LIMITS } from '../../../../life/common/limits';
import { quote } from '../../../../life/errors/life-error';
import { OVERLAYS } from '../../../../life/lessons/lesson';
import { newId } from '../../../../life/storage/id';
import { Boards, type Board } from '../../../board/board';
import { problemOf } from '../../../core/notices';
import { Settings } from '../../../core/settings/settings';
import { Field } from '../../../ui/field';
import { chooseFiles } from '../../../ui/files';
import { TextArea } from '../../../ui/text-area';
import { LessonJobs } from '../lesson-jobs';
import { SWITCHES } from '../overlays';
import { draftOf, draftStep, NO_DRAFT, type DraftStep } from './draft';
import { DraftStore } from './draft-store';
import { HandOut } from './hand-out';
import { StepFigure } from './step-figure';
import { StepForm, TASKS } from './step-form';

/** The teacher's editor. It is a panel, so that the boards can be edited beside it. */
@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Field, HandOut, MatButton, MatIcon, MatIconButton, StepFigure, StepForm, TextArea],
  host: { class: 'stack' },
  templateUrl: './editor-panel.html',
  styleUrl: './editor-panel.scss',
})
export default class EditorPanel {
  protected readonly drafts = inject(DraftStore);
  protected readonly boards = inject(Boards);
  private readonly jobs = inject(LessonJobs);
  private readonly settings = inject(Settings);
  private readonly injector = inject(Injector);
  private readonly headers = viewChildren<ElementRef<HTMLElement>>('header');
  protected readonly draft = this.drafts.draft;
  protected readonly ownBoards = computed(() =>
    this.boards.all().filter(({ autosave }) => !autosave.isScratch),
  );
  /** The id of the step whose fields are on show. */
  protected readonly expanded = signal('');
  protected readonly problem = signal('');
  protected readonly removed = signal<{ step: DraftStep; at: number } | null>(null);
  protected readonly empty = NO_DRAFT;

  protected taskOf({ task }: DraftStep): string {
    return TASKS.find(({ value }) => value === task)?.label ?? '';
  }

  /** Each step starts with its board's name and description, and the overlays on show. */
  protected async add(boards: readonly Board[]): Promise<void> {
    this.problem.set('');
    const overlays = OVERLAYS.filter((overlay) => this.settings.get(SWITCHES[overlay].setting));
    for (const source of boards) {
      const board = await this.jobs.textOf(source);
      const { name: title, description: text } = source.notes.notes();
      const { steps } = this.draft();
      if (steps.length >= LIMITS.lessonSteps)
        return this.problem.set(`${LIMITS.lessonSteps} steps are the limit.`);
      if (!board.ok) {
        this.problem.set(problemOf(board, `${quote(this.boards.nameOf(source))} was not added.`));
        continue;
      }
      const step = draftStep({ title, text, board: board.value, overlays, hint: '' }, newId());
      this.drafts.change({ steps: [...steps, step] });
      if (source === boards[0]) this.expanded.set(step.id);
    }
  }

  protected place(step: DraftStep, at: number): void {
    const steps = this.draft().steps.filter(({ id }) => id !== step.id);
    steps.splice(at, 0, step);
    this.drafts.change({ steps });
    this.removed.set(null);
    this.focusStep(at);
  }

  protected remove(step: DraftStep, at: number): void {
    this.drafts.change({ steps: this.draft().steps.filter((each) => each !== step) });
    this.removed.set({ step, at });
    this.focusStep(Math.max(0, at - 1));
  }

  protected async openFile(): Promise<void> {
    const [file] = await chooseFiles();
    if (!file) return;
    const result = await this.jobs.read(file);
    this.problem.set(problemOf(result, `${quote(file.name)} was not opened.`));
    if (result.ok) await this.drafts.replace(draftOf(result.value.lesson));
  }

  /** An element that moves or goes loses the focus. */
  private focusStep(at: number): void {
    afterNextRender(() => this.headers()[at]?.nativeElement.focus(), { injector: this.injector });
  }
}
