import { parseEdges, UNBOUNDED } from '../rules/edges';
import { laneOf } from './lane';

const EAST = {
  period: 4,
  dx: 2,
  dy: 0,
  from: { x: 0n, y: 0n },
  sides: [-4, 4],
  ofGhost: false,
} as const;
const GLIDER = { ...EAST, dx: 1, dy: 1, sides: [-1, 1] } as const;
const starts = (path: string) =>
  [...path.matchAll(/M(\S+) ([^L]+)/g)].map(([, x, y]) => `${x},${y}`);

it('is as wide as the rows that a ship sweeps', () => {
  expect(laneOf(EAST, UNBOUNDED, 100).band).toBe('M0 2.5L100 2.5 100 -2.5 0 -2.5z');
});

it('comes in again on a torus, with its shift, and ends at other edges', () => {
  // A glider that leaves by the bottom of this torus comes in three columns further right.
  expect(starts(laneOf(GLIDER, parseEdges('T60+3,10'), 100).middle)).toEqual([
    '0,0',
    '7.5,-5.5',
    '20.5,-5.5',
  ]);
  expect(starts(laneOf(GLIDER, parseEdges('P40,10'), 100).middle)).toEqual(['0,0']);
});
