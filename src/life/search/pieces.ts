import { unpacked } from '../analysis/arena/arena';
import { boxOf, type Cells } from '../analysis/objects/cells';
import type { MovingBox } from '../analysis/objects/convoys';
import { trace, type Orbit } from '../analysis/objects/orbit';
import { Sorter, type Sort } from '../analysis/objects/sorter';
import type { Space } from '../analysis/objects/space';
import type { Task } from '../common/task';
import { WorkBudget } from '../common/work-budget';

/** Cells that are periodic when left alone. Places count from the first cell. */
export interface Piece extends MovingBox {
  /** Every place that it ever occupies, relative to its own motion. The box holds these. */
  readonly envelope: Cells;
  readonly orbit: Orbit;
  /** Set by `Pieces.sort`. Many pieces turn out to be part of a larger one, and never need it. */
  objects?: readonly Sort[];
}

interface Entry {
  /** The arena's numbers for the cells, less that of the first. */
  readonly shape: Int32Array;
  readonly piece: Piece | null;
}

/** A longer period is left to the general proof, since chaos would be run this long for nothing. */
const MAX_PERIOD = 256;
const MAX_WORK = 20_000;
/** Past this many cells in all, everything is forgotten, so that a search of any length fits in memory. */
const MAX_REMEMBERED = 1 << 16;

function hashOf(cells: Int32Array, from: number, until: number): number {
  let hash = 0;
  for (let at = from + 1; at < until; at++) {
    hash = Math.imul(hash ^ (cells[at] - cells[from]), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  // A Map is fastest with keys that fit 31 bits.
  return hash >> 2;
}

/** Remembers what census's own code says about each shape. A shape is `cells` from `from` up to `until`. */
export class Pieces {
  private readonly entries = new Map<number, Entry>();
  private readonly budget = new WorkBudget();
  private remembered = 0;

  constructor(private readonly space: Space) {}

  /** Undefined for a new shape, and null for one that is not periodic. */
  recall(cells: Int32Array, from: number, until: number): Piece | null | undefined {
    const entry = this.entries.get(hashOf(cells, from, until));
    if (entry?.shape.length !== until - from) return undefined;
    for (let at = from + 1; at < until; at++) {
      if (entry.shape[at - from] !== cells[at] - cells[from]) return undefined;
    }
    return entry.piece;
  }

  *learn(cells: Int32Array, from: number, until: number): Task<Piece | null> {
    const own = cells.slice(from, until);
    const piece = yield* this.examine(unpacked(own, own[0]), own.length);
    if ((this.remembered += own.length) > MAX_REMEMBERED) {
      this.entries.clear();
      this.remembered = own.length;
    }
    const shape = own.map((cell) => cell - own[0]);
    this.entries.set(hashOf(cells, from, until), { shape, piece });
    return piece;
  }

  *sort(piece: Piece): Task<void> {
    piece.objects = yield* Sorter.of(this.space.rule).sortsIn([piece.orbit]);
  }

  private *examine(cells: Cells, size: number): Task<Piece | null> {
    const limits = {
      period: MAX_PERIOD,
      work: MAX_WORK + 16 * size,
      population: 4 * size + 16,
    };
    const orbit = yield* trace(this.space, cells, limits, this.budget);
    if (!orbit) return null;
    const envelope = yield* orbit.envelope(this.budget);
    const { left, top, right, bottom } = boxOf(envelope);
    const vx = orbit.dx / orbit.period;
    const vy = orbit.dy / orbit.period;
    return { left, top, right, bottom, vx, vy, envelope, orbit, objects: undefined };
  }
}
