import { ChangeDetectionStrategy, Component, effect, inject } from '@angular/core';
import { PredictTask } from '../predict/predict-task';
import { Round } from '../predict/round';
import { StepTask } from './step-task';

@Component({
  selector: 'lw-predict-step',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [PredictTask],
  providers: [Round],
  template: '<lw-predict-task (solved)="succeed()" />',
})
export class PredictStep extends StepTask {
  constructor() {
    super();
    const round = inject(Round);
    const { guesses = [] } = this.before;
    round.setGuesses(guesses.map(({ x, y, state }) => ({ x: BigInt(x), y: BigInt(y), state })));
    effect(() =>
      this.player.note(this.visit, {
        guesses: round
          .guesses()
          .map(({ x, y, state }) => ({ x: Number(x), y: Number(y), state }))
          .filter(({ x, y }) => Number.isSafeInteger(x) && Number.isSafeInteger(y)),
      }),
    );
  }
}
