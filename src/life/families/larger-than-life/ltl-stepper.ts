import { finish } from '../../common/task';
import { CycleFinder } from '../../engines/grid/cycle-finder';
import type { Stepper } from '../../engines/stepping-engine';
import { snapshotOf } from '../../kernel/snapshots';
import type { LtlRule } from '../../rules/rule';
import type { ThreadPool } from '../../threads/thread-pool';
import type { LtlCells } from './ltl-cells';

/** Sixteen cells take about as long as two of the vectors in which other engines count their work. */
const WORK_PER_VECTOR = 2;

/** Takes all bands through their rows side by side, so that a step can stop after any row. */
export class LtlStepper implements Stepper {
  private row = 0;
  private bands = 1;
  /** The generations since the cells were last set. */
  private age = 0;
  private cycles = this.newFinder();

  /** `prepare` is called before each step, and may `restart`. */
  constructor(
    private readonly cells: LtlCells,
    private readonly rule: LtlRule,
    private readonly prepare: () => void,
    private readonly pool?: ThreadPool,
  ) {}

  get parity(): number {
    return this.cells.parity;
  }

  get period(): number {
    return this.cycles.period;
  }

  /** Call this when the cells have been set. */
  restart(): void {
    this.row = this.age = 0;
    this.cycles = this.newFinder();
  }

  /** Of one row of one band. */
  private get rowWork(): number {
    const { range, neighbourhood } = this.rule;
    const vectors = this.cells.layout.width / 16 + 8;
    return WORK_PER_VECTOR * vectors * (neighbourhood === 'circular' ? 1 + range / 3 : 1) + range;
  }

  /** Starts the helpers at once, if so many generations will repay them. */
  expect(generations: number): void {
    this.pool?.expect(this.rowWork * this.cells.layout.height, generations);
  }

  work(allowance: number): number {
    if (this.row === 0) this.beginStep();
    const { memory, layout } = this.cells;
    const { rowWork } = this;
    const rows = layout.rowsToDo(this.bands);
    const end = Math.min(rows, this.row + Math.ceil(allowance / (this.bands * rowWork)));
    const work = (end - this.row) * this.bands * rowWork;
    memory.stepRange(0, this.bands, work, this.row, end, this.parity);
    this.row = end % rows;
    if (end === rows) this.endStep();
    return work;
  }

  private beginStep(): void {
    this.prepare();
    const { memory, layout } = this.cells;
    this.bands = Math.min(layout.maxBands, this.pool?.threads ?? 1);
    layout.publish(memory.words, this.bands);
    for (let y = 0; this.age === 0 && layout.wraps && y < layout.height; y++) {
      memory.kernel.closeRow(layout.addressOf(this.parity, 0, y));
    }
  }

  private endStep(): void {
    const { cells, cycles } = this;
    cells.parity ^= 1;
    this.age++;
    const start = cells.layout.addressOf(this.parity, 0, 0);
    const wantsHash = cycles.wantsHash(this.age, false);
    cycles.arrived(
      this.age,
      wantsHash ? cells.memory.kernel.hash(start, cells.layout.hashedBytes) : null,
    );
  }

  private newFinder(): CycleFinder {
    return new CycleFinder(() => finish(snapshotOf(this.cells)));
  }
}
