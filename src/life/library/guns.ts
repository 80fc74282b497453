import type { Entries } from './entry';
import { SETUPS } from './setups';

export const GUNS: Entries = {
  'gosper-glider-gun': SETUPS[2],
  'simkin-glider-gun': {
    name: 'Simkin glider gun',
    rle: '2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo!',
    description: 'A Herschel circles between blocks and sends out a glider on each lap.',
    discoverer: 'Michael Simkin',
    year: 2015,
    claim: { kind: 'gun', period: 120, gliders: 1 },
  },
  'double-barrelled-simkin-gun': {
    name: 'Double-barrelled Simkin gun',
    rle: '2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo!',
    description: 'The Simkin gun without its eater, so that it fires in two opposite directions.',
    discoverer: 'Michael Simkin',
    year: 2015,
    claim: { kind: 'gun', period: 120, gliders: 2 },
  },
};
