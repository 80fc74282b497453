import { LIMITS } from '../common/limits';
import { LifeError } from '../errors/life-error';
import { branch, leaf, type Branch, type Leaf, type Square } from './pattern';
import { isTileAt, tileCopier, type Tile } from './tile';

/** What the objects take in V8, beyond the cells themselves. */
const LEAF_BYTES = 350;
export const BRANCH_BYTES = 160;
const DENSE_POPULATION = 512;

/**
 * Makes the squares of a pattern that is being built. Equal tiles are kept once. A few bytes of a
 * file can ask for a whole tile, so the memory is counted, and a refusal comes before it runs out.
 */
export class TreeStore {
  private readonly leaves = new Map<number, Leaf>();
  /** For each square that is used more than once: the branches that hold it alone, by quarter. */
  private readonly loneParents = new Map<Square, (Branch | null)[]>();
  private bytes = 0;
  readonly copy = tileCopier();

  charge(bytes: number): void {
    if ((this.bytes += bytes) > LIMITS.defaultEngineBytes) {
      throw new LifeError('cells-too-scattered');
    }
  }

  hasRoom(bytes: number): boolean {
    return this.bytes + bytes <= LIMITS.defaultEngineBytes;
  }

  release(bytes: number): void {
    this.bytes -= bytes;
  }

  /** `isLent` says that the caller goes on to use the tile, so a new leaf needs a copy. */
  leaf(tile: Tile, isLent: boolean, population?: number): Leaf | null {
    const hash = hashOf(tile, population);
    const known = this.leaves.get(hash);
    if (known?.tile.length === tile.length && isTileAt(known.tile, tile)) return this.reuse(known);
    const made = leaf(isLent ? this.copy(tile) : tile, population);
    if (made) {
      this.charge(LEAF_BYTES + tile.byteLength);
      this.leaves.set(hash, made);
    }
    return made;
  }

  branch(quarters: readonly (Square | null)[]): Branch | null {
    let at = -1;
    let count = 0;
    for (let each = 0; each < 4; each++) {
      if (!quarters[each]) continue;
      at = each;
      count++;
    }
    const lone = count === 1 && quarters[at];
    const parents = lone ? this.loneParents.get(lone) : undefined;
    const known = parents?.[at];
    if (known) return this.reuse(known);
    this.charge(BRANCH_BYTES);
    const made = branch(quarters);
    if (parents) parents[at] = made;
    return made;
  }

  private reuse<Kind extends Square>(square: Kind): Kind {
    if (!this.loneParents.has(square)) {
      this.charge(BRANCH_BYTES);
      this.loneParents.set(square, [null, null, null, null]);
    }
    return square;
  }
}

/** A few words tell dense tiles apart. Two tiles with one hash only miss a chance to be shared. */
function hashOf(tile: Tile, population = 0): number {
  const stride = population > DENSE_POPULATION ? 9 : 1;
  let hash = stride > 1 ? population : 0;
  for (let at = 0; at < tile.length; at += stride) {
    if (tile[at] === 0) continue;
    hash = Math.imul(hash ^ tile[at], 0x9e3779b1) + at;
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  }
  return hash >> 2;
}
