import type { Stepper } from '../stepping-engine';
import { ABSENT, FIRST_SLOT, FLAGGED, GROWING, RESTING, type Directions } from './record';
import { PLANE_COST } from './tile-kernel';
import type { TileStore } from './tile-store';

/** What things cost, in vectors. */
const CALL_COST = 16;
const WAKING_COST = 512;

/** Life often returns to a tile that it has just left, so empty tiles are not removed at once. */
const GENERATIONS_PER_SWEEP = 32;
const SLOTS_PER_SWEEP = 1024;

/** A change in a tile, which the neighbours in some directions must be woken for. */
interface Disturbance {
  readonly slot: number;
  directions: Directions;
  /** An edit changes the last whole generation. A step changes only the next. */
  readonly isEdit: boolean;
}

/**
 * Steps the tiles that are awake. A step overwrites the generation before the last. So if nothing
 * that a tile can see differs from two generations ago, its next generation is already in place,
 * and it can sleep. A tile that does not exist is no different from an empty one that sleeps.
 */
export class TileStepper implements Stepper {
  /** No slot before this one is still due in the step in flight. */
  private cursor = FIRST_SLOT;
  /** Waking a neighbour may need memory. Keeping it for later lets an edit succeed or fail whole. */
  private disturbances: Disturbance[] = [];
  private untilSweep = GENERATIONS_PER_SWEEP;
  private sweepCursor = FIRST_SLOT;
  /** The tiles stepped in the step in flight, and their share of the slots in the last. */
  private stepped = 0;
  private dueShare = 1;
  /** It is 2 once every tile sleeps. */
  period = 0;

  constructor(private readonly store: TileStore) {}

  get parity(): number {
    return this.store.parity;
  }

  /** Removes all tiles. */
  clear(): void {
    this.store.clear();
    this.disturbances = [];
    this.period = 0;
  }

  /**
   * Takes note of cells that no step wrote. Their tile is computed for two generations, after which
   * both of its buffers follow from the rule again. Of the step in flight, only what the change
   * can reach is done afresh.
   */
  disturb(slot: number, directions: Directions): void {
    this.store.forgetPopulation(slot);
    this.wake(slot, true);
    if (directions === 0) return;
    const last = this.disturbances.at(-1);
    if (last?.slot === slot && last.isEdit) last.directions |= directions;
    else this.disturbances.push({ slot, directions, isEdit: true });
  }

  /** The tile at a place. It is created if need be, and woken so that no sweep removes it. */
  claim(column: number, row: number): number {
    let slot = this.store.find(column, row);
    if (slot === ABSENT) {
      this.makeRoom();
      slot = this.store.create(column, row);
    }
    this.wake(slot, true);
    return slot;
  }

  work(allowance: number): number {
    const { store } = this;
    if (this.disturbances.length > 0) {
      this.wakeAroundDisturbance();
      return WAKING_COST;
    }
    if (this.untilSweep === 0) return this.continueSweep();
    const done = this.cursor < store.slots ? this.stepTiles(allowance) : 0;
    if (this.cursor >= store.slots && this.disturbances.length === 0) {
      this.cursor = FIRST_SLOT;
      if (this.stepped === 0 && !this.isAnyDue(store.parity ^ 1)) this.period = 2;
      this.dueShare = this.stepped / store.slots;
      this.stepped = 0;
      store.parity ^= 1;
      this.untilSweep--;
    }
    return done + CALL_COST;
  }

  private stepTiles(allowance: number): number {
    const { store, parity } = this;
    const { memory } = store;
    const cursor = memory.kernel.findInSet(store.setAddress(parity), this.cursor, store.slots);
    const skipping = (cursor - this.cursor) >> 4;
    if ((this.cursor = cursor) >= store.slots) return skipping;
    const cost = store.planes * PLANE_COST;
    const end = Math.min(store.slots, cursor + Math.ceil(allowance / cost));
    const expected = (end - cursor) * cost * this.dueShare;
    const sets = store.setAddress(0);
    const stepped = memory.stepRange(
      cursor,
      end,
      expected,
      parity,
      sets,
      store.setAddress(1) - sets,
    );
    this.cursor = end;
    this.stepped += stepped;
    const wokeAbsent = store.setAddress(parity ^ 1) + ABSENT;
    if (memory.bytes[wokeAbsent]) {
      memory.bytes[wokeAbsent] = 0;
      store.drain(GROWING, cursor, end, (slot) =>
        this.disturbances.push({ slot, directions: store.directionsWanted(slot), isEdit: false }),
      );
    }
    return stepped * cost + skipping + ((end - cursor) >> 4);
  }

  private isAnyDue(parity: number): boolean {
    const { store } = this;
    return (
      store.memory.kernel.findInSet(store.setAddress(parity), FIRST_SLOT, store.slots) < store.slots
    );
  }

  /** If memory runs out, the disturbance stays on the list, and a later call can go on from it. */
  private wakeAroundDisturbance(): void {
    const { store } = this;
    const { slot, directions, isEdit } = this.disturbances[this.disturbances.length - 1];
    for (let direction = 0; direction < 9; direction++) {
      if (!((directions >> direction) & 1)) continue;
      let neighbour = store.neighbour(slot, direction);
      if (neighbour === ABSENT) {
        this.makeRoom();
        neighbour = store.createBeside(slot, direction);
      }
      if (neighbour >= FIRST_SLOT) this.wake(neighbour, isEdit);
    }
    this.disturbances.pop();
  }

  /** Makes a tile due in the next step, and perhaps in the one in flight too. */
  private wake(slot: number, atOnce: boolean): void {
    const { store, parity } = this;
    store.memory.bytes[store.setAddress(parity ^ 1) + slot] = FLAGGED;
    this.period = 0;
    if (!atOnce) return;
    store.memory.bytes[store.setAddress(parity) + slot] = FLAGGED;
    this.cursor = Math.min(this.cursor, slot);
  }

  private makeRoom(): void {
    if (this.store.isFull) this.sweep(FIRST_SLOT, this.store.slots);
  }

  private continueSweep(): number {
    const end = Math.min(this.sweepCursor + SLOTS_PER_SWEEP, this.store.slots);
    const examined = this.sweep(this.sweepCursor, end);
    this.sweepCursor = end;
    if (end === this.store.slots) {
      this.sweepCursor = FIRST_SLOT;
      this.untilSweep = GENERATIONS_PER_SWEEP;
    }
    return (examined + 1) * PLANE_COST;
  }

  /** Removes the tiles that have come to rest empty. Returns how many it had to examine. */
  private sweep(first: number, end: number): number {
    let examined = 0;
    this.store.drain(RESTING, first, end, (slot) => {
      if (!this.isAwake(slot)) this.store.removeIfEmpty(slot);
      examined++;
    });
    return examined;
  }

  private isAwake(slot: number): boolean {
    const { store } = this;
    const { bytes } = store.memory;
    return (bytes[store.setAddress(0) + slot] | bytes[store.setAddress(1) + slot]) !== 0;
  }
}
