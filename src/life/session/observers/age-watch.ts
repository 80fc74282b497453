import { max } from '../../common/integers';
import type { Region } from '../../patterns/raster';
import { MAX_AGE, nextAges, type Ages, type NextAges } from '../../rendering/ages';
import { boardRect } from '../../rules/edges';
import { cropRegion } from '../../view/camera';
import type { LiveUniverse } from '../live-universe';
import type { Arrival, RunObserver, Stretch } from './run-observer';

/** Follows how long each cell has lived, or been dead, while the page shows that. */
export class AgeWatch implements RunObserver {
  ages: Ages | null = null;
  private view: Region | null = null;

  constructor(
    private readonly live: LiveUniverse,
    private readonly next: NextAges = nextAges,
  ) {}

  /** How many generations before a target it must see, to know the ages there. */
  get lookBack(): bigint {
    return this.view ? BigInt(MAX_AGE) : 0n;
  }

  /** Null switches it off. */
  follow(view: Region | null): void {
    this.view = view;
    if (!view || !this.ages?.whole) this.goOnFrom(this.ages);
  }

  nextStop({ goal, running, leaps }: Stretch): bigint {
    if (!this.view || (running && leaps)) return goal;
    return max(this.live.generation + 1n, running ? 0n : goal - this.lookBack);
  }

  arrived({ atStop }: Arrival): void {
    if (atStop) this.goOnFrom(this.ages);
  }

  rewound(changedFrom: bigint | null): void {
    this.goOnFrom(changedFrom ? this.ages : null);
  }

  goOnFrom(ages: Ages | null): void {
    const { engine, ruleAndEdges } = this.live;
    const view = this.view && cropRegion(this.view, boardRect(ruleAndEdges.edges));
    this.ages =
      view &&
      this.next(ages && ages.generation <= engine.generation ? ages : null, this.live, view);
  }
}
