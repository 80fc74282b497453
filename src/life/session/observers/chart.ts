import { TimeBudget } from '../../common/time-budget';
import { countedCells } from '../../families/history/live-cells';
import { combine } from '../../patterns/operations';
import { populationOf } from '../../patterns/pattern';
import type { Universe } from '../../patterns/universe';
import type { LiveUniverse } from '../live-universe';
import { PopulationLog } from './population-log';
import type { Arrival, RunObserver, Stretch } from './run-observer';

const SMALL = { area: 512 * 512, population: 5000n };

/** Samples the population, and the births and deaths, as far as the time allows. */
export class Chart implements RunObserver {
  readonly log = new PopulationLog();
  open = false;
  /** The time saved up lets the start of a run be recorded in full. */
  private readonly budgets = {
    large: new TimeBudget(0.01, 15),
    small: new TimeBudget(0.01, 60),
    open: new TimeBudget(0.2, 300),
  };
  /** The board before a step whose births and deaths are to be counted. */
  private before?: Universe;
  private population = 0n;

  constructor(private readonly live: LiveUniverse) {}

  nextStop({ goal, leaps }: Stretch): bigint {
    this.before = undefined;
    const { isSmall } = this;
    // While the chart is open, a small pattern's first generations are all sampled, at any cost.
    if (this.open && isSmall && !this.log.isThinned) this.budget.refill();
    // Counting a large board's births takes longer than a slice, so it waits for the chart to open.
    const countsBirths = (this.open || isSmall) && !this.live.isInBackground;
    if (leaps || !countsBirths || !this.budget.available) return goal;
    const next = this.live.generation + 1n;
    const wanted = this.log.nextWanted(next, goal);
    if (wanted > next) return wanted - 1n;
    this.before = this.budget.spend(() => this.live.snapshot());
    return next;
  }

  arrived({ atEnd }: Arrival): void {
    if (this.before || atEnd || this.budget.available) this.sample();
  }

  rewound(changedFrom: bigint | null): void {
    this.before = undefined;
    if (changedFrom === null) return;
    if (changedFrom === 0n) for (const budget of Object.values(this.budgets)) budget.refill();
    this.log.dropFrom(changedFrom);
    this.sample();
  }

  private get isSmall(): boolean {
    const { width, height } = this.live.ruleAndEdges.edges;
    return width * height <= SMALL.area && this.population <= SMALL.population;
  }

  private get budget(): TimeBudget {
    return this.budgets[this.open ? 'open' : this.isSmall ? 'small' : 'large'];
  }

  private sample(): void {
    const { before, live } = this;
    const { generation } = live;
    if (this.log.nextWanted(generation, generation) > generation) return;
    this.budget.spend(() => {
      const population = (this.population = live.population);
      if (before?.generation !== generation - 1n) {
        return this.log.add({ generation, population, births: null, deaths: null });
      }
      const earlier = countedCells(before);
      const births = populationOf(combine(countedCells(live.snapshot()), earlier, 'erase'));
      const deaths = populationOf(earlier) + births - population;
      this.log.add({ generation, population, births, deaths });
    });
  }
}
