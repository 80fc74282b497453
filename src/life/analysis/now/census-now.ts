import { formatCount } from '../../common/integers';
import type { Task } from '../../common/task';
import { LifeError } from '../../errors/life-error';
import { centreOf, ORIGIN, type Point, type Rect } from '../../patterns/geometry';
import { boundsOf } from '../../patterns/pattern';
import type { Universe } from '../../patterns/universe';
import { boardRect } from '../../rules/edges';
import { plural } from '../../view/words';
import { asLifeLike } from '../families';
import { groupsOf } from '../groups';
import { listCells, merged, patternOf, sizeOf } from '../objects/cells';
import { settle } from '../objects/settle';
import { Space } from '../objects/space';
import type { ActiveRegion, CensusNow, CensusRow } from '../results';
import { Survey, type Sighted } from './survey';

/** Active cells this close to each other are listed together. */
const REGION_GAP = 12;

/**
 * Counts the objects that are on a board now, whatever will become of them, and lists the rest
 * apart. Refuses a pattern that is too large.
 */
export function* censusNow(board: Universe, maxBytes?: number): Task<CensusNow> {
  const universe = asLifeLike(board);
  if (!universe) throw new LifeError('census-unsuitable');
  const { rule, edges, pattern, generation } = universe;
  // Even a wait of no generations refuses a pattern that is too large.
  yield* settle(universe, 0, maxBytes);
  const origin = originOf(universe);
  const survey = new Survey(new Space(rule, edges, Number(generation & 1n)));
  const isSettled = yield* survey.take(yield* listCells(pattern, origin));

  const active: ActiveRegion[] = [];
  for (const region of yield* groupsOf(merged(survey.active), REGION_GAP)) {
    const cells = patternOf([region], origin);
    active.push({ population: sizeOf(region), bounds: boundsOf(cells) as Rect, cells });
    yield;
  }
  active.sort((a, b) => b.population - a.population);
  const activeCells = active.reduce((sum, { population }) => sum + population, 0);
  const rest = activeCells
    ? `, and ${plural(activeCells, 'cell')} in ${plural(active.length, 'active region')}`
    : ', and nothing else';
  return {
    settledAt: isSettled ? generation : null,
    summary: `Generation ${formatCount(generation)} has ${plural(survey.objects.length, 'object')}${rest}.`,
    objects: yield* rowsOf(survey.objects, origin),
    active,
  };
}

/** Along a finite side, a space counts from the board's first cell. */
function originOf({ edges, pattern }: Universe): Point {
  const board = boardRect(edges);
  const bounds = boundsOf(pattern);
  const centre = bounds ? centreOf(bounds) : ORIGIN;
  return { x: edges.width ? board.x : centre.x, y: edges.height ? board.y : centre.y };
}

function* rowsOf(objects: readonly Sighted[], origin: Point): Task<CensusRow[]> {
  const bySort = new Map<string, Sighted[]>();
  for (const object of objects) {
    const alike = bySort.get(object.sort.key) ?? [];
    bySort.set(object.sort.key, alike);
    alike.push(object);
  }
  const rows: CensusRow[] = [];
  for (const alike of bySort.values()) {
    const parts = alike.map(({ cells }) => cells);
    rows.push({ ...alike[0].sort, count: alike.length, cells: patternOf(parts, origin) });
    yield;
  }
  const code = ({ apgcode }: CensusRow): string => apgcode ?? '~';
  return rows.sort((a, b) => b.count - a.count || (code(a) < code(b) ? -1 : 1));
}
