import type { Entries } from './entry';

export const PUFFERS: Entries = {
  'puffer-train': {
    name: 'Puffer train',
    rle: '3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o!',
    description:
      'Two spaceships escort an engine whose wake takes thousands of generations to calm down.',
    discoverer: 'Bill Gosper',
    year: 1971,
    claim: { kind: 'puffer', period: 140, cells: [70, 0] },
  },
  'blinker-puffer': {
    name: 'Blinker puffer',
    rle: '3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o!',
    description: 'Lays a straight line of blinkers as it flies.',
    discoverer: 'Robert Wainwright',
    year: 1984,
    claim: { kind: 'puffer', period: 8, cells: [4, 0] },
  },
  'space-rake': {
    name: 'Space rake',
    rle: '11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!',
    description: 'A moving gun, which sends out a glider every 20 generations.',
    claim: { kind: 'puffer', period: 20, cells: [10, 0] },
  },
  pufferfish: {
    name: 'Pufferfish',
    rle: '3bo7bo$2b3o5b3o$b2o2bo3bo2b2o$3b3o3b3o2$4bo5bo$2bo2bo3bo2bo$o5bobo5bo$2o4bobo4b2o$6bobo$3bobo3bobo$4bo5bo!',
    description: 'Leaves nothing behind but two tidy rows of blocks.',
    discoverer: 'Richard Schank',
    year: 2014,
    claim: { kind: 'puffer', period: 12, cells: [6, 0] },
  },
  'ten-cell-infinite-growth': {
    name: 'Ten-cell infinite growth',
    rle: '6bo$4bob2o$4bobo$4bo$2bo$obo!',
    description: 'Ten cells that become a switch engine, which lays blocks for ever.',
    discoverer: 'Paul Callahan',
    year: 1997,
    claim: { kind: 'puffer', period: 288, cells: [24, 24] },
  },
  'five-by-five-infinite-growth': {
    name: 'Five-by-five infinite growth',
    rle: '3obo$o$3b2o$b2obo$obobo!',
    description: 'Fits a square of five cells a side, and grows into a block-laying switch engine.',
    discoverer: 'Paul Callahan',
    year: 1997,
    claim: { kind: 'puffer', period: 288, cells: [24, 24] },
  },
  'noahs-ark': {
    name: "Noah's ark",
    rle: '10bobo$9bo$10bo2bo$12b3o6$bo$obo2$o2bo$2b2o$3bo!',
    description: 'Two switch engines side by side leave a varied trail of objects.',
    discoverer: 'Charles Corderman',
    year: 1971,
    claim: { kind: 'puffer', period: 1344, cells: [112, 112] },
  },
};
