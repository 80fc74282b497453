import { LIMITS } from '../../common/limits';
import type { Task } from '../../common/task';
import { createEngine } from '../../engines/create-engine';
import { advanceTo, SLICE_MS, type Engine } from '../../engines/engine';
import type { Point } from '../../patterns/geometry';
import type { Pattern } from '../../patterns/pattern';
import type { Universe } from '../../patterns/universe';
import type { LifeLikeRule } from '../../rules/rule';
import { Space } from '../objects/space';

const MAX_LISTED = 1_000_000;
/** Two lists, their islands, and a key for each island. */
const BYTES_PER_LISTED = 500;

/** The cells at a time, which counts from the pattern's own generation. */
export interface Snapshot {
  readonly time: number;
  readonly pattern: Pattern;
}

/** One engine that runs a pattern on the plane, from any snapshot of it. */
export class PlaneRun {
  readonly first: Snapshot;
  /** The most cells that may be compared as lists. */
  readonly maxListed: number;
  private readonly engine: Engine;
  /** The snapshot that the engine holds, if it holds one. */
  private held: Snapshot | null;

  constructor(
    readonly start: Universe<LifeLikeRule>,
    /** Lists of cells count from here. */
    readonly origin: Point,
    maxBytes: number = LIMITS.defaultEngineBytes,
  ) {
    this.engine = createEngine(start, { maxBytes });
    this.maxListed = Math.min(MAX_LISTED, maxBytes / BYTES_PER_LISTED);
    this.first = { time: 0, pattern: start.pattern };
    this.held = this.first;
  }

  spaceAt(time: number): Space {
    const { rule, edges, generation } = this.start;
    return new Space(rule, edges, Number((generation + BigInt(time)) & 1n));
  }

  *advance(from: Snapshot, time: number): Task<Snapshot> {
    if (time === from.time) return from;
    this.load(from);
    const task = advanceTo(this.engine, this.start.generation + BigInt(time));
    while (!task.next().done) yield;
    return this.save(time);
  }

  /** Advances a generation at a time, and adds the population after each to a list. */
  *record(from: Snapshot, time: number, populations: number[]): Task<Snapshot> {
    this.load(from);
    let yieldedAt = performance.now();
    for (let next = from.time + 1; next <= time; next++) {
      while (!this.engine.advance(this.start.generation + BigInt(next), SLICE_MS)) yield;
      populations.push(Number(this.engine.population()));
      if (performance.now() - yieldedAt < SLICE_MS) continue;
      yield;
      yieldedAt = performance.now();
    }
    return this.save(time);
  }

  private load(snapshot: Snapshot): void {
    if (snapshot !== this.held) {
      this.engine.restore(snapshot.pattern, this.start.generation + BigInt(snapshot.time));
    }
    this.held = null;
  }

  private save(time: number): Snapshot {
    return (this.held = { time, pattern: this.engine.snapshot() });
  }
}
