import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  linkedSignal,
  output,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { shortCount } from '../../../../life/common/integers';
import { Board } from '../../../board/board';
import { ScrollCue } from '../scroll-cue';
import { PredictTask } from './predict-task';
import { Predicting } from './predicting';
import { Round } from './round';
import { standingOf } from './standing';

@Component({
  selector: 'lw-free-round',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatButton, PredictTask],
  providers: [Round],
  template: `
    <lw-predict-task
      [area]="board.editing.selection()"
      (solved)="board.pointing.focusBoard()"
      (gaveUp)="gaveUp.emit()"
    />
    @if (round.isRevealed()) {
      <div class="row pinned">
        <button matButton="filled" (click)="onward.emit()">Continue</button>
      </div>
    } @else {
      <div><button matButton (click)="round.setGuesses([])">Clear marks</button></div>
    }
  `,
  styleUrl: '../task.scss',
})
export class FreeRound {
  readonly gaveUp = output();
  readonly onward = output();
  protected readonly board = inject(Board);
  protected readonly round = inject(Round);
}

interface Question {
  readonly standing: string;
  readonly next: string;
}

/** Predict on the person's own board. Whenever that changes, another round begins. */
@Component({
  selector: 'lw-predict-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [FreeRound, MatIcon, MatIconButton, ScrollCue],
  host: {
    role: 'region',
    'aria-label': 'Predict',
    '(keydown.escape)': 'close(); $event.stopPropagation()',
    // The stage would give the focus to the board.
    '(click)': '$event.stopPropagation()',
  },
  template: `
    <div class="bar">
      <h2 #heading tabindex="-1">Predict generation {{ question().next }}</h2>
      <button matIconButton aria-label="Stop predicting" (click)="close()">
        <mat-icon svgIcon="close" />
      </button>
    </div>
    <div class="content">
      @for (each of [question()]; track each.standing) {
        <lw-free-round (gaveUp)="hold()" (onward)="goOn()" />
      }
      <p class="quiet">
        {{
          board.editing.selection()
            ? 'Only the selection is checked.'
            : 'On a large board, select a part, and only that is checked.'
        }}
      </p>
      <lw-scroll-cue />
    </div>
  `,
  styleUrl: '../card.scss',
})
export class PredictCard {
  protected readonly board = inject(Board);
  private readonly predicting = inject(Predicting);
  private readonly heading = viewChild.required<ElementRef<HTMLElement>>('heading');
  private readonly present = computed(
    () => ({
      standing: standingOf(this.board.status()),
      next: shortCount((this.board.status()?.generation ?? 0n) + 1n),
    }),
    { equal: (a, b) => a.standing === b.standing },
  );
  /** The round outlasts the move to this standing, so that its explanations can be read there. */
  private answer?: string;
  protected readonly question = linkedSignal<Question, Question>({
    source: this.present,
    computation: (present, before) => {
      const isHeld = present.standing === this.answer;
      this.answer = undefined;
      return isHeld && before ? before.value : present;
    },
  });

  constructor() {
    afterNextRender(() => this.heading().nativeElement.focus());
  }

  protected hold(): void {
    this.answer = standingOf(this.board.status(), 1n);
  }

  protected goOn(): void {
    this.question.set(this.present());
    this.board.pointing.focusBoard();
  }

  protected close(): void {
    this.predicting.board.set(null);
    this.board.pointing.focusBoard();
  }
}
