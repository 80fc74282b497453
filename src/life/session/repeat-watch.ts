import { bitLength, formatCount, max } from '../common/integers';
import { MEGABYTE } from '../common/limits';
import { cutSquare } from '../patterns/align';
import { sameCells } from '../patterns/operations';
import { boundsOf, fold, type Pattern } from '../patterns/pattern';
import { TILE_LEVEL } from '../patterns/tile';
import type { Universe } from '../patterns/universe';
import { storedTables } from '../rules/rule';
import { checksum } from '../storage/checksum';
import { Footprint } from './footprint';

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

/** Notices when the board dies out, or is the same as at an earlier generation. */
export class RepeatWatch {
  private readonly recent = new Map<string, { universe: Universe; bytes: number }>();
  /** Renewed at each power of two, it catches a period that is longer than `recent` reaches. */
  private anchor?: { key: string; universe: Universe };
  private seen = 0;
  private bytes = 0;
  private readonly footprint = new Footprint();

  /** A sentence on what has happened, if anything has. */
  observe(universe: Universe): string | null {
    const { pattern, generation } = universe;
    if (!pattern.root) return `The board has died out by generation ${formatCount(generation)}.`;
    const [even, odd] = storedTables(universe.rule);
    const key = `${fingerprint(pattern)},${even === odd || generation % 2n}`;
    const earlier = this.recent.get(key) ?? (this.anchor?.key === key ? this.anchor : undefined);
    if (earlier && sameCells(earlier.universe.pattern, pattern)) {
      const [now, then] = [generation, earlier.universe.generation].map(formatCount);
      return `The board repeats: generation ${now} is the same as generation ${then}.`;
    }

    if ((++this.seen & (this.seen - 1)) === 0) this.anchor = { key, universe };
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
