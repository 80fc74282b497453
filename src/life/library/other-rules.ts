import type { Entries } from './entry';

export const otherRules = (): Entries => ({
  'highlife-replicator': {
    name: 'HighLife replicator',
    rule: 'B36/S23',
    rle: '2b3o$bo2bo$o3bo$o2bo$3o!',
    description: 'Becomes two copies of itself in twelve generations.',
    discoverer: 'Nathan Thompson',
    year: 1994,
    claim: { kind: 'replicator', period: 12 },
  },
  'highlife-bomber': {
    name: 'HighLife bomber',
    rule: 'B36/S23',
    rle: 'b3o$o5b2o$o4bo$o8bo$9bo$2bo6bo$bo$bo4$5bobo$5b3o$5b2o!',
    description: 'A replicator and a blinker that travel together as a spaceship.',
    claim: { kind: 'spaceship', period: 48, cells: [8, 8] },
  },
  'seeds-photon': {
    name: 'Seeds photon',
    rule: 'B2/S',
    rle: 'b2o$o2bo!',
    description: 'Every cell dies at once, yet the shape moves on at the speed of light.',
    claim: { kind: 'spaceship', period: 1, cells: [1, 0] },
  },
  'seeds-duoplet': {
    name: 'Seeds duoplet',
    rule: 'B2/S',
    rle: 'o$bo!',
    description: 'Two cells that swap diagonals each generation.',
    claim: { kind: 'oscillator', period: 2 },
  },
  'brians-brain-glider': {
    name: "Brian's Brain glider",
    rule: '/2/3',
    rle: '2A$2B!',
    description: 'Two firing cells, pushed forward by the two dying cells behind them.',
    claim: { kind: 'spaceship', period: 1, cells: [1, 0] },
  },
  'brians-brain-oscillator': {
    name: "Brian's Brain oscillator",
    rule: '/2/3',
    rle: '2.B$B2A$.2AB$.B!',
    description: 'Four firing cells and four dying ones that chase each other on the spot.',
    claim: { kind: 'oscillator', period: 3 },
  },
  'day-and-night-pentomino': {
    name: 'Day & Night pentomino',
    rule: 'B3678/S34678',
    rle: '2o$2o$bo!',
    description:
      'Five cells that take sixteen generations to return, and that do the same as a hole in a live field.',
    claim: { kind: 'oscillator', period: 16 },
  },
  'fredkin-replicator': {
    name: 'Fredkin replicator',
    rule: 'B1357/S1357',
    rle: '3o$bo$bo!',
    description: 'Under this parity rule any shape makes copies of itself: here, eight of them.',
    claim: { kind: 'replicator', period: 4 },
  },
});
