import { LIMITS } from '../common/limits';
import type { Task } from '../common/task';
import { LifeError } from '../errors/life-error';
import { centreOf, type Point, type Rect } from '../patterns/geometry';
import { combineInSlices, inside, outside } from '../patterns/operations';
import { boundsOf, translate, type Pattern } from '../patterns/pattern';
import { transformRect, type Transform } from '../patterns/transform';
import type { Universe } from '../patterns/universe';
import { boardRect } from '../rules/edges';
import { transformUnder } from './symmetry';

/** Where retimed cells came from: they are `first`, some generations on or back. */
export interface Timing {
  readonly first: Pattern;
  readonly generations: bigint;
}

/** Selected cells, kept apart so that they do not pick up the cells that they pass over. */
export interface Lifted {
  readonly area: Rect;
  readonly cells: Pattern;
  readonly beneath: Pattern;
  /** The cell that a hexagonal selection turns about. Its area changes with each turn. */
  readonly pivot: Point;
  readonly timing?: Timing;
}

export interface Selection {
  readonly area: Rect;
  /** It holds for as long as the board's cells are `over`. */
  readonly lifted?: Lifted & { readonly over: Pattern };
}

/** The board's cells and the selection after a move or a turn. */
export interface Moved {
  readonly pattern: Pattern;
  readonly selection: Selection;
}

export function checkArea({ width, height }: Rect, verb: string): void {
  if (width * height > LIMITS.selectionArea) {
    throw new LifeError('area-too-large', { width, height, verb });
  }
}

export function nudged(universe: Universe, selection: Selection, by: Point): Task<Moved> {
  const { area, cells, beneath, pivot } = lift(universe, selection);
  return setDown(universe, {
    area: { ...area, x: area.x + by.x, y: area.y + by.y },
    cells: translate(cells, by.x, by.y),
    beneath,
    pivot: { x: pivot.x + by.x, y: pivot.y + by.y },
  });
}

/** Turns or flips the selection about its middle. A full turn brings it back to where it was. */
export function transformed(
  universe: Universe,
  selection: Selection,
  transform: Transform,
): Task<Moved> {
  const lifted = { ...lift(universe, selection), timing: undefined };
  const { area, pivot } = lifted;
  if (universe.rule.neighbourhood === 'hexagonal') {
    const centred = translate(lifted.cells, -pivot.x, -pivot.y);
    const cells = translate(transformUnder(universe.rule, centred, transform), pivot.x, pivot.y);
    return setDown(universe, { ...lifted, cells, area: boundsOf(cells) ?? area });
  }
  const turned = transformRect(area, transform);
  const x = area.x + area.width / 2n - turned.width / 2n;
  const y = area.y + area.height / 2n - turned.height / 2n;
  const cells = transformUnder(universe.rule, lifted.cells, transform);
  const placed = translate(cells, x - turned.x, y - turned.y);
  return setDown(universe, { ...lifted, area: { ...turned, x, y }, cells: placed });
}

export function selectedCells({ pattern }: Universe, { area, lifted }: Selection): Pattern {
  return lifted?.over === pattern ? lifted.cells : inside(pattern, area);
}

export function unselectedCells({ pattern }: Universe, { area, lifted }: Selection): Pattern {
  return lifted?.over === pattern ? lifted.beneath : outside(pattern, area);
}

export function lift({ pattern }: Universe, { area, lifted }: Selection): Lifted {
  if (lifted?.over === pattern) return lifted;
  const cells = inside(pattern, area);
  return { area, cells, beneath: outside(pattern, area), pivot: centreOf(boundsOf(cells) ?? area) };
}

export function* setDown({ edges }: Universe, lifted: Lifted): Task<Moved> {
  if (outside(lifted.cells, boardRect(edges)).root) throw new LifeError('move-off-board');
  const pattern = yield* combineInSlices(lifted.beneath, lifted.cells, 'add');
  return { pattern, selection: { area: lifted.area, lifted: { ...lifted, over: pattern } } };
}
