import type { KernelMemory } from '../../kernel/kernel-memory';
import type { Pattern } from '../../patterns/pattern';
import type { Stepper } from '../stepping-engine';
import { CycleFinder } from './cycle-finder';
import { MODE, STRIP_VECTORS } from './emit-bands';
import type { GridKernel } from './grid-kernel';
import { AWAKE, BAND_ROWS, CHANGED, CLOSING, type GridLayout } from './layout';
import type { Ring } from './ring';
import { ringPhases, type StepPhase } from './ring-phases';

/** What a call into the kernel costs, in vectors. */
const CALL_COST = 16;
/** Flags cost at least half as much again, so they are kept only while fewer blocks than this are due. */
const MAX_DUE_SHARE = 0.65;
/** A busy board is flagged now and then, to see whether it has calmed down. */
const GENERATIONS_PER_PROBE = 64;

/**
 * Steps a board from one buffer into the other. A step overwrites the generation before the last.
 * So a block that can see no difference from then has its next generation in place, and can sleep.
 */
export class GridStepper implements Stepper {
  parity = 0;
  private readonly closing: number;
  private readonly ring: StepPhase[];
  private readonly strips: number;
  private cycles!: CycleFinder;
  /** The generations since the last edit. */
  private age = 0;
  /** The flags describe the last whole generation. */
  private hasFlags = false;
  /** The share of the blocks that were due, when that was last known. */
  private dueShare = 1;

  // The step in flight goes through the ring's phases, then the bands, then perhaps their hash.
  private mode: number = MODE.plain;
  private phase = 0;
  private unit = 0;
  private stepped = 0;
  private hash = 0;
  private isHashed = false;

  constructor(
    private readonly memory: KernelMemory<GridKernel>,
    private readonly layout: GridLayout,
    ring: Ring,
    private readonly snapshot: () => Pattern,
  ) {
    this.strips = Math.ceil(layout.vectors / STRIP_VECTORS);
    this.closing =
      typeof ring === 'string' && this.strips === 1 ? CLOSING[ring] : CLOSING.byStepper;
    this.ring = ringPhases(memory, layout, ring);
    layout.publish(memory.words, this.closing);
    this.restart();
  }

  /** The address of the buffer that holds the last whole generation. */
  get front(): number {
    return this.layout.buffer(this.parity);
  }

  get period(): number {
    return this.cycles.period;
  }

  /** Discards the step in flight, and all that is known of the past. Call it with each edit. */
  restart(): void {
    this.cycles = new CycleFinder(this.snapshot);
    this.age = 0;
    this.hasFlags = false;
    this.beginStep();
  }

  work(allowance: number): number {
    if (this.phase < this.ring.length) return this.fillRing(allowance);
    const { bands, vectors, planes } = this.layout;
    const isHashing = this.phase > this.ring.length;
    const mode = isHashing ? MODE.hash : this.mode;
    if (this.unit === 0 && mode === MODE.due && this.closing === CLOSING.byStepper) {
      this.wakeBorder();
    }
    const bandCost = Math.min(vectors, STRIP_VECTORS) * BAND_ROWS * planes;
    const strip = Math.floor(this.unit / bands);
    const first = this.unit - strip * bands;
    const count = Math.min(bands - first, Math.ceil(allowance / bandCost));
    const expected = count * bandCost * (this.mode === MODE.due ? this.dueShare : 1);
    const sum = this.memory.stepRange(first, first + count, expected, this.parity, mode, strip);
    if (isHashing) this.hash = (this.hash + sum) | 0;
    else this.stepped += sum;
    if ((this.unit += count) === bands * this.strips) {
      this.unit = 0;
      this.phase++;
      if (isHashing || !this.isHashed) this.endStep();
    }
    return CALL_COST + (count >> 4) + (isHashing ? expected : sum * BAND_ROWS * planes);
  }

  private fillRing(allowance: number): number {
    const phase = this.ring[this.phase];
    const count = Math.min(phase.units - this.unit, Math.ceil(allowance / phase.cost));
    phase.run(this.front, this.unit, count);
    if ((this.unit += count) === phase.units) {
      this.unit = 0;
      this.phase++;
    }
    return count * phase.cost + CALL_COST;
  }

  /** Across a twisted edge a block's neighbours may be anywhere, so those on the border never sleep. */
  private wakeBorder(): void {
    const { flags, flagBytes, flagStride, awake, awakeBytes, bands, vectors, endByte } =
      this.layout;
    const { bytes } = this.memory;
    const wake = (band: number, vector: number): number =>
      (bytes[flags + this.parity * flagBytes + band * flagStride + vector] |= CHANGED.anywhere);
    for (let vector = 0; vector < vectors; vector++) {
      wake(0, vector);
      wake(bands - 1, vector);
    }
    for (let band = 0; band < bands; band++) {
      wake(band, 0);
      wake(band, endByte >> 4);
      wake(band, vectors - 1);
      bytes[awake + this.parity * awakeBytes + band] = AWAKE;
    }
  }

  private beginStep(): void {
    const next = this.age + 1;
    const isCalm = this.dueShare < MAX_DUE_SHARE;
    this.isHashed = next > 1 && this.cycles.wantsHash(next, isCalm);
    // After an edit, the generation before the last did not lead to the last.
    const isProbe = (next + 1) % GENERATIONS_PER_PROBE < 2 || next === 2 || next === 3;
    const flagged = next > 1 && (isCalm || isProbe || this.isHashed);
    this.mode = !flagged ? MODE.plain : this.hasFlags ? MODE.due : MODE.all;
    const isClosed = this.age > 0 && this.closing !== CLOSING.byStepper;
    this.phase = isClosed ? this.ring.length : 0;
    this.unit = this.stepped = this.hash = 0;
  }

  private endStep(): void {
    const { bands, vectors } = this.layout;
    if (this.mode === MODE.due) this.dueShare = this.stepped / (bands * vectors);
    this.hasFlags = this.mode !== MODE.plain;
    this.parity ^= 1;
    this.cycles.arrived(++this.age, this.isHashed ? this.hash : null);
    this.beginStep();
  }
}
