import { REACH } from '../analysis/objects/clusters';
import type { Sort } from '../analysis/objects/sorter';
import type { Task } from '../common/task';
import { endOfEncounter, travelTogether } from './boxes';
import { Clusters } from './clusters';
import type { Piece, Pieces } from './pieces';

/**
 * The quick proof that a soup has settled: every cluster is periodic alone, and no two ever share
 * a neighbour. It is never wrong, but leaves near misses and objects in several clusters unproved.
 */
export class Ash {
  private readonly clusters = new Clusters();
  private readonly pieces: Piece[] = [];

  constructor(private readonly known: Pieces) {}

  /**
   * The objects in the arena's cells. Or else the generations until a ship has passed what lies in
   * its way, or null if a cluster is not periodic.
   */
  *objectsIn(cells: Int32Array): Task<Sort[] | number | null> {
    const { clusters, known, pieces } = this;
    clusters.divide(cells);
    do {
      pieces.length = 0;
      while (this.recallPieces()) {
        const at = pieces.length;
        const piece = yield* known.learn(
          clusters.cells,
          clusters.starts[at],
          clusters.starts[at + 1],
        );
        if (!piece) return null;
        pieces.push(piece);
      }
      if (pieces.length < clusters.count) return null;
    } while (this.joinNeighbours());
    const wait = this.lastEncounter();
    if (wait) return wait;
    for (let at = 0; at < pieces.length; at++)
      if (!pieces[at].objects) yield* known.sort(pieces[at]);
    return this.objects();
  }

  /** Lists pieces for as long as they are known. Says whether it stopped at a new shape. */
  private recallPieces(): boolean {
    const { cells, starts, count } = this.clusters;
    for (let at = this.pieces.length; at < count; at++) {
      const piece = this.known.recall(cells, starts[at], starts[at + 1]);
      if (!piece) return piece === undefined;
      this.pieces.push(piece);
    }
    return false;
  }

  /** Joins the clusters of one velocity that come within reach in a later phase, if there are any. */
  private joinNeighbours(): boolean {
    const { pieces, clusters } = this;
    const { cells, starts } = clusters;
    let highest = 0;
    for (const { top } of pieces) highest = Math.min(highest, top);
    let joined = false;
    for (let first = 0; first < pieces.length; first++) {
      const a = pieces[first];
      const place = cells[starts[first]];
      for (let second = first + 1; second < pieces.length; second++) {
        const dy = (cells[starts[second]] >> 16) - (place >> 16);
        if (dy + highest > a.bottom + REACH) break;
        const b = pieces[second];
        const dx = (cells[starts[second]] & 0xffff) - (place & 0xffff);
        if (!travelTogether(a, b, dx, dy)) continue;
        clusters.join(first, second);
        joined = true;
      }
    }
    if (joined) clusters.regroup();
    return joined;
  }

  /** When the last two boxes of different velocities have parted, or 0 if none ever meet. */
  private lastEncounter(): number {
    const { pieces } = this;
    const { cells, starts } = this.clusters;
    let last = 0;
    for (let first = 0; first < pieces.length; first++) {
      const a = pieces[first];
      if (a.vx === 0 && a.vy === 0) continue;
      const place = cells[starts[first]];
      for (let second = 0; second < pieces.length; second++) {
        const b = pieces[second];
        if (a.vx === b.vx && a.vy === b.vy) continue;
        const dx = (cells[starts[second]] & 0xffff) - (place & 0xffff);
        const dy = (cells[starts[second]] >> 16) - (place >> 16);
        last = Math.max(last, endOfEncounter(a, b, dx, dy));
      }
    }
    return last;
  }

  private objects(): Sort[] {
    const all: Sort[] = [];
    for (const { objects = [] } of this.pieces) for (const sort of objects) all.push(sort);
    return all;
  }
}
