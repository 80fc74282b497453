import type { Stepper } from '../../kernel/pace';
import { bufferOffset, LINKS, type Directions } from './record';
import { SlotSet } from './slot-set';
import { ABSENT, BEYOND_EDGE, type TileStore } from './tile-store';

/** What things cost, in vectors. */
const [PLANE_COST, WAKING_COST, GENERATION_COST] = [64, 512, 16];

/** Life often returns to a tile that it has just left, so empty tiles are not removed at once. */
const GENERATIONS_PER_SWEEP = 32;
const SLOTS_PER_SWEEP = 256;

/**
 * Steps the tiles that are awake. A step overwrites the generation before the last. So if nothing
 * that a tile can see differs from two generations ago, its next generation is already in place,
 * and it can sleep. A tile that does not exist is no different from an empty one that sleeps.
 */
export class TileStepper implements Stepper {
  /** The tiles that the step in flight has yet to compute. */
  private due = new SlotSet();
  private dueNext = new SlotSet();
  /** Tiles that came to rest, and may be empty. */
  private readonly resting = new SlotSet();
  /** Changed tiles whose neighbours are not awake yet. Waking one may need memory, so it waits. */
  private disturbances: { slot: number; directions: Directions }[] = [];
  private untilSweep = GENERATIONS_PER_SWEEP;

  constructor(private readonly store: TileStore) {}

  get parity(): number {
    return this.store.parity;
  }

  clear(): void {
    for (const set of [this.due, this.dueNext, this.resting]) set.clear();
    this.disturbances = [];
  }

  /**
   * Takes note of cells that no step wrote. Their tile is computed for two generations, after which
   * both of its buffers follow from the rule again. Of the step in flight, only what the change
   * can reach is done afresh.
   */
  disturb(slot: number, directions: Directions): void {
    this.store.forgetPopulation(slot, this.parity);
    this.wakeTwice(slot);
    const last = this.disturbances.at(-1);
    if (last?.slot === slot) last.directions |= directions;
    else this.disturbances.push({ slot, directions });
  }

  /** The tile at a place, which is created if need be, and then stays for two generations. */
  claim(column: number, row: number): number {
    let slot = this.store.find(column, row);
    if (slot === ABSENT) {
      this.makeRoom();
      slot = this.store.create(column, row);
    }
    this.wakeTwice(slot);
    return slot;
  }

  work(allowance: number): number {
    if (this.disturbances.length > 0) {
      this.wakeAroundDisturbance();
      return WAKING_COST;
    }
    if (this.untilSweep === 0) {
      const swept = this.sweep(SLOTS_PER_SWEEP);
      if (swept < SLOTS_PER_SWEEP) this.untilSweep = GENERATIONS_PER_SWEEP;
      return (swept + 1) * PLANE_COST;
    }
    return this.stepTiles(allowance);
  }

  private stepTiles(allowance: number): number {
    const { store, due, parity } = this;
    const { workspace, planes } = store;
    const [from, to] = [bufferOffset(planes, parity), bufferOffset(planes, parity ^ 1)];
    let done = 0;
    while (done < allowance) {
      const slot = due.take();
      if (slot < 0) {
        [this.due, this.dueNext] = [this.dueNext, due];
        store.parity ^= 1;
        this.untilSweep--;
        return done + GENERATION_COST;
      }
      if (slot <= BEYOND_EDGE) continue;
      // Growing the memory may replace the kernel.
      const { step, stepOdd = step } = workspace.kernel;
      const directions = (parity ? stepOdd : step)(store.recordOf(slot), from, to);
      done += planes * PLANE_COST;
      if (directions === 0) {
        this.resting.add(slot);
      } else {
        store.forgetPopulation(slot, parity ^ 1);
        if (!this.wakeForNext(slot, directions)) done += WAKING_COST;
      }
    }
    return done;
  }

  /** Says whether all the tiles were there already. */
  private wakeForNext(slot: number, directions: Directions): boolean {
    const { store, dueNext } = this;
    const { words } = store.workspace;
    const links = (store.recordOf(slot) + LINKS) >>> 2;
    let absent = 0;
    for (let direction = 0; direction < 9; direction++) {
      const neighbour = words[links + direction];
      dueNext.add(neighbour, (directions >> direction) & 1);
      absent |= Number(neighbour === ABSENT) << direction;
    }
    if ((absent & directions) === 0) return true;
    this.disturbances.push({ slot, directions: absent & directions });
    this.wakeAroundDisturbance();
    return false;
  }

  /** If memory runs out, the disturbance stays on the list, and a later call can go on from it. */
  private wakeAroundDisturbance(): void {
    const { store } = this;
    const { slot, directions } = this.disturbances[this.disturbances.length - 1];
    for (let direction = 0; direction < 9; direction++) {
      if (!((directions >> direction) & 1)) continue;
      let neighbour = store.neighbour(slot, direction);
      if (neighbour === ABSENT) {
        this.makeRoom();
        neighbour = store.createBeside(slot, direction);
      }
      this.wakeTwice(neighbour);
    }
    this.disturbances.pop();
  }

  private wakeTwice(slot: number): void {
    const { capacity } = this.store;
    this.due.reserve(capacity);
    this.dueNext.reserve(capacity);
    this.resting.reserve(capacity);
    this.due.add(slot);
    this.dueNext.add(slot);
  }

  private makeRoom(): void {
    if (this.store.isFull) this.sweep(Infinity);
  }

  /** Removes tiles that are empty and asleep. Returns how many it looked at. */
  private sweep(most: number): number {
    for (let seen = 0; seen < most; seen++) {
      const slot = this.resting.take();
      if (slot < 0) return seen;
      if (!this.due.has(slot) && !this.dueNext.has(slot)) this.store.removeIfEmpty(slot);
    }
    return most;
  }
}
