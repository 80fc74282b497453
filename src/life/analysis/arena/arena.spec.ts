import { finish } from '../../common/task';
import { ORIGIN } from '../../patterns/geometry';
import { randomSoup } from '../../patterns/soup';
import { storedTables, type LifeLikeRule } from '../../rules/rule';
import { listCells } from '../objects/cells';
import { later, put, universeOf } from '../testing/universes';
import { Arena } from './arena';

it.each(['B3/S23', 'B36/S125', 'B2/S34H', 'B2-a/S12', 'B017/S1', 'B0123478/S01234678'])(
  'runs one soup after another as the reference engine does, under %s',
  (rule) => {
    const arena = new Arena(storedTables(universeOf(rule).rule as LifeLikeRule));
    for (const seed of [1, 2]) {
      const soup = finish(randomSoup({ x: -12n, y: -5n, width: 14n, height: 10n }, seed, 0.4));
      let expected = universeOf(rule, soup);
      arena.load(finish(listCells(soup, ORIGIN)));
      for (const generations of [2, 12, 4]) {
        arena.advance(generations);
        expected = later(expected, generations);
        const cells = finish(listCells(expected.pattern, ORIGIN));
        expect([...arena.listCells()]).toEqual([...cells]);
        expect(arena.population()).toBe(cells.length / 3);
      }
    }
  },
);

it('carries a ship whole up to its border, and lets all else sleep', () => {
  const start = universeOf('Life', put('lightweight-spaceship'), put('blinker', 0, 60));
  const arena = new Arena(storedTables(start.rule as LifeLikeRule));
  arena.load(finish(listCells(start.pattern, ORIGIN)));
  while (!arena.reachesBorder()) arena.advance();
  expect(arena.generation).toBeGreaterThan(12_000);
  expect(arena.population()).toBe(12);
  expect(arena.awakeTiles).toBeLessThanOrEqual(4);
});
