import { sameCells } from '../../patterns/operations';
import type { Pattern } from '../../patterns/pattern';

/** The board is hashed once in this many generations. */
const STRIDE = 64;
const MAX_HASHES = 4096;

/**
 * Finds a period after which a whole board repeats. A hash that comes again only raises a
 * suspicion: the cells must then be the same one period later. Ages count the generations since the
 * last edit. Only even ones are hashed, so that a B0 rule is in the same phase at each.
 */
export class CycleFinder {
  /** A multiple of the shortest period, or 0 while none is known. */
  period = 0;
  private readonly ages = new Map<number, number>();
  private suspect?: { period: number; until: number; cells: Pattern };

  constructor(private readonly snapshot: () => Pattern) {}

  /**
   * Where hashing is cheap, a whole stride is hashed after each power of two. One of those comes
   * again in the stride after a long period, which need not be a multiple of the stride.
   */
  wantsHash(age: number, isCheap: boolean): boolean {
    if (this.period || this.suspect) return false;
    const past = age % STRIDE;
    return past === 0 || (isCheap && past % 2 === 0 && isPowerOfTwo(age - past));
  }

  arrived(age: number, hash: number | null): void {
    if (this.suspect?.until === age) {
      if (sameCells(this.suspect.cells, this.snapshot())) this.period = this.suspect.period;
      this.suspect = undefined;
      this.ages.clear();
    }
    if (hash === null) return;
    const period = age - (this.ages.get(hash) ?? age);
    if (period) this.suspect = { period, until: age + period, cells: this.snapshot() };
    if (this.ages.size === MAX_HASHES && isPowerOfTwo(age)) this.ages.clear();
    if (this.ages.size < MAX_HASHES) this.ages.set(hash, age);
  }
}

const isPowerOfTwo = (value: number): boolean => Number.isInteger(Math.log2(value));
