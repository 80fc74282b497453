import { readFileSync } from 'node:fs';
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
  it.each(cases)('runs $file', ({ file, generations, population, width, height }) => {
    const { universe, warnings } = read(readFileSync(casePath(file)));
    const engine = createEngine(universe, { choice });
    finish(advanceTo(engine, universe.generation + BigInt(generations)));
    const box = engine.bounds();
    expect([String(engine.population()), Number(box?.width), Number(box?.height)]).toEqual([
      population,
      width,
      height,
    ]);
    expect(warnings).toEqual([]);
  });
});

it.each(CASES.filter(({ refused }) => refused))('refuses $file', ({ file, mentions }) => {
  const open = () => read(readFileSync(casePath(file)));
  expect(open).toThrow(LifeError);
  expect(open).toThrow(new RegExp(mentions.join('|'), 'i'));
});
