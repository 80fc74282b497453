import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { shortCount } from '../../../../life/common/integers';
import { Board } from '../../../board/board';
import { PredictTask } from './predict-task';
import { Predicting } from './predicting';
import { Round } from './round';

@Component({
  selector: 'lw-free-round',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatButton, PredictTask],
  providers: [Round],
  template: `
    <lw-predict-task [area]="board.editing.selection()" (solved)="board.pointing.focusBoard()">
      <button matButton (click)="round.setGuesses([])">Clear marks</button>
    </lw-predict-task>
  `,
})
export class FreeRound {
  protected readonly board = inject(Board);
  protected readonly round = inject(Round);
}

/** Predict on the person's own board. Whenever that changes, another round begins. */
@Component({
  selector: 'lw-predict-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [FreeRound, MatIcon, MatIconButton],
  host: {
    role: 'region',
    'aria-label': 'Predict',
    '(keydown.escape)': 'close(); $event.stopPropagation()',
    // The stage would give the focus to the board.
    '(click)': '$event.stopPropagation()',
  },
  template: `
    <div class="bar">
      <h2 #heading tabindex="-1">Predict generation {{ next() }}</h2>
      <button matIconButton aria-label="Stop predicting" (click)="close()">
        <mat-icon svgIcon="close" />
      </button>
    </div>
    <div class="content">
      @for (each of [question()]; track each) {
        <lw-free-round />
      }
      <p class="quiet">
        {{
          board.editing.selection()
            ? 'Only the selection is checked.'
            : 'On a large board, select a part, and only that is checked.'
        }}
      </p>
    </div>
  `,
  styleUrl: '../card.scss',
})
export class PredictCard {
  protected readonly board = inject(Board);
  private readonly predicting = inject(Predicting);
  private readonly heading = viewChild.required<ElementRef<HTMLElement>>('heading');
  protected readonly next = computed(() =>
    shortCount((this.board.status()?.generation ?? 0n) + 1n),
  );
  protected readonly question = computed(() => {
    const { boardId, generation, edits } = this.board.status() ?? {};
    return `${boardId} ${generation} ${edits}`;
  });

  constructor() {
    afterNextRender(() => this.heading().nativeElement.focus());
  }

  protected close(): void {
    this.predicting.board.set(null);
    this.board.pointing.focusBoard();
  }
}
