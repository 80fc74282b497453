import { LifeError } from '../errors/life-error';
import { fromCells } from '../patterns/builder';
import type { Point } from '../patterns/geometry';
import { cellsOf, populationOf, type Pattern } from '../patterns/pattern';
import { families } from '../families/loader';
import { transformPattern, transformPoint, type Transform } from '../patterns/transform';
import { blockMover, type Offset, type Rule } from '../rules/rule';

/** Hexagonal cells are moved one by one. */
const MAX_HEXAGONAL_CELLS = 250_000;

/** A hexagonal board is stored with each row half a cell further left, and turns by 60°. */
const HEXAGONAL: Record<Transform, (cell: Point) => Point> = {
  'flip-x': ({ x, y }) => ({ x: y - x, y }),
  'flip-y': ({ x, y }) => ({ x: x - y, y: -y }),
  'rotate-right': ({ x, y }) => ({ x: x - y, y: x }),
  'rotate-left': ({ x, y }) => ({ x: y, y: y - x }),
};

/** Turns or flips a pattern about (0, 0) so that neighbours under the rule stay neighbours. */
export function transformUnder(rule: Rule, pattern: Pattern, transform: Transform): Pattern {
  if (rule.neighbourhood !== 'hexagonal') return transformPattern(pattern, transform);
  if (populationOf(pattern) > MAX_HEXAGONAL_CELLS) throw new LifeError('hexagonal-too-large');
  const move = HEXAGONAL[transform];
  return fromCells(Array.from(cellsOf(pattern), (cell) => ({ ...cell, ...move(cell) })));
}

export const transformPointUnder = (rule: Rule, point: Point, transform: Transform): Point =>
  rule.neighbourhood === 'hexagonal'
    ? HEXAGONAL[transform](point)
    : transformPoint(point, transform);

/** A sentence for the person, if a turned or flipped pattern may run otherwise under the rule. */
export function symmetryWarnings(rule: Rule, transform: Transform): string[] {
  if (!lacksSymmetry(rule, transform)) return [];
  const what = transform.startsWith('flip') ? 'flipped that way' : 'rotated';
  return [`${rule.name} is not the same when ${what}, so these cells may now behave differently.`];
}

function lacksSymmetry(rule: Rule, transform: Transform): boolean {
  if (rule.kind === 'ltl') return false;
  const isHexagonal = rule.neighbourhood === 'hexagonal';
  const move = ({ dx, dy }: Offset): Offset => {
    // Two corners are no neighbours of a hexagon, and stay where they are.
    if (isHexagonal && dx * dy < 0) return { dx, dy };
    const cell = { x: BigInt(dx), y: BigInt(dy) };
    const { x, y } = transformPointUnder(rule, cell, transform);
    return { dx: Number(x), dy: Number(y) };
  };
  if (rule.kind === 'table') return families().lacksSymmetry(rule, move);
  const { table } = rule.kind === 'history' ? rule.base : rule;
  const image = blockMover((dx, dy) => Object.values(move({ dx, dy })));
  return table.some((result, block) => result !== table[image(block)]);
}
