import { min } from '../common/integers';
import { combine } from '../patterns/operations';
import { populationOf } from '../patterns/pattern';
import type { Universe } from '../patterns/universe';
import type { Ages } from '../rendering/ages';
import type { Board } from './board';
import { PopulationLog } from './population-log';
import { RepeatWatch } from './repeat-watch';
import type { Timeline } from './timeline';

/** Back recomputes this much work at most, unless checkpoints are costly. */
const CHECKPOINT_MS = 50;
/** Shares of the running time. */
const CHECKPOINT_SHARE = 0.03;
const CHART_SHARE = { closed: 0.01, open: 0.2 };
/** What the chart may spend at once, so that the start of a run is recorded in full. */
const CHART_BURST_MS = { closed: 60, open: 300 };
const SMALL = { area: 512 * 512, population: 5000n };

/** Takes notes while the engine runs: checkpoints, chart samples, ages and repeats. */
export class Recorder {
  readonly log = new PopulationLog();
  ages?: Ages;
  charting = false;
  private wantsWatch = false;
  private watch?: RepeatWatch;
  /** Where the watch last paused the run. Whoever starts again from there on wants to go on. */
  private settledAt?: bigint;
  private workMs = 0;
  private checkpointCostMs = 0;
  private chartCreditMs = CHART_BURST_MS.closed;
  private creditedAt = performance.now();
  /** The board before a step whose births and deaths are to be counted. */
  private before?: Universe;

  constructor(
    private readonly board: Board,
    private readonly timeline: Timeline,
  ) {}

  set watching(on: boolean) {
    if (on === this.wantsWatch) return;
    this.wantsWatch = on;
    this.settledAt = undefined;
    this.restartWatch();
  }

  /** The past has changed from a generation on. */
  changed(from: bigint): void {
    this.log.dropFrom(from);
    if (from === 0n) {
      this.ages?.forget();
      this.chartCreditMs = CHART_BURST_MS[this.charting ? 'open' : 'closed'];
    }
    this.settledAt = undefined;
    this.restartWatch();
    this.before = undefined;
    this.sample();
  }

  private restartWatch(): void {
    const isPast = this.settledAt !== undefined && this.board.generation >= this.settledAt;
    this.watch = this.wantsWatch && !isPast ? new RepeatWatch() : undefined;
  }

  /**
   * How far the engine may go towards `goal` before the next notes are due. `stride` is about a
   * slice's worth of generations, or null for a leap, which HashLife does best in one piece.
   */
  nextStop(goal: bigint, stride: bigint | null, watched: boolean): bigint {
    const { generation } = this.board;
    this.before = undefined;
    if (stride === null) return goal;
    const wanted = this.log.nextWanted;
    // Counting a large board's births takes longer than a slice, so it waits for the chart to open.
    const affordable =
      this.chartsInFull() || ((this.charting || this.isSmall()) && this.hasChartCredit());
    if (affordable && wanted <= generation + 1n) {
      this.before = this.chargedToChart(() => this.board.snapshot());
      return generation + 1n;
    }
    if (watched && (this.ages || this.watch)) return generation + 1n;
    return min(goal, affordable ? min(wanted - 1n, generation + stride) : generation + stride);
  }

  /** Called after each slice of work. */
  worked(ms: number): void {
    this.timeline.reached(this.board.generation);
    this.workMs += ms;
    if (this.workMs < Math.max(CHECKPOINT_MS, this.checkpointCostMs / CHECKPOINT_SHARE)) return;
    const start = performance.now();
    this.timeline.checkpoint(this.board.snapshot());
    // One slow snapshot, as in a garbage collection, should not thin the timeline by much.
    this.checkpointCostMs = Math.min(performance.now() - start, 2 * this.checkpointCostMs + 10);
    this.workMs = 0;
  }

  /** Called at each stop. Says why the run should pause, if it should. */
  arrived(watched: boolean): string | null {
    if (this.before) this.sample();
    this.ages?.observe(this.board.engine);
    const event = watched ? this.watch?.observe(this.board.snapshot()) : null;
    if (event) this.settledAt = this.board.generation;
    return event ?? null;
  }

  /** Lets the watch see the generation that a run starts from. */
  starting(): void {
    this.restartWatch();
    this.watch?.observe(this.board.snapshot());
  }

  /** Gives the chart the present generation, if it wants it. */
  sample(): void {
    const { before, board } = this;
    // A frame can come in the middle of the step that `before` is kept for.
    if (before?.generation !== board.generation) this.before = undefined;
    if (board.generation < this.log.nextWanted) return;
    this.chargedToChart(() => {
      const population = board.engine.population();
      let [births, deaths]: (bigint | null)[] = [null, null];
      if (before?.generation === board.generation - 1n) {
        births = populationOf(combine(board.snapshot().pattern, before.pattern, 'erase'));
        deaths = populationOf(before.pattern) + births - population;
      }
      this.log.add({ generation: board.generation, population, births, deaths });
    });
  }

  private isSmall(): boolean {
    const { width, height } = this.board.ruleAndEdges.edges;
    const population = this.log.samples.at(-1)?.population ?? 0n;
    return width * height <= SMALL.area && population <= SMALL.population;
  }

  /** While the chart is open, a small pattern's first generations are all sampled, at any cost. */
  private chartsInFull(): boolean {
    return this.charting && !this.log.isThinned && this.isSmall();
  }

  private hasChartCredit(): boolean {
    const [now, state] = [performance.now(), this.charting ? 'open' : 'closed'] as const;
    const earned = (now - this.creditedAt) * CHART_SHARE[state];
    this.chartCreditMs = Math.min(CHART_BURST_MS[state], this.chartCreditMs + earned);
    this.creditedAt = now;
    return this.chartCreditMs > 0;
  }

  private chargedToChart<Value>(work: () => Value): Value {
    const start = performance.now();
    const value = work();
    if (!this.chartsInFull()) this.chartCreditMs -= performance.now() - start;
    return value;
  }
}
