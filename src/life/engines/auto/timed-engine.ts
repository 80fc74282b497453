import { min } from '../../common/integers';
import type { Engine } from '../engine';

/** Shorter stretches are added up first, as clocks are coarse. */
const SHORTEST_SAMPLE_MS = 0.25;
/** How soon a sample is forgotten. */
const MEMORY_MS = 4;

/** An engine with a stopwatch. */
export class TimedEngine {
  /** All the time that the engine has spent advancing. */
  spentMs = 0;
  private readonly recent = { ms: 0, generations: 0 };
  private readonly sample = { ms: 0, generations: 0 };
  private readonly average = { ms: 0, generations: 0 };
  /** HashLife's jumps double in length, since one long jump would show no speed until its end. */
  private longestJump = 1n;
  private jump = 1n;
  private isMidJump = false;

  constructor(
    readonly engine: Engine,
    /** The limit that the engine was given. */
    public maxBytes: number,
    private readonly now: () => number,
  ) {}

  /** Infinity until there is a sample. A jump that overruns counts before it ends. */
  get msPerGeneration(): number {
    const { recent, sample } = this;
    if (recent.generations === 0) return Infinity;
    const atBest = sample.ms / (sample.generations + Number(this.jump));
    return Math.max(recent.ms / recent.generations, atBest);
  }

  /** The average since `resetAverage`. One slow step, as for a collection, hardly moves it. */
  get averageMsPerGeneration(): number {
    return this.average.ms / (this.average.generations + Number(this.jump));
  }

  resetAverage(): void {
    this.average.ms = this.average.generations = 0;
  }

  /** Like `Engine.advance`. No jump is longer than `maxJump`. */
  advance(target: bigint, maxJump: bigint, budgetMs: number): void {
    const { engine } = this;
    let now = this.now();
    const deadline = now + budgetMs;
    do {
      const from = engine.generation;
      const began = now;
      if (engine.name === 'hashlife') this.runJump(target - from, maxJump, deadline - now);
      else engine.advance(target, deadline - now);
      now = this.now();
      this.record(now - began, Number(engine.generation - from));
    } while (engine.generation < target && now < deadline);
  }

  /** A jump is a power of two, and one that leaves a rounder distance where it can. */
  private runJump(distance: bigint, maxJump: bigint, budgetMs: number): void {
    while (this.longestJump > 1n && this.longestJump > maxJump) this.longestJump /= 2n;
    const jump = min(distance & -distance, this.longestJump);
    // The time of a jump that is given up must not count against a shorter one.
    if (jump < this.jump && this.isMidJump) this.sample.ms = this.average.ms = 0;
    this.jump = jump;
    this.isMidJump = !this.engine.advance(this.engine.generation + jump, budgetMs);
    if (!this.isMidJump && jump === this.longestJump) this.longestJump *= 2n;
  }

  private record(ms: number, generations: number): void {
    const { recent, sample, average } = this;
    this.spentMs += ms;
    average.ms += ms;
    average.generations += generations;
    sample.ms += ms;
    sample.generations += generations;
    if (generations === 0 || sample.ms < SHORTEST_SAMPLE_MS) return;
    const kept = Math.exp(-sample.ms / MEMORY_MS);
    recent.ms = recent.ms * kept + sample.ms;
    recent.generations = Math.min(recent.generations * kept + sample.generations, Number.MAX_VALUE);
    sample.ms = sample.generations = 0;
  }
}
