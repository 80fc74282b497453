import type { Entries } from './entry';
import { SETUPS } from './setups';

export const METHUSELAHS: Entries = {
  'r-pentomino': SETUPS[1],
  acorn: {
    name: 'Acorn',
    rle: 'bo$3bo$2o2b3o!',
    description: 'Seven cells that grow into 633.',
    discoverer: 'Charles Corderman',
    year: 1971,
    claim: { kind: 'methuselah', lifespan: 5206, finalPopulation: 633 },
  },
  diehard: {
    name: 'Diehard',
    rle: '6bo$2o$bo3b3o!',
    description: 'Struggles on for 130 generations and then vanishes without a trace.',
    claim: { kind: 'methuselah', lifespan: 130, finalPopulation: 0 },
  },
  'b-heptomino': {
    name: 'B-heptomino',
    rle: 'ob2o$3o$bo!',
    description: 'Lurches forward before it settles, which makes it the engine of many puffers.',
    claim: { kind: 'methuselah', lifespan: 148, finalPopulation: 28 },
  },
  'pi-heptomino': {
    name: 'Pi-heptomino',
    rle: '3o$obo$obo!',
    description: 'A common, symmetric burst that ends as blocks, blinkers and two ponds.',
    claim: { kind: 'methuselah', lifespan: 173, finalPopulation: 55 },
  },
  herschel: {
    name: 'Herschel',
    rle: 'o$3o$obo$2bo!',
    description: 'Still lifes can steer this active shape along a track.',
    claim: { kind: 'methuselah', lifespan: 128, finalPopulation: 24 },
  },
  thunderbird: {
    name: 'Thunderbird',
    rle: '3o2$bo$bo$bo!',
    description: 'Two short lines that spread into a symmetric display.',
    claim: { kind: 'methuselah', lifespan: 243, finalPopulation: 46 },
  },
  century: {
    name: 'Century',
    rle: '2b2o$3o$bo!',
    description: 'Six cells that last about a hundred generations.',
    claim: { kind: 'methuselah', lifespan: 103, finalPopulation: 15 },
  },
  rabbits: {
    name: 'Rabbits',
    rle: 'o3b3o$3o2bo$bo!',
    description: 'Nine cells that multiply for over seventeen thousand generations.',
    discoverer: 'Andrew Trevorrow',
    year: 1986,
    claim: { kind: 'methuselah', lifespan: 17331, finalPopulation: 1744 },
  },
  bunnies: {
    name: 'Bunnies',
    rle: 'o5bo$2bo3bo$2bo2bobo$bobo!',
    description: 'Turns into the rabbits, and so lasts one generation longer.',
    discoverer: 'Robert Wainwright and Andrew Trevorrow',
    claim: { kind: 'methuselah', lifespan: 17332, finalPopulation: 1744 },
  },
};
