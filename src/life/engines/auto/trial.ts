import type { TimedEngine } from './timed-engine';

/** How much faster a challenger must be. Without a margin, near ties would switch back and forth. */
const MARGIN = 1.3;
/** A challenger that is faster, and has to catch up, gets this many times the leader's time. */
const FAVOUR = 16;

/** A race in which the other engine works on a hidden copy, by turns with the leader. */
export class Trial {
  private readonly leaderStartMs: number;
  private readonly leaderStartMsPerGeneration: number;

  constructor(
    private readonly leader: TimedEngine,
    readonly challenger: TimedEngine,
    private readonly lengthMs: number,
    /** The leader is far from its target, so little is lost while it waits. */
    private readonly urgent: boolean,
  ) {
    this.leaderStartMs = leader.spentMs;
    this.leaderStartMsPerGeneration = leader.msPerGeneration;
  }

  /** The time that the challenger may take now. It is negative while the leader has its turn. */
  get allowedMs(): number {
    const leaderMs = this.leader.spentMs - this.leaderStartMs;
    return (this.urgent || this.isFaster ? FAVOUR : 1) * leaderMs - this.challenger.spentMs;
  }

  get isWon(): boolean {
    return this.isFaster && this.challenger.engine.generation >= this.leader.engine.generation;
  }

  get isLost(): boolean {
    return !this.isFaster && this.challenger.spentMs >= this.lengthMs;
  }

  /** The leader counts at the better of two readings, in case the machine stalled during one. */
  private get isFaster(): boolean {
    const leaderMs = Math.min(this.leaderStartMsPerGeneration, this.leader.msPerGeneration);
    return MARGIN * this.challenger.msPerGeneration < leaderMs;
  }
}
