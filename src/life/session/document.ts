import { finish, type Task } from '../common/task';
import { LifeError, type ErrorData } from '../errors/life-error';
import type { Envelope } from '../families/history/envelope';
import { readNotes } from '../notes/notes';
import { contains, ORIGIN, type Point } from '../patterns/geometry';
import { EMPTY, type Pattern } from '../patterns/pattern';
import { NO_INFO, type PatternInfo, type Universe } from '../patterns/universe';
import { nextTrails } from '../rendering/trails';
import { boardRect, makeEdges } from '../rules/edges';
import { LIFE } from '../rules/life';
import { newId } from '../storage/id';
import type { Saved } from '../storage/packed';
import type { Commands, Draft, Ink, Notes } from './api';
import { draftOf } from './draft';
import { isScattered } from './footprint';
import type { Notice } from './frame';
import type { Ghost } from './ghost';
import { LiveUniverse } from './live-universe';
import { RuleShelf } from './rule-shelf';
import type { Selection } from './selection';
import { AgeWatch } from './observers/age-watch';
import { Chart } from './observers/chart';
import { Checkpoints } from './observers/checkpoints';
import type { RunObserver } from './observers/run-observer';
import { editAhead, Timeline } from './timeline';
import { hasBoard, UndoStack, type Identity, type UndoEntry } from './undo-stack';

const BLANK: Universe = {
  rule: LIFE,
  edges: makeEdges({ kind: 'torus', width: 100, height: 100 }),
  pattern: EMPTY,
  generation: 0n,
};

const SCATTERED =
  'These cells are so scattered that a step or an edit may take seconds. About 10,000 lone cells, far apart, edit smoothly.';

/**
 * One board, with its name, selection, undo and timeline. Every change that a person makes goes
 * through here, so that each reaches Undo, the timeline and the observers.
 */
export class BoardDocument {
  readonly live = new LiveUniverse(BLANK);
  readonly timeline: Timeline;
  readonly undoable: UndoStack;
  readonly redoable: UndoStack;
  readonly chart = new Chart(this.live);
  readonly ageWatch = new AgeWatch(this.live);
  readonly trailWatch = new AgeWatch(this.live, nextTrails);
  readonly observers: RunObserver[];
  identity: Identity = { id: '', openedAt: 0, info: NO_INFO, edited: false, loops: true };
  selection: Selection | null = null;
  cursor: Point = ORIGIN;
  ghost: Ghost | null = null;
  clipboard: string | null = null;
  readonly shelf = new RuleShelf();
  /** A pattern that was refused for lack of its rule file. */
  waitingPattern: (Commands['open'] & { rule: string }) | null = null;
  marked: Universe | null = null;
  /** Only while the page shows it. */
  envelope?: Envelope;
  notice: Notice | null = null;
  /** An embed's loop, which takes the place of a script's. */
  forcedLoop?: number;
  /** Counts the changes. At 0 the board is blank and nobody's work, so Undo never returns to it. */
  edits = 0;
  private readonly identities = new Map<string, Identity>();
  private stroke?: { id: number; ink: number; generation: bigint };
  private replaying = false;
  private notices = 0;
  private news = { warnings: new Set<string>(), left: [] as Draft[] };
  private warnedOfMemory?: Identity;
  private reported?: Pick<Identity, 'info' | 'loops'>;

  constructor(historyBytes?: number) {
    this.timeline = new Timeline(BLANK, historyBytes);
    this.undoable = new UndoStack(historyBytes);
    this.redoable = new UndoStack(historyBytes);
    const checkpoints = new Checkpoints(this.live, this.timeline);
    this.observers = [checkpoints, this.chart, this.ageWatch, this.trailWatch];
  }

  /** The generation at which a run starts again, as the script's LOOP asks. */
  get loopEnd(): bigint | null {
    const { info, loops } = this.identity;
    const length = this.forcedLoop ?? (loops && readNotes(info).settings.LOOP);
    return length ? this.timeline.run.origin.generation + BigInt(length) : null;
  }

  /** What the changes since the last call have to report. */
  takeNews(): { warnings: string[]; left: Draft[]; notes?: Notes } {
    const { warnings, left } = this.news;
    this.news = { warnings: new Set(), left: [] };
    return { warnings: [...warnings], left, notes: this.takeNotes() };
  }

  tell(text: string, error?: ErrorData): void {
    this.notice = { id: ++this.notices, text, error };
  }

  /** Shows another board. `skipped` are the fills that this has made pointless. */
  open(
    { universe, info, origin, ahead }: Saved,
    skipped: UndoEntry['skipped'],
    id = newId(),
  ): void {
    const before = { ...this.entry(this.selection), skipped: this.replaying ? [] : skipped };
    this.live.load(universe);
    this.turnTo(this.newIdentity(info, id), before);
    this.selection = this.waitingPattern = null;
    this.timeline.begin(universe, origin);
    if (ahead && ahead.generation > universe.generation) this.timeline.edited(ahead);
    this.commit(this.edits > 0 ? before : null, 0n);
    if (isScattered(universe.pattern)) this.news.warnings.add(SCATTERED);
  }

  rename(id: string, name: string): void {
    const identity = this.identities.get(id);
    if (!identity) return;
    identity.info = { ...identity.info, name };
    identity.edited = true;
    if (identity === this.identity) this.edits++;
  }

  annotate(change: Partial<PatternInfo>): void {
    if (this.undoable.push({ notes: this.swapNotes(change) }))
      this.warnOfMemory('Undo now goes back fewer steps');
    this.redoable.clear();
  }

  /** Unlike Reset, this keeps the edits on the way. */
  loop(): void {
    this.timeline.reachOrigin();
    this.rewind(this.timeline.startFor(this.timeline.earliest));
  }

  /** Starts the run again from where it began. Edits made on the way stay, as a board of their own. */
  reset(): void {
    const before = this.entry();
    const { origin, marks } = before.run;
    this.live.load(origin);
    const [first] = marks;
    const dropsEdits =
      marks.length > 1 || (this.identity.edited && first.generation > origin.generation);
    if (dropsEdits) this.turnTo(this.newIdentity(this.identity.info), before);
    this.timeline.begin(origin);
    this.commit(before, 0n);
  }

  /** Changes the present generation. `selection` is given if the edit concerns it. */
  edit(
    change: Partial<Universe>,
    selection?: Selection | null,
    notes?: Partial<PatternInfo>,
  ): void {
    const before = this.entry(selection === undefined ? undefined : this.selection);
    const universe = { ...before.universe, ...change };
    this.live.load(universe);
    if (selection !== undefined) this.selection = selection;
    this.record({ ...before, notes: notes && this.swapNotes(notes) }, false);
  }

  /** Erases all but some cells, which depend on the selection. Without one it does nothing. */
  keepOnly(kept: (universe: Universe, selection: Selection) => Pattern): void {
    const { selection, live } = this;
    if (selection)
      this.edit({ pattern: kept(live.snapshot(), selection) }, { area: selection.area });
  }

  draw(id: number, points: readonly Point[], ink: Ink, wanted = 1): void {
    const { live } = this;
    const rect = boardRect(live.ruleAndEdges.edges);
    const cells = points.filter((point) => contains(rect, point));
    if (cells.length === 0) return;
    const stroke = this.stroke?.id === id ? this.stroke : undefined;
    const continues = stroke?.generation === live.generation;
    // The rule may have changed since the state was chosen.
    const drawn = wanted < live.ruleAndEdges.rule.states ? wanted : 1;
    const opposite = live.engine.stateAt(cells[0].x, cells[0].y) === drawn ? 0 : drawn;
    const state = ink === 'toggle' ? (stroke?.ink ?? opposite) : ink * drawn;
    const before = continues ? null : this.entry();
    live.write(cells, state);
    this.record(before, continues);
    this.stroke = { id, ink: state, generation: live.generation };
  }

  /** Takes back a stroke that turned out to be the start of another gesture. */
  cancelStroke(id: number): void {
    if (this.stroke?.id === id) this.travel(this.undoable, null);
  }

  *undo(): Task<void> {
    const { top } = this.undoable;
    const skipped = (hasBoard(top) && top.skipped) || [];
    this.travel(this.undoable, this.redoable);
    for (const fill of skipped) {
      this.replaying = true;
      try {
        yield* fill();
      } catch (error) {
        // The fill would have been refused in the first place, and have left no trace.
        if (!(error instanceof LifeError)) throw error;
      } finally {
        this.replaying = false;
      }
    }
  }

  forgetUndo(): void {
    this.undoable.clear();
  }

  redo(): void {
    this.travel(this.redoable, this.undoable);
  }

  /** Goes to a board that the timeline has kept. */
  rewind(universe: Universe): void {
    this.live.load(universe);
    for (const observer of this.observers) observer.rewound(null);
  }

  private travel(from: UndoStack, to: UndoStack | null): void {
    const entry = from.top;
    if (hasBoard(entry)) {
      const present = this.entry(entry.selection === undefined ? undefined : this.selection);
      this.live.load(entry.universe);
      from.pop();
      const notes = entry.notes && this.swapNotes(entry.notes);
      to?.push({ ...present, notes });
      this.turnTo(entry.identity, present);
      if (entry.selection !== undefined) this.selection = entry.selection;
      this.timeline.resume(entry.run, entry.universe);
      this.announce(0n);
      this.chart.log.restore(entry.chart);
      this.ageWatch.goOnFrom(entry.ages);
      this.trailWatch.goOnFrom(entry.trails ?? null);
    } else if (entry?.notes) {
      from.pop();
      const notes = this.swapNotes(entry.notes);
      to?.push({ notes });
    }
    if (from.top || !from.dropped) return;
    const why = from.dropped === 'memory' ? 'for lack of memory' : 'beyond the last 1,000';
    this.news.warnings.add(`The history ends here: further steps were dropped ${why}.`);
  }

  /** Returns what the change has replaced. */
  private swapNotes(change: Partial<PatternInfo>): Partial<PatternInfo> {
    const { identity } = this;
    const replaced = Object.entries(identity.info).filter(([key]) => key in change);
    identity.info = { ...identity.info, ...change };
    identity.edited = true;
    this.stroke = undefined;
    this.edits++;
    return Object.fromEntries(replaced);
  }

  /** Notes can be long, so they go to the page when they change, and not with each frame. */
  private takeNotes(): Notes | undefined {
    const { info, loops } = this.identity;
    if (info === this.reported?.info && loops === this.reported.loops) return undefined;
    this.reported = { info, loops };
    const { description, script, labels, settings } = readNotes(info);
    const loop = settings.LOOP ? { generations: settings.LOOP, on: loops } : null;
    return { name: info.name, author: info.author, description, script, labels, loop };
  }

  private newIdentity(info: PatternInfo, id = newId()): Identity {
    const identity = { id, openedAt: this.live.revision, info, edited: false, loops: true };
    this.identities.set(id, identity);
    return identity;
  }

  /** An edited board is handed over as it is left, since its last save may lack the last edits. */
  private turnTo(identity: Identity, leaving: UndoEntry): void {
    if (identity !== this.identity && this.identity.edited) {
      // The board may have been rewound to before its last edit.
      const universe = editAhead(leaving.run, leaving.universe.generation) ?? leaving.universe;
      this.news.left.push(finish(draftOf({ ...leaving, universe })));
    }
    this.identity = identity;
  }

  private entry(selection?: Selection | null): UndoEntry {
    return {
      identity: this.identity,
      universe: this.live.snapshot(),
      run: this.timeline.run,
      chart: this.chart.log.save(),
      ages: this.ageWatch.ages,
      trails: this.trailWatch.ages,
      selection,
    };
  }

  private record(before: UndoEntry | null, amend: boolean): void {
    const { earliest } = this.timeline;
    this.identity.edited = true;
    this.timeline.edited(this.live.snapshot(), amend);
    if (this.timeline.earliest > earliest) this.warnOfMemory('The timeline now starts later');
    this.commit(before, this.live.generation);
  }

  private commit(before: UndoEntry | null, changedFrom: bigint): void {
    if (before && this.undoable.push(before)) this.warnOfMemory('Undo now goes back fewer steps');
    if (!this.replaying) this.redoable.clear();
    this.announce(changedFrom);
  }

  /** Once for each board: after the first time, nearly every edit drops something. */
  private warnOfMemory(loss: string): void {
    if (this.warnedOfMemory === this.identity) return;
    this.warnedOfMemory = this.identity;
    this.news.warnings.add(`${loss}: the oldest history was dropped for lack of memory.`);
  }

  private announce(changedFrom: bigint): void {
    this.stroke = undefined;
    this.marked = this.notice = null;
    this.edits++;
    for (const observer of this.observers) observer.rewound(changedFrom);
  }
}
