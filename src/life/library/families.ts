import type { Entries } from './entry';

const BOSCO = 'R5,C0,M1,S34..58,B34..45,NM';

export const otherFamilies = (): Entries => ({
  'history-glider': {
    name: 'Glider and wall',
    rule: 'LifeHistory',
    rle: '.E$2.E$3E3$9.F$9.F$9.F$9.F$5.5F!',
    description: 'A glider leaves its marked start and a trail, and dies against a wall.',
    claim: { kind: 'reaches', generation: 100, population: 40 },
  },
  'history-r-pentomino': {
    name: 'R-pentomino with its trail',
    rule: 'LifeHistory',
    rle: '.2E$2E$.E!',
    description: 'Five marked cells, and every place that their descendants ever reach.',
    claim: { kind: 'reaches', generation: 1103, population: 8403 },
  },
  'history-row': {
    name: 'Row of ten with its trail',
    rule: 'LifeHistory',
    rle: '10E!',
    description:
      'Ten marked cells become a pentadecathlon, and its trail shows all the room that it takes.',
    claim: { kind: 'reaches', generation: 30, population: 80 },
  },
  bosco: {
    name: 'Bosco',
    rule: BOSCO,
    rle: '3b6o$3b6o$2b8o$b9o$4o4b3o$4o4b3o$5o3b2o$b5o2b2o$3b3ob2o$4b4o!',
    description:
      'A Larger than Life bug that sets off, turns about, and is back after 166 generations.',
    discoverer: 'Kellie Evans',
    claim: { kind: 'oscillator', period: 166 },
  },
  'orthogonal-bug': {
    name: 'Orthogonal bug',
    rule: BOSCO,
    rle: '3b3o$2b6o$b9o$2o3b5o$o5b5o$o5b5o$2o3b5o$b9o$2b6o$3b3o!',
    description: 'A Larger than Life spaceship: a ring of cells with a hollow behind its middle.',
    claim: { kind: 'spaceship', period: 6, cells: [5, 0] },
  },
  'diagonal-bug': {
    name: 'Diagonal bug',
    rule: BOSCO,
    rle: '3b5o$2b4ob2o$b4o3b2o$5o4bo$5o3b2o$10o$b9o$2b7o$3b5o$4b3o!',
    description: 'The glider of Bosco’s Larger than Life rule, at twice the speed of Life’s.',
    claim: { kind: 'spaceship', period: 16, cells: [8, 8] },
  },
  'wireworld-clock': {
    name: 'WireWorld clock',
    rule: 'WireWorld',
    rle: '.BA2C$C4.6CBA$.4C!',
    description: 'An electron circles a loop, and sends a copy down the wire on each lap.',
    claim: { kind: 'oscillator', period: 10 },
  },
  'wireworld-diodes': {
    name: 'WireWorld diodes',
    rule: 'WireWorld',
    rle: '.BA2C5.CB$C4.6C.A4C$.4C5.CB2$.BA2C5.CB$C4.5C.B5C$.4C5.CB!',
    description:
      'Two clocks feed two diodes that face opposite ways. Only one lets electrons through.',
    claim: { kind: 'oscillator', period: 10 },
  },
  'langtons-ant': {
    name: 'Langton’s ant',
    rule: 'Langtons-Ant',
    rle: 'B!',
    description: 'It wanders for some 10,000 steps, and then builds a straight highway for ever.',
    discoverer: 'Chris Langton',
    year: 1986,
    claim: { kind: 'reaches', generation: 11_000, population: 834 },
  },
  'jvn-ring': {
    name: 'Von Neumann ring',
    rule: 'JvN29',
    rle: 'M2IL$J3K!',
    description: 'One pulse is handed round a loop of eight arrows.',
    claim: { kind: 'oscillator', period: 8 },
  },
  'jvn-builder': {
    name: 'Von Neumann wire builder',
    rule: 'JvN29',
    rle: 'MpAI$JK!',
    description:
      'A loop sends the five bits that build an arrow, and so its wire grows without end.',
    claim: { kind: 'reaches', generation: 100, population: 22 },
  },
  'rule-30': {
    name: 'Rule 30',
    rule: 'W30',
    rle: 'o!',
    description: 'One cell grows a triangle, row by row, whose middle column passes for random.',
    discoverer: 'Stephen Wolfram',
    year: 1983,
    claim: { kind: 'reaches', generation: 100, population: 5299 },
  },
  'rule-90': {
    name: 'Rule 90',
    rule: 'W90',
    rle: 'o!',
    description: 'One cell draws Sierpiński’s triangle.',
    claim: { kind: 'reaches', generation: 63, population: 729 },
  },
  'rule-110': {
    name: 'Rule 110',
    rule: 'W110',
    rle: 'o!',
    description:
      'One cell grows a weave of small triangles, in a Wolfram rule that can compute anything.',
    claim: { kind: 'reaches', generation: 100, population: 2928 },
  },
});
