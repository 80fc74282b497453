import { parseRule } from './parse-rule';
import { neighbourOffsets, nextState, storedTables } from './rule';

const tableOf = (rule: string) => parseRule(rule).table.join('');

describe('storedTables', () => {
  it.each([
    ['B3/S23', 'B3/S23', 'B3/S23'],
    ['B0123478/S01234678', 'B3/S23', 'B3/S23'],
    ['B03/S23', 'B1245678/S0145678', 'B56/S58'],
    ['B01/S6H', 'B123456/S01234H', 'B123456/S01234H'],
    ['B0/S4V', 'B1234/S0123V', 'B1234/S0123V'],
    ['B0/S1V', 'B1234/S0234V', 'B3/S4V'],
  ])('runs %s as %s from even generations, and %s from odd ones', (rule, even, odd) => {
    const tables = storedTables(parseRule(rule));
    expect(tables.map((table) => table.join(''))).toEqual([tableOf(even), tableOf(odd)]);
    expect(tables[0] === tables[1]).toBe(even === odd);
  });
});

it.each([
  [0, 1, 4, 1],
  [0, 0, 4, 0],
  [1, 1, 4, 1],
  [1, 0, 4, 2],
  [1, 0, 2, 0],
  [2, 1, 4, 3],
  [3, 1, 4, 0],
  [255, 1, 256, 0],
])('takes state %d with result %d, of %d states, to %d', (state, result, states, next) => {
  expect(nextState(state, result, states)).toBe(next);
});

it.each([
  ['B2/SV', '0,-1 -1,0 1,0 0,1'],
  ['B2/SH', '-1,-1 0,-1 -1,0 1,0 0,1 1,1'],
])('gives %s the neighbours %s', (rule, offsets) => {
  const found = neighbourOffsets(parseRule(rule)).map(({ dx, dy }) => `${dx},${dy}`);
  expect(found.join(' ')).toBe(offsets);
});
