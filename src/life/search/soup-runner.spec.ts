import { ARENA_BYTES } from '../analysis/arena/layout';
import { listCells } from '../analysis/objects/cells';
import { put, universeOf } from '../analysis/testing/universes';
import { census } from '../analysis/census';
import { finish } from '../common/task';
import { ORIGIN } from '../patterns/geometry';
import { LIFE } from '../rules/life';
import { SoupRunner } from './soup-runner';

const runner = new SoupRunner(LIFE);

// Each glider is taken out of the arena on its way, and must be back in time.
it.each([
  ['a block', put('block', 150, 150)],
  ['a glider', put('glider', 300, 3, 'flip-x')],
  ['the debris of an R-pentomino', put('r-pentomino', 130, 110)],
])('lets a glider run into %s that is far off', (_, target) => {
  const start = universeOf('Life', put('glider'), target);
  const fate = finish(runner.fateOf([...finish(listCells(start.pattern, ORIGIN))], Infinity));
  // With less memory than the arena takes, a census does without it.
  const codesIn = (universe: typeof start) =>
    finish(census(universe, 20_000, ARENA_BYTES - 1))
      .objects.flatMap(({ apgcode, count }) => Array(count).fill(apgcode))
      .sort();
  const expected = codesIn(start);
  const apart = [put('glider'), target].flatMap((part) => codesIn(universeOf('Life', part)));
  expect(expected).not.toEqual(apart.sort());
  if (typeof fate === 'string' || fate.kind !== 'settles') throw new Error('It did not settle.');
  expect(fate.objects.map(({ apgcode }) => apgcode).sort()).toEqual(expected);
});
