import { LifeError } from '../errors/life-error';
import { fromCells } from '../patterns/builder';
import type { Point } from '../patterns/geometry';
import { cellsOf, populationOf, type Pattern } from '../patterns/pattern';
import { transformPattern, type Transform } from '../patterns/transform';
import type { Rule } from '../rules/rule';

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
