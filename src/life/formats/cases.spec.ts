import { readFileSync } from 'node:fs';
import { ruleFinder } from '../../cli/rule-files';
import { countedCells } from '../families/history/live-cells';
import { boundsOf, cellsOf, populationOf } from '../patterns/pattern';
import { readPattern } from './read';
import { LIMITS } from '../common/limits';
import { LifeError } from '../errors/life-error';
import { finish } from '../common/task';
import { createEngine } from '../engines/create-engine';
import { advanceTo } from '../engines/engine';
import { casePath, CASES } from './testing/cases';
import { read } from './testing/files';

const runnable = CASES.filter(({ refused }) => !refused);
const small = runnable.filter(({ population }) => Number(population) <= LIMITS.referenceLiveCells);

describe.each([
  ['auto', runnable],
  ['reference', small],
] as const)('the cases on the %s engine', (choice, cases) => {
  it.each(cases)(
    'runs $file',
    ({ file, generations, population, width, height, rules, states }) => {
      const findRule = ruleFinder(casePath(file), rules && casePath(rules));
      const { universe, warnings } = finish(
        readPattern(readFileSync(casePath(file)), { findRule }),
      );
      const engine = createEngine(universe, { choice });
      finish(advanceTo(engine, universe.generation + BigInt(generations)));
      const counted = countedCells({ ...universe, pattern: engine.snapshot() });
      const box = boundsOf(counted);
      expect([String(populationOf(counted)), Number(box?.width), Number(box?.height)]).toEqual([
        population,
        width,
        height,
      ]);
      // The specs of typed grids cover what is said about those.
      if (!file.startsWith('typed/'))
        expect(warnings).toEqual(
          file.includes('timeline') ? [expect.stringContaining('timeline')] : [],
        );
      if (!states) return;
      const found: Record<string, number> = {};
      for (const { state } of cellsOf(engine.snapshot())) found[state] = (found[state] ?? 0) + 1;
      expect(found).toEqual(states);
    },
  );
});

it.each(CASES.filter(({ refused }) => refused))('refuses $file', ({ file, mentions }) => {
  const open = () => read(readFileSync(casePath(file)));
  expect(open).toThrow(LifeError);
  expect(open).toThrow(new RegExp(mentions.join('|'), 'i'));
});
