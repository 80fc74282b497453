import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  linkedSignal,
  untracked,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import type { Build } from '../../../../life/lessons/lesson';
import { describeBuild } from '../../../../life/lessons/words';
import type { Feedback } from '../../../../workers/protocol/lessons';
import { Board } from '../../../board/board';
import { Notices } from '../../../core/notices';
import { LessonJobs } from '../lesson-jobs';
import { Verdict } from '../verdict';
import { StepTask } from './step-task';

/** A longer pattern file would crowd the browser's storage. */
const MAX_KEPT_LENGTH = 20_000;

@Component({
  selector: 'lw-build-step',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatButton, Verdict],
  template: `
    <p class="quiet">{{ demand() }}</p>
    <div class="row"><button matButton="filled" (click)="check()">Check</button></div>
    <lw-task-verdict [of]="feedback()" />
  `,
  styleUrl: '../task.scss',
})
export class BuildStep extends StepTask {
  readonly task = input.required<Build>();
  private readonly board = inject(Board);
  private readonly jobs = inject(LessonJobs);
  private readonly notices = inject(Notices);
  private keeping = 0;
  protected readonly demand = computed(() => describeBuild(this.task()));
  /** An edit ends it. */
  protected readonly feedback = linkedSignal<unknown, Feedback | null>({
    source: this.board.simulation.edits,
    computation: () => null,
  });

  constructor() {
    super();
    effect(() => {
      this.board.simulation.edits();
      untracked(() => this.player.hasChanged() && this.keep());
    });
  }

  protected async check(): Promise<void> {
    const packed = (await this.board.simulation.query({ type: 'pack' }))?.packed;
    if (!packed) return;
    const ask = { packed, task: this.task(), board: this.visit.step.board };
    const feedback = this.notices.unwrap(await this.jobs.run({ type: 'judge-build', ...ask }));
    this.feedback.set(feedback ?? null);
    if (feedback?.isRight) this.succeed();
  }

  private async keep(): Promise<void> {
    const turn = ++this.keeping;
    const text = await this.jobs.textOf(this.board);
    if (turn === this.keeping && text.ok && text.value.length <= MAX_KEPT_LENGTH)
      this.player.note(this.visit, { board: text.value });
  }
}
