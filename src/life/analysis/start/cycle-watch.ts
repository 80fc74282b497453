import { formatCount } from '../../common/integers';
import type { Task } from '../../common/task';
import type { Cycle } from './cycle';
import { findCycle } from './find-cycle';
import { rhythmOf } from './hints';
import type { PlaneRun, Snapshot } from './plane-run';

export type Sighting =
  | { readonly is: 'cycle'; readonly cycle: Cycle }
  /** The population has stopped growing, at least for now. */
  | { readonly is: 'lull' }
  | { readonly is: 'runaway'; readonly summary: string }
  | { readonly is: 'nothing' };

const FIRST_LOOK = 96;
/** In live cells summed over the generations watched. */
const MAX_WORK = 2 ** 31;
const MAX_WATCHED = 2 ** 20;
/** A smaller pattern may be a puffer that is still building up its wake. */
const RUNAWAY_CELLS = 40_000;
/** Over two doublings of the time, steady growth gives 4 and a breeder 16. */
const RUNAWAY_GAIN = 8;

/** Watches the population of a pattern on the plane, and looks at the cells when it has a rhythm. */
export class CycleWatch {
  private readonly populations: number[] = [];
  private latest: Snapshot;
  private work = 0;

  constructor(
    private readonly run: PlaneRun,
    private readonly limit: number,
  ) {
    this.latest = run.first;
  }

  /** Goes on from where it last stopped. */
  *next(stopAtLull: boolean): Task<Sighting> {
    const { populations, run } = this;
    const limit = Math.min(this.limit, MAX_WATCHED);
    while (this.latest.time < limit && this.work < MAX_WORK) {
      const from = this.latest.time;
      const time = Math.min(limit, Math.max(FIRST_LOOK, Math.ceil(1.5 * from)));
      this.latest = yield* run.record(this.latest, time, populations);
      this.work += (time - from) * populations[time - 1];
      const rhythm = rhythmOf(populations);
      if (rhythm?.growth === 0 && stopAtLull) return { is: 'lull' };
      const cycle =
        rhythm && rhythm.growth > 0 && (yield* findCycle(run, this.latest, rhythm.period));
      if (cycle) return { is: 'cycle', cycle };
      if (this.runsAway()) {
        const cells = formatCount(populations[time - 1]);
        const summary = `Unknown after ${formatCount(time)} generations: the pattern grows ever faster, as a breeder does, and has ${cells} live cells.`;
        return { is: 'runaway', summary };
      }
      yield time / limit;
    }
    return { is: 'nothing' };
  }

  private runsAway(): boolean {
    const { populations } = this;
    const gainBy = (share: number): number =>
      populations[Math.floor(share * (populations.length - 1))] - populations[0];
    const large = gainBy(1) > Math.max(RUNAWAY_CELLS, 4 * populations[0]);
    return large && gainBy(1) > RUNAWAY_GAIN * gainBy(1 / 4) && gainBy(1) > 2.5 * gainBy(1 / 2);
  }
}
