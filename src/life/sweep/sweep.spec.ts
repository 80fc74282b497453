import { later } from '../analysis/testing/universes';
import { finish } from '../common/task';
import { populationOf } from '../patterns/pattern';
import { checkSweep, parseDensities, trialsOf } from './plan';
import { csvOfSweep, pointsOf } from './report';
import { runTrial } from './run-trial';
import { startOfTrial } from './start';

const SPEC = { rule: 'B3/S23:T30,20', densities: [0.2, 0.7], trials: 2, generations: 25, seed: 5 };

describe('densities', () => {
  it.each([
    ['0.1:0.3:0.1', [0.1, 0.2, 0.3]],
    ['0:1:0.4', [0, 0.4, 0.8]],
    ['0:1:1/3', [0, 0.333333333333, 0.666666666667, 1]],
    ['0:1:1/6', [0, 0.166666666667, 0.333333333333, 0.5, 0.666666666667, 0.833333333333, 1]],
    ['10%:30%:20%', [0.1, 0.3]],
    ['.5', [0.5]],
    ['1/4, 50 %, 0.25', [0.25, 0.5]],
  ])('reads %s', (text, densities) => expect(parseDensities(text)).toEqual(densities));

  it.each(['', '5:95:5', '0.1:0.9', '0:1:0', '0:1:0.1:1', '-0.1', '1/0', 'half'])(
    'refuses "%s"',
    (text) => expect(() => parseDensities(text)).toThrow('densities from 0 to 1'),
  );

  it('refuses a range that runs backwards', () => {
    expect(() => parseDensities('0.9:0.1:0.1')).toThrow('lower than the first');
  });
});

describe('a sweep', () => {
  it('gives each trial a seed of its own', () => {
    expect(trialsOf(SPEC).map((trial) => Object.values(trial).join())).toEqual([
      '0.2,1,5',
      '0.2,2,6',
      '0.7,1,7',
      '0.7,2,8',
    ]);
  });

  it.each(['B3/S23:T30,20', '345/2/4:P30,20'])('runs %s as the reference engine does', (rule) => {
    for (const trial of trialsOf(SPEC)) {
      const start = finish(startOfTrial({ rule }, trial));
      expect(Number(populationOf(start.pattern)) / 600).toBeCloseTo(trial.density, 1);
      const population = Number(populationOf(later(start, 25).pattern));
      const result = finish(runTrial({ ...SPEC, rule }, trial));
      expect(result).toEqual({ ...trial, population, finalDensity: population / 600 });
    }
  });

  it('refuses the plane, and too many trials', () => {
    expect(() => checkSweep({ ...SPEC, rule: 'B3/S23' })).toThrow('finite board');
    expect(() => checkSweep({ ...SPEC, trials: 500_001 })).toThrow('1,000,000 trials');
  });

  it('sums up the trials of a density, in whatever order they came', () => {
    const results = [3, 1, 2].map((trial) => ({
      density: 0.5,
      trial,
      seed: trial + 10,
      population: trial,
      finalDensity: trial / 4,
    }));
    expect(pointsOf(results)).toEqual([
      { density: 0.5, trials: 3, mean: 0.5, deviation: 0.25, min: 0.25, max: 0.75 },
    ]);
    expect(csvOfSweep(results)).toBe(
      'density,trial,seed,population,final_density\n0.5,1,11,1,0.25\n0.5,2,12,2,0.5\n0.5,3,13,3,0.75\n',
    );
  });
});
