import { countBits } from '../../common/integers';
import { BRANCH, LEAF_LEVEL, LEAF_PLANE_WORDS } from './layout';
import type { NodeStore } from './node-store';
import { occupiedIn } from './tree';

/** The population of a square up to this level fits the word that its node has for it. */
const SMALL_LEVEL = 15;
const LARGEST_WORD = 2n ** 31n - 1n;
const MAX_REMEMBERED = 2 ** 19;

/** Counts the cells under nodes, each node once. */
export class Populations {
  private readonly large = new Map<number, bigint>();

  constructor(private readonly store: NodeStore) {}

  forget(): void {
    this.large.clear();
  }

  exact(node: number, level: number): bigint {
    if (this.large.size > MAX_REMEMBERED) this.forget();
    return this.countLarge(node, level);
  }

  /** Exact up to 2^53. */
  roughly(node: number, level: number): number {
    if (level <= SMALL_LEVEL) return this.countSmall(node, level);
    return this.store.read(node + BRANCH.population) || Number(this.countLarge(node, level));
  }

  private countSmall(node: number, level: number): number {
    if (!node) return 0;
    const { store } = this;
    let count = 0;
    if (level === LEAF_LEVEL) {
      const cells = store.cellsOf(node);
      for (let word = 0; word < LEAF_PLANE_WORDS; word++) {
        count += countBits(occupiedIn(store, cells, word));
      }
      return count;
    }
    count = store.read(node + BRANCH.population);
    if (count) return count;
    for (let at = 0; at < 4; at++) count += this.countSmall(store.quarter(node, at), level - 1);
    store.write(node + BRANCH.population, count);
    return count;
  }

  private countLarge(node: number, level: number): bigint {
    const { store } = this;
    if (!node || level <= SMALL_LEVEL) return BigInt(this.countSmall(node, level));
    let count = BigInt(store.read(node + BRANCH.population)) || (this.large.get(node) ?? 0n);
    if (count) return count;
    for (let at = 0; at < 4; at++) count += this.countLarge(store.quarter(node, at), level - 1);
    if (count > LARGEST_WORD) this.large.set(node, count);
    else store.write(node + BRANCH.population, Number(count));
    return count;
  }
}
