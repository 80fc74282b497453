import { min } from '../../common/integers';
import type { Engine } from '../engine';

/** Shorter stretches are added up first, as clocks are coarse. */
const SHORTEST_SAMPLE_MS = 0.25;
/** How soon a sample is forgotten. */
const MEMORY_MS = 4;

/** An engine with a stopwatch. */
export class Runner {
  /** All the time that the engine has spent advancing. */
  spentMs = 0;
  private readonly recent = { ms: 0, generations: 0 };
  private readonly sample = { ms: 0, generations: 0 };
  private readonly lap = { ms: 0, generations: 0 };
  /** HashLife goes in legs that double, since one long jump would show no pace until its end. */
  private longestLeg = 1n;
  private leg = 1n;
  private midLeg = false;

  constructor(
    readonly engine: Engine,
    /** The limit that the engine was given. */
    public maxBytes: number,
  ) {}

  /** Infinity until there is a sample. A leg that overruns counts before it ends. */
  get msPerGeneration(): number {
    const { recent, sample } = this;
    if (recent.generations === 0) return Infinity;
    const atBest = sample.ms / (sample.generations + Number(this.leg));
    return Math.max(recent.ms / recent.generations, atBest);
  }

  /** The pace since the last call. One slow step, as for a collection, hardly moves it. */
  takeLap(): number {
    const { ms, generations } = this.lap;
    this.lap.ms = this.lap.generations = 0;
    return ms / (generations + Number(this.leg));
  }

  /** Like `Engine.advance`. No jump is longer than `stride`. */
  advance(target: bigint, stride: bigint, budgetMs: number): void {
    const { engine } = this;
    let now = performance.now();
    const deadline = now + budgetMs;
    do {
      const [from, began] = [engine.generation, now];
      if (engine.name === 'hashlife') this.runLeg(target - from, stride, deadline - now);
      else engine.advance(target, deadline - now);
      now = performance.now();
      this.record(now - began, Number(engine.generation - from));
    } while (engine.generation < target && now < deadline);
  }

  /** A leg is a power of two, and one that leaves a rounder distance where it can. */
  private runLeg(distance: bigint, stride: bigint, budgetMs: number): void {
    while (this.longestLeg > 1n && this.longestLeg > stride) this.longestLeg /= 2n;
    const leg = min(distance & -distance, this.longestLeg);
    // The time of a leg that is given up must not count against a shorter one.
    if (leg < this.leg && this.midLeg) this.sample.ms = this.lap.ms = 0;
    this.leg = leg;
    this.midLeg = !this.engine.advance(this.engine.generation + leg, budgetMs);
    if (!this.midLeg && leg === this.longestLeg) this.longestLeg *= 2n;
  }

  private record(ms: number, generations: number): void {
    const { recent, sample, lap } = this;
    this.spentMs += ms;
    lap.ms += ms;
    lap.generations += generations;
    sample.ms += ms;
    sample.generations += generations;
    if (generations === 0 || sample.ms < SHORTEST_SAMPLE_MS) return;
    const kept = Math.exp(-sample.ms / MEMORY_MS);
    recent.ms = recent.ms * kept + sample.ms;
    recent.generations = Math.min(recent.generations * kept + sample.generations, Number.MAX_VALUE);
    sample.ms = sample.generations = 0;
  }
}
