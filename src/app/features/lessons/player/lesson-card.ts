import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
} from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { plural } from '../../../../life/view/words';
import { Board, Boards } from '../../../board/board';
import { Notices } from '../../../core/notices';
import { ProgressStore } from '../progress-store';
import { Player, type Visit } from './player';
import { StepView } from './step-view';

/** The lesson, beside its board. */
@Component({
  selector: 'lw-lesson-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatIcon, MatIconButton, StepView],
  host: {
    role: 'region',
    'aria-label': 'Lesson',
    '(keydown.escape)': 'leave(); $event.stopPropagation()',
    // The stage would give the focus to the board.
    '(click)': '$event.stopPropagation()',
  },
  templateUrl: './lesson-card.html',
  styleUrls: ['../card.scss', './lesson-card.scss'],
})
export class LessonCard {
  protected readonly player = inject(Player);
  private readonly board = inject(Board);
  private readonly boards = inject(Boards);
  private readonly progress = inject(ProgressStore);
  private readonly notices = inject(Notices);
  /** A list of one, so that each visit is made anew. The card can outlast its tab for a moment. */
  protected readonly visits = computed(() => {
    const visit = this.player.visit();
    return visit && this.player.board() === this.board ? [visit] : [];
  });

  /** The digests of the steps that are done. */
  protected readonly done = computed(() => {
    const steps = this.visits().flatMap(({ checked }) => this.progress.of(checked).steps);
    return new Set(steps.filter(({ done }) => done).map(({ digest }) => digest));
  });

  protected goOn({ checked, index }: Visit): void {
    if (index + 1 < checked.digests.length) return void this.player.show(checked, index + 1);
    const { done, tasks } = this.progress.tally(checked);
    this.progress.moveTo(checked, undefined);
    this.leave();
    const score = tasks ? `, with ${done} of ${plural(tasks, 'task')} done` : '';
    this.notices.tell(`You have reached the end${score}. Help, Lessons has more.`);
  }

  protected leave(): void {
    this.player.leave();
    const { pointing, injector } = this.boards.active();
    // The board that comes back gets its element in the next rendering.
    afterNextRender({ read: () => pointing.focusBoard() }, { injector });
  }
}
