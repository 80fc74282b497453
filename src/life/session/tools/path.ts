import { LIMITS } from '../../common/limits';
import type { Task } from '../../common/task';
import { advanceTo } from '../../engines/engine';
import { centreOf, type Rect } from '../../patterns/geometry';
import { highestState } from '../../patterns/operations';
import { boundsOf, cellsOf, populationOf } from '../../patterns/pattern';
import type { Universe } from '../../patterns/universe';
import { UNBOUNDED } from '../../rules/edges';
import type { ShipPath } from '../api';
import type { BoardDocument } from '../document';
import { selectedCells } from '../selection';
import { cycleOf, withoutMarks } from './alone';

/** Under History, most of what is selected may be a trail. */
const MAX_WITH_MARKS = 100 * LIMITS.objectCells;

function* cellsInHand({ live, ghost, selection }: BoardDocument): Task<Universe | null> {
  if (ghost) return { ...live.ruleAndEdges, generation: live.generation, pattern: ghost.cells };
  if (!selection) return null;
  const universe = yield* live.snapshotInSlices();
  return { ...universe, pattern: selectedCells(universe, selection) };
}

export function* pathOf(document: BoardDocument): Task<ShipPath | null> {
  const ofGhost = document.ghost !== null;
  const inHand = yield* cellsInHand(document);
  if (!inHand || populationOf(inHand.pattern) > MAX_WITH_MARKS) return null;
  // The rule may have changed since the ghost was picked up.
  if (highestState(inHand.pattern) >= inHand.rule.states) return null;
  const ship = withoutMarks({ ...inHand, edges: UNBOUNDED });
  const cycle = yield* cycleOf(document.live, ship);
  if (!cycle || (!cycle.dx && !cycle.dy)) return null;

  const from = centreOf(boundsOf(ship.pattern) as Rect);
  const engine = document.live.spareEngine(ship);
  let least = Infinity;
  let most = -Infinity;
  for (let phase = 0n; phase < cycle.period; phase++) {
    yield* advanceTo(engine, ship.generation + phase);
    for (const { x, y } of cellsOf(engine.snapshot())) {
      const side = Number((x - from.x) * cycle.dy - (y - from.y) * cycle.dx);
      least = Math.min(least, side);
      most = Math.max(most, side);
    }
    yield;
  }
  const [period, dx, dy] = [cycle.period, cycle.dx, cycle.dy].map(Number);
  return { period, dx, dy, from, sides: [least, most], ofGhost };
}
