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
    description:
      'Two firing cells of a Generations rule, pushed forward by the two dying cells behind them.',
    claim: { kind: 'spaceship', period: 1, cells: [1, 0] },
  },
  'brians-brain-oscillator': {
    name: "Brian's Brain oscillator",
    rule: '/2/3',
    rle: '2.B$B2A$.2AB$.B!',
    description:
      'Four firing cells and four dying ones that chase each other on the spot, in a Generations rule.',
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
  'star-wars-photon': {
    name: 'Star Wars photon',
    rule: '345/2/4',
    rle: '2A$2B$2C!',
    description:
      'Two live cells at the speed of light, with the two fading states of this Generations rule in tow.',
    claim: { kind: 'spaceship', period: 1, cells: [1, 0] },
  },
  'hexagonal-ring': {
    name: 'Hexagonal ring',
    rule: 'B2/S34H',
    rle: '2o$obo$b2o!',
    description:
      'The six neighbours of one hexagonal cell. They swell to twelve cells, and shrink back.',
    claim: { kind: 'oscillator', period: 3 },
  },
  'hexagonal-arch': {
    name: 'Hexagonal arch',
    rule: 'B2/S34H',
    rle: 'obo$b2o!',
    description: 'Four cells of a hexagonal ring, which are three in every other generation.',
    claim: { kind: 'oscillator', period: 4 },
  },
  'ulam-warburton': {
    name: 'Ulam–Warburton crystal',
    rule: 'B1/S01234V',
    rle: 'o!',
    description:
      'A cell is born beside exactly one of its four von Neumann neighbours, and none dies.',
    discoverer: 'Stanisław Ulam',
    claim: { kind: 'reaches', generation: 31, population: 1365 },
  },
  'four-way-replicator': {
    name: 'Four-way replicator',
    rule: 'B13/S13V',
    rle: '3o$bo$bo!',
    description:
      'Under the parity rule of the von Neumann neighbourhood, any shape becomes four of itself.',
    claim: { kind: 'replicator', period: 4 },
  },
  'von-neumann-rails': {
    name: 'Von Neumann rails',
    rule: 'B2/S013V',
    rle: 'obo$obo$obo!',
    description: 'Two bars that oscillate together, in a rule that counts only four neighbours.',
    claim: { kind: 'oscillator', period: 4 },
  },
  'just-friends-glider': {
    name: 'Just Friends glider',
    rule: 'B2-a/S12',
    rle: '2bo$obo!',
    description:
      'Three cells that travel, in a non-totalistic rule where two parents must not share a side.',
    claim: { kind: 'spaceship', period: 6, cells: [1, 1] },
  },
  'just-friends-p14': {
    name: 'Just Friends p14',
    rule: 'B2-a/S12',
    rle: '2b2o$2o$o!',
    description: 'A non-totalistic oscillator that never has more than six cells.',
    claim: { kind: 'oscillator', period: 14 },
  },
  'tlife-t': {
    name: 'T-ship',
    rule: 'B3/S2-i34q',
    rle: '3o$bo!',
    description:
      'In Life this T becomes a traffic light. In the non-totalistic rule tlife, it flies.',
    claim: { kind: 'spaceship', period: 5, cells: [1, 0] },
  },
  'toom-square': {
    name: 'Toom’s melting square',
    rule: 'MAPAwM/Pw',
    rle: '24o$24o$24o$24o$24o$24o$24o$24o$24o$24o$24o$24o$24o$24o$24o$24o$24o$24o$24o$24o$24o$24o$24o$24o!',
    description:
      'In this MAP rule a cell votes with its north and east neighbours, so an island melts from one corner.',
    claim: { kind: 'reaches', generation: 46, population: 1 },
  },
  'lopsided-replicator': {
    name: 'Lopsided replicator',
    rule: 'MAPAP//AA',
    rle: '3o$bo$bo!',
    description:
      'A MAP rule that looks only north and west, and so copies any shape to the south and the east.',
    claim: { kind: 'replicator', period: 4 },
  },
  'corner-sierpinski': {
    name: 'Sierpiński’s corner',
    rule: 'MAPD///Dw',
    rle: 'o!',
    description: 'A MAP rule in which one cell grows Sierpiński’s triangle to the south-east.',
    claim: { kind: 'reaches', generation: 31, population: 243 },
  },
});
