import { letterOf, lettersOf } from './hensel';
import { parseRule } from './parse-rule';

const BITS: Record<string, number> = { NW: 256, N: 128, NE: 64, W: 32, E: 8, SW: 4, S: 2, SE: 1 };
const blockOf = (names: string) => names.split(' ').reduce((sum, name) => sum | BITS[name], 0);

/** Each lettered class, with one of its members and its size. */
const CLASSES: [string, string, number][] = [
  ['1c', 'NW', 4],
  ['1e', 'N', 4],
  ['2a', 'NW N', 8],
  ['2c', 'NW NE', 4],
  ['2e', 'N W', 4],
  ['2i', 'N S', 2],
  ['2k', 'NW E', 8],
  ['2n', 'NW SE', 2],
  ['3a', 'NW N W', 4],
  ['3c', 'NW NE SW', 4],
  ['3e', 'N W E', 4],
  ['3i', 'NW N NE', 4],
  ['3j', 'NW N E', 8],
  ['3k', 'NW E S', 4],
  ['3n', 'NW N SW', 8],
  ['3q', 'NW N SE', 8],
  ['3r', 'NW N S', 8],
  ['3y', 'NW NE S', 4],
  ['4a', 'NW N NE W', 8],
  ['4c', 'NW NE SW SE', 1],
  ['4e', 'N W E S', 1],
  ['4i', 'NW N SW S', 4],
  ['4j', 'NW N E S', 8],
  ['4k', 'NW N E SW', 8],
  ['4n', 'NW N NE SW', 8],
  ['4q', 'NW N W SE', 4],
  ['4r', 'NW N W E', 8],
  ['4t', 'NW N NE S', 4],
  ['4w', 'NW N E SE', 4],
  ['4y', 'NW N SW SE', 8],
  ['4z', 'NW N S SE', 4],
  ['5a', 'NW N NE W SW', 4],
  ['5c', 'NW N W E S', 4],
  ['5e', 'NW N NE SW SE', 4],
  ['5i', 'NW N NE W E', 4],
  ['5j', 'NW N NE W SE', 8],
  ['5k', 'NW N E SW SE', 4],
  ['5n', 'NW N NE W S', 8],
  ['5q', 'NW N W E SE', 8],
  ['5r', 'NW N NE SW S', 8],
  ['5y', 'NW N E SW S', 4],
  ['6a', 'NW N NE W E SW', 8],
  ['6c', 'NW N NE W E S', 4],
  ['6e', 'NW N NE W SW SE', 4],
  ['6i', 'NW N NE SW S SE', 2],
  ['6k', 'NW N NE W S SE', 8],
  ['6n', 'NW N W E S SE', 2],
  ['7c', 'NW N NE W E SW S', 4],
  ['7e', 'NW N NE W E SW SE', 4],
];

describe('Hensel letters', () => {
  it.each(CLASSES)('has %s hold %s, among %d', (name, member, size) => {
    const { table } = parseRule(`B${name}/S`);
    expect(table[blockOf(member)]).toBe(1);
    expect(table.filter(Boolean).length).toBe(size);
  });

  it('has no other classes', () => {
    const names = [0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap((count) =>
      lettersOf(count).map((letter) => count + letter),
    );
    expect(names).toEqual(CLASSES.map(([name]) => name));
  });

  it('pairs the classes of four with their complements', () => {
    const fours = CLASSES.filter(([name]) => name[0] === '4');
    const complements = fours.map(([, member]) => letterOf(blockOf(member) ^ 0b111_101_111));
    expect(complements.join('')).toBe('aectykrwniqjz');
  });
});
