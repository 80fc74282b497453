import type { Entries } from './entry';

export const curiosities = (): Entries => ({
  snark: {
    name: 'Snark',
    rle: '6b2o3b2o$6b2o2bob3o$10bo4bo$6b4ob2o2bo$6bo2bobobob2o$9bobobobo$10b2obobo$14bo2$2o$bo7b2o$bobo5b2o$2b2o7$12b2o$3b2o7bo$2bobo8b3o$4bo10bo!',
    description:
      'A reflector of still lifes, which turn a glider through a right angle and are left as they were.',
    discoverer: 'Mike Playle',
    year: 2013,
    claim: { kind: 'reflector', degrees: 90 },
  },
  'boojum-reflector': {
    name: 'Boojum reflector',
    rle: '4bobo6b2o$5b2o6b2o$5bo7$40bo$39bobo$39bobo$20b2o16b2ob2o$20b2o$38b2ob2o$2b2o34b2obo$bobo39bo$bo40b2o$2o2$34b2o$34b2o4b2o$11b2o27bobo$10bobo29bo$10bo31b2o$9b2o23b2o$34b2o3$29bo$28bobo$29bo!',
    description: 'Sends a glider back the way it came, and won a prize for being so small.',
    discoverer: 'Dave Greene',
    year: 2001,
    claim: { kind: 'reflector', degrees: 180 },
  },
  rectifier: {
    name: 'Rectifier',
    rle: '2bo$obo$b2o2$14bo$13bobo$13bobo$14bo12$23b2o$23b2o2$5b2o$4bobo$4bo$3b2o$34b2o$33bo2bo2b2o$33bobo4bo$14b2o18bo5bob2o$13bobo21b2obobo$13bo23bo2bo2bo$12b2o20bo4bo2b2o$34b5o2$36b2obo$36bob2o!',
    description: 'A reflector that turns a glider round, and is soon ready for the next.',
    discoverer: 'Adam P. Goucher',
    year: 2009,
    claim: { kind: 'reflector', degrees: 180 },
  },
  'garden-of-eden': {
    name: 'Garden of Eden',
    aliases: ['Orphan', 'GoE'],
    rle: 'bob3obo$2bobobo2bo$ob3o2b2o$bob5obo$o2bo2b4o$4o2bo2bo$ob5obo$b2o2b3obo$o2bobobo$2bob3obo!',
    description: 'No pattern at all turns into this one. It can only be a start.',
    discoverer: 'Marijn Heule, Christiaan Hartman, Kees Kwekkeboom and Alain Noels',
    claim: { kind: 'orphan' },
  },
  'switch-engine': {
    name: 'Switch engine',
    rle: 'bobo$o$bo2bo$3b3o!',
    description: 'Copies itself along a diagonal, until its own exhaust catches up with it.',
    discoverer: 'Charles Corderman',
    year: 1971,
    claim: { kind: 'reaches', generation: 1000, population: 506 },
  },
  harvester: {
    name: 'Harvester',
    aliases: ['Fuse'],
    rle: '16b2o$15bobo$14bo$13bo$12bo$11bo$10bo$9bo$8bo$7bo$6bo$5bo$5o$4o$ob2o!',
    description: 'Burns along a diagonal line, and leaves blocks behind like bales.',
    discoverer: 'David Poyner',
    claim: { kind: 'reaches', generation: 40, population: 17 },
  },
  'cheshire-cat': {
    name: 'Cheshire cat',
    rle: 'bo2bo$b4o$o4bo$ob2obo$o4bo$b4o!',
    description: 'The face fades to a grin, and then to a paw print.',
    discoverer: 'C. R. Tompkins',
    claim: { kind: 'reaches', generation: 7, population: 4 },
  },
});
