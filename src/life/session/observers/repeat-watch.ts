import { bitLength, formatCount, max } from '../../common/integers';
import { MEGABYTE } from '../../common/limits';
import { cutSquare } from '../../patterns/align';
import { sameCells } from '../../patterns/operations';
import { boundsOf, fold, type Pattern } from '../../patterns/pattern';
import { TILE_LEVEL } from '../../patterns/tile';
import type { Universe } from '../../patterns/universe';
import { alternates } from '../../rules/rule';
import { checksum } from '../../storage/checksum';
import { Footprint } from '../footprint';
import type { LiveUniverse } from '../live-universe';
import type { Arrival, RunObserver, Stretch } from './run-observer';

const BUDGET_BYTES = 32 * MEGABYTE;

/** Equal for equal cells, whichever engine's grid the tree has. */
function fingerprint(pattern: Pattern): string {
  const bounds = boundsOf(pattern);
  if (!bounds) return '';
  const level = Math.max(TILE_LEVEL, bitLength(max(bounds.width, bounds.height) - 1n));
  const root = cutSquare(pattern, bounds, level);
  const sum =
    root &&
    fold<number>(
      root,
      ({ tile }) => checksum(tile),
      ({ quarters }, of) => checksum(Uint32Array.from(quarters, (part) => (part ? of(part) : 0))),
    );
  return `${bounds.x},${bounds.y},${sum}`;
}

/** Pauses a run when the board dies out, or is the same as at an earlier generation. */
export class RepeatWatch implements RunObserver {
  private enabled = false;
  private seen?: SeenBoards;
  /** Where it last paused the run. Whoever starts again from there on wants to go on. */
  private settledAt?: bigint;

  constructor(
    private readonly live: LiveUniverse,
    private readonly pause: (reason: string) => void,
  ) {}

  enable(enabled: boolean): void {
    if (enabled !== this.enabled) this.seen = this.settledAt = undefined;
    this.enabled = enabled;
  }

  nextStop({ goal, running, leaps }: Stretch): bigint {
    const { generation } = this.live;
    const isPast = this.settledAt !== undefined && generation >= this.settledAt;
    if (!running) this.seen = undefined;
    else if (this.enabled && !this.seen && !isPast) {
      this.seen = new SeenBoards();
      this.seen.add(this.live.snapshot());
    }
    return this.seen && !leaps ? generation + 1n : goal;
  }

  arrived({ atStop }: Arrival): void {
    const event = atStop && this.seen?.add(this.live.snapshot());
    if (!event) return;
    this.seen = undefined;
    this.settledAt = this.live.generation;
    this.pause(event);
  }

  rewound(changedFrom: bigint | null): void {
    this.seen = undefined;
    if (changedFrom !== null) this.settledAt = undefined;
  }
}

class SeenBoards {
  private readonly recent = new Map<string, { universe: Universe; bytes: number }>();
  /** Renewed at each power of two, it catches a period that is longer than `recent` reaches. */
  private anchor?: { key: string; universe: Universe };
  private count = 0;
  private bytes = 0;
  private readonly footprint = new Footprint();

  /** A sentence on what has happened, if anything has. */
  add(universe: Universe): string | null {
    const { pattern, generation } = universe;
    if (!pattern.root) return `The board has died out by generation ${formatCount(generation)}.`;
    const key = `${fingerprint(pattern)},${alternates(universe.rule) && generation % 2n}`;
    const earlier = this.recent.get(key) ?? (this.anchor?.key === key ? this.anchor : undefined);
    if (earlier && sameCells(earlier.universe.pattern, pattern)) {
      const [now, then] = [generation, earlier.universe.generation].map(formatCount);
      return `The board repeats: generation ${now} is the same as generation ${then}.`;
    }

    if ((++this.count & (this.count - 1)) === 0) this.anchor = { key, universe };
    const bytes = this.footprint.add(pattern);
    this.bytes += bytes - (this.recent.get(key)?.bytes ?? 0);
    this.recent.set(key, { universe, bytes });
    for (const [oldest, entry] of this.recent) {
      if (this.bytes <= BUDGET_BYTES) break;
      this.bytes -= entry.bytes;
      this.recent.delete(oldest);
    }
    return null;
  }
}
