import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  output,
  signal,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import type { Point, Rect } from '../../../../life/patterns/geometry';
import { plural } from '../../../../life/view/words';
import { Board } from '../../../board/board';
import { Verdict } from '../verdict';
import { GuessMarks } from './guess-marks';
import { Round } from './round';

/** The controls of the `Round` that its parent provides. */
@Component({
  selector: 'lw-predict-task',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [GuessMarks, MatButton, Verdict],
  template: `
    <p class="quiet">{{ instruction() }}</p>
    <div class="row">
      @if (feedback()?.isRight) {
        <button matButton="tonal" (click)="round.reveal()">Watch it happen</button>
      } @else {
        <button matButton="filled" (click)="check()">Check</button>
        @if (hasTried()) {
          <button matButton (click)="round.reveal()">Show the answer</button>
        }
      }
      <ng-content />
    </div>
    <lw-task-verdict [of]="feedback()" [hasDetails]="!feedback()?.isRight" />
    @if (round.wrong().length) {
      <ul aria-label="Wrong cells">
        @for (cell of round.wrong(); track cell) {
          <li>
            <button
              class="choice"
              [attr.aria-label]="'Go to cell ' + cell.place"
              (click)="goTo(cell)"
            >
              {{ cell.place }}
            </button>
            <span
              >{{ cell.sentence }}
              <span class="quiet">You expected: {{ cell.expected.toLowerCase() }}.</span></span
            >
          </li>
        }
      </ul>
    }
    <p class="cdk-visually-hidden" role="status">{{ round.news() }}</p>
    <lw-guess-marks />
  `,
  styleUrl: '../task.scss',
  styles: `
    ul {
      display: grid;
      gap: 8px;
      margin: 0;
      padding: 0;
    }
    li {
      display: flex;
      align-items: start;
      gap: 10px;
    }
    .choice {
      flex: none;
      max-width: 45%;
      padding: 4px 8px;
      overflow-wrap: anywhere;
    }
  `,
})
export class PredictTask {
  /** Only these cells count. */
  readonly area = input<Rect | null>(null);
  readonly solved = output();
  protected readonly round = inject(Round);
  private readonly board = inject(Board);
  protected readonly hasTried = signal(false);

  protected readonly instruction = computed(() => {
    const { rule } = this.board.simulation.ruleAndEdges();
    if (rule.kind === 'table') return 'Choose a state, and click each cell that takes it next.';
    if (rule.states > 2) return 'Click each cell that changes, until it shows its next state.';
    return 'Click each cell that changes: ✕ dies, ◯ is born.';
  });

  protected readonly feedback = computed(() => {
    const verdict = this.round.verdict();
    if (!verdict) return null;
    const { wrongCount, wrong } = verdict;
    if (wrongCount === 0n) return { isRight: true, text: 'That is the next generation.' };
    const count = `${plural(wrongCount, 'cell')} ${wrongCount === 1n ? 'is' : 'are'} wrong.`;
    const rest = wrongCount > wrong.length ? ` Here are ${wrong.length} of them.` : '';
    return { isRight: false, text: count + rest };
  });

  protected async check(): Promise<void> {
    if (await this.round.check(this.area())) this.solved.emit();
    else this.hasTried.set(true);
  }

  protected goTo(cell: Point): void {
    const { pointing, camera, cursorKeys } = this.board;
    pointing.moveCursor(cell);
    camera.reveal(cell);
    cursorKeys.wake();
    pointing.focusBoard();
  }
}
