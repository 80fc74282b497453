import type { Entries } from './entry';

/** The patterns of the Setups. They stand apart so that the session need not load the library. */
export const SETUPS = {
  1: {
    name: 'R-pentomino',
    rle: 'b2o$2o$bo!',
    description: 'Five cells that stay busy for more than a thousand generations.',
    discoverer: 'John Conway',
    claim: { kind: 'methuselah', lifespan: 1103, finalPopulation: 116 },
  },
  2: {
    name: 'Gosper glider gun',
    rle: '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!',
    description:
      'The first pattern shown to grow for ever: two queen bees make a glider every 30 generations.',
    discoverer: 'Bill Gosper',
    year: 1970,
    claim: { kind: 'gun', period: 30, gliders: 1 },
  },
  3: {
    name: 'Pulsar',
    rle: '2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!',
    description: 'Large and fully symmetric, yet the commonest oscillator with a period above 2.',
    discoverer: 'John Conway',
    year: 1970,
    claim: { kind: 'oscillator', period: 3 },
  },
} satisfies Entries;
