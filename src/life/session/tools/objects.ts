import { LIMITS } from '../../common/limits';
import type { Task } from '../../common/task';
import { WorkBudget } from '../../common/work-budget';
import { LifeError } from '../../errors/life-error';
import { fromCells } from '../../patterns/builder';
import { centreOf, contains, type Cell, type Point, type Rect } from '../../patterns/geometry';
import { combine } from '../../patterns/operations';
import { boundsOf, type Pattern } from '../../patterns/pattern';
import { rasterisePattern } from '../../patterns/raster';
import type { Universe } from '../../patterns/universe';
import type { Commands, Outcome } from '../api';
import { takeOver } from '../cursor';
import type { BoardDocument } from '../document';
import { cycleOf, withoutMarks } from './alone';

const RADIUS = LIMITS.objectRadius;
const SIDE = 2 * RADIUS + 1;
/** In some phases an oscillator falls into parts, as the pentadecathlon does. */
const WIDER_LINKS = [2, 4, 6];
/** Larger than Life has ranges of hundreds, but its objects are dense. */
const MAX_LINK = 16;

/** The cells around a place, one byte each. */
class Surroundings {
  private readonly states = new Uint8Array(SIDE * SIDE);
  private readonly corner: Point;

  constructor({ rule, pattern }: Universe, middle: Point) {
    this.corner = { x: middle.x - BigInt(RADIUS), y: middle.y - BigInt(RADIUS) };
    const { states } = this;
    rasterisePattern(pattern, { ...this.corner, shift: 0, width: SIDE, height: SIDE }, states);
    // A trail would join everything that has passed over it.
    if (rule.kind !== 'history') return;
    for (let at = 0; at < states.length; at++) if (states[at] % 2 === 0) states[at] = 0;
  }

  /** The place of the cell that is nearest to the middle. */
  nearest(reach: number): number | undefined {
    let best: { at: number; distance: number } | undefined;
    for (let dy = -reach; dy <= reach; dy++) {
      for (let dx = -reach; dx <= reach; dx++) {
        const at = (RADIUS + dy) * SIDE + RADIUS + dx;
        const distance = Math.hypot(dx, dy);
        if (this.states[at] && distance < (best?.distance ?? Infinity)) best = { at, distance };
      }
    }
    return best?.at;
  }

  /** The cells that steps of at most `link` lead to from one. Null if they pass the limits. */
  *cluster(first: number, link: number): Task<Pattern | null> {
    const budget = new WorkBudget();
    const places = new Set([first]);
    const cells: Cell[] = [];
    for (const at of places) {
      const x = at % SIDE;
      const y = Math.floor(at / SIDE);
      const isAtRim = Math.min(x, y) < link || Math.max(x, y) >= SIDE - link;
      if (isAtRim || places.size > LIMITS.objectCells) return null;
      const state = this.states[at];
      cells.push({ x: this.corner.x + BigInt(x), y: this.corner.y + BigInt(y), state });
      for (let row = at - link * SIDE; row <= at + link * SIDE; row += SIDE) {
        for (let other = row - link; other <= row + link; other++) {
          if (this.states[other]) places.add(other);
        }
      }
      if (budget.spend(4 * link * link)) yield;
    }
    return fromCells(cells);
  }
}

/** Cells that share a neighbour are one object. So are cells further apart, if only together they repeat. */
function* objectAt(
  { live }: BoardDocument,
  universe: Universe,
  at: Point,
  reach: number,
): Task<Pattern | null> {
  const around = new Surroundings(universe, at);
  const hit = around.nearest(Math.min(reach, RADIUS / 4));
  const first = hit ?? around.nearest(1);
  if (first === undefined) return null;
  const link = Math.min(MAX_LINK, 2 * universe.rule.range);
  const closest = yield* around.cluster(first, link);
  // A click that misses every cell still counts if it falls between those of an object.
  if (hit === undefined && !(closest && contains(boundsOf(closest) as Rect, at))) return null;
  if (!closest) throw new LifeError('object-too-large');
  let tried: Pattern | undefined;
  for (const extra of [0, ...WIDER_LINKS]) {
    const pattern = extra ? yield* around.cluster(first, link + extra) : closest;
    if (!pattern || pattern.root?.population === tried?.root?.population) continue;
    tried = pattern;
    if (yield* cycleOf(live, withoutMarks({ ...universe, pattern }))) return pattern;
  }
  return closest;
}

export function* selectObject(
  document: BoardDocument,
  { at, reach, handover }: Commands['select-object'],
): Task<Outcome> {
  if (document.ghost) return {};
  takeOver(document, handover);
  const universe = yield* document.live.snapshotInSlices();
  const cells = yield* objectAt(document, universe, at ?? document.cursor, reach);
  if (!cells) return { unused: true };
  const area = boundsOf(cells) as Rect;
  const over = universe.pattern;
  // Lifted, the object moves without the other cells that its box may hold.
  const beneath = combine(over, cells, 'erase');
  document.selection = { area, lifted: { area, cells, beneath, pivot: centreOf(area), over } };
  return {};
}
