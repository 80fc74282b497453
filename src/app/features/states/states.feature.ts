import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { ActiveBoard } from '../../board/board';
import { Editing } from '../../board/editing';
import { Simulation } from '../../board/simulation';
import { Actions } from '../../core/actions/actions';
import { Slots } from '../../core/slots';
import { StatePalette } from './state-palette';

/** The palette's code is fetched when a rule first has more than two states. */
@Component({
  selector: 'lw-states',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [StatePalette],
  host: { style: 'display: contents' },
  template: `
    @if (isShown()) {
      @defer (on immediate) {
        <lw-state-palette />
      }
    }
  `,
})
export class States {
  private readonly editing = inject(Editing);
  private readonly simulation = inject(Simulation);
  protected readonly isShown = computed(() => {
    const isBusy = this.editing.pasting() || this.editing.selection() !== null;
    return (
      this.simulation.ruleAndEdges().rule.states > 2 &&
      !isBusy &&
      !/select|pan|label/.test(this.editing.tool())
    );
  });
}

export function states(): void {
  const board = inject(ActiveBoard);
  const count = (): number => board().simulation.ruleAndEdges().rule.states;
  const enabled = (): boolean => count() > 2;
  const choose = (state: number): void =>
    void (enabled() && state < count() && board().editing.drawIn(state));
  const step = (by: number) => () => choose((board().editing.state() + by + count()) % count());
  inject(Actions).add(
    'Tool',
    2,
    {
      ...{
        id: 'tool-pick',
        label: 'Pick a state',
        icon: 'colorize',
        keys: ['K'],
        enabled,
        exclusive: true,
      },
      checked: () => board().editing.tool() === 'pick',
      run: () => enabled() && board().editing.tool.set('pick'),
    },
    { id: 'state-next', label: 'Next state', keys: ['}'], enabled, run: step(1) },
    { id: 'state-back', label: 'Previous state', keys: ['{'], enabled, run: step(-1) },
    {
      ...{
        id: 'state-number',
        label: 'State by number',
        keys: [...'1234567890'],
        enabled,
        run: () => choose(1),
      },
      press: (key) => choose(Number(key)),
    },
  );
  inject(Slots).above.push(States);
}
