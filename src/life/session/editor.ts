import { contains, type Point, type Rect } from '../patterns/geometry';
import { NO_INFO, type PatternInfo, type Universe } from '../patterns/universe';
import { boardRect } from '../rules/edges';
import type { Board } from './board';
import { MomentStack, type Moment } from './undo-stack';
import type { PopulationLog } from './population-log';
import type { Timeline } from './timeline';

/** Makes every change that a person asks for, so that each reaches the undo stack and timeline. */
export class Editor {
  info: PatternInfo = NO_INFO;
  edits = 0;
  private readonly undoable = new MomentStack();
  private readonly redoable = new MomentStack();
  private stroke?: { id: number; ink: 0 | 1; generation: bigint };
  /** The board that the session starts with is nobody's work, so Undo never returns to it. */
  private untouched = true;

  /** `onChange` is told the first generation that is no longer what it was. */
  constructor(
    private readonly board: Board,
    private readonly timeline: Timeline,
    private readonly log: PopulationLog,
    private readonly onChange: (from: bigint) => void,
  ) {}

  get canUndo(): boolean {
    return this.undoable.top !== undefined;
  }

  get canRedo(): boolean {
    return this.redoable.top !== undefined;
  }

  /** Starts another run. */
  replace(universe: Universe, info = NO_INFO, origin = universe): void {
    const before = this.untouched ? null : this.moment();
    this.board.load(universe);
    this.info = info;
    this.timeline.begin(universe, origin);
    this.finish(before, 0n);
  }

  /** Changes the present generation of this run. `area` is the selection that it concerns. */
  edit(change: Partial<Universe>, area?: Rect): void {
    const before = this.moment(area);
    const universe = { ...before.universe, ...change };
    this.board.load(universe);
    this.timeline.edited(universe);
    this.finish(before, universe.generation);
  }

  draw(id: number, points: readonly Point[], ink: 0 | 1 | 'toggle'): void {
    const rect = boardRect(this.board.ruleAndEdges.edges);
    const cells = points.filter((point) => contains(rect, point));
    if (cells.length === 0) return;
    const { generation } = this.board;
    const going =
      this.stroke?.id === id && this.stroke.generation === generation ? this.stroke : null;
    const first = this.board.engine.stateAt(cells[0].x, cells[0].y);
    const state = ink !== 'toggle' ? ink : (going?.ink ?? (first === 1 ? 0 : 1));
    const before = going ? null : this.moment();
    this.board.write(cells, state);
    this.timeline.edited(this.board.snapshot(), going !== null);
    this.finish(before, generation);
    this.stroke = { id, ink: state, generation };
  }

  /** Takes back a stroke that turned out to be the start of another gesture. */
  cancelStroke(id: number): void {
    if (this.stroke?.id === id) this.travel(this.undoable, null);
  }

  undo(area?: Rect): Moment | undefined {
    return this.travel(this.undoable, this.redoable, area);
  }

  redo(area?: Rect): Moment | undefined {
    return this.travel(this.redoable, this.undoable, area);
  }

  private travel(from: MomentStack, to: MomentStack | null, area?: Rect): Moment | undefined {
    const moment = from.top;
    if (!moment) return undefined;
    const present = this.moment(moment.area && area);
    this.board.load(moment.universe);
    from.pop();
    to?.push(present);
    this.info = moment.info;
    this.timeline.resume(moment.run, moment.universe);
    const sameRun = moment.run.origin === present.run.origin;
    this.changed(sameRun ? moment.universe.generation : 0n);
    this.log.restore(moment.chart);
    return moment;
  }

  private moment(area?: Rect): Moment {
    const { board, info, timeline, log } = this;
    return { universe: board.snapshot(), info, run: timeline.run, chart: log.save(), area };
  }

  private finish(before: Moment | null, from: bigint): void {
    if (before) this.undoable.push(before);
    this.redoable.clear();
    this.changed(from);
  }

  private changed(from: bigint): void {
    this.stroke = undefined;
    this.untouched = false;
    this.edits++;
    this.onChange(from);
  }
}
