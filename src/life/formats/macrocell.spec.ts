import { readFileSync } from 'node:fs';
import { sameCells, solid } from '../patterns/operations';
import { populationOf, translate } from '../patterns/pattern';
import { drawn } from '../patterns/testing/cells';
import { casePath } from './testing/cases';
import { cellsIn, read, universeOf, warningsOf, written } from './testing/files';

const file = (...lines: string[]) => ['[M2]', ...lines].join('\n');
const doubling = (deepest: number) =>
  file(
    '$*$',
    ...Array.from({ length: deepest - 3 }, (_, at) => `${at + 4} ${at + 1} 0 0 ${at + 1}`),
  );

describe('reading macrocell', () => {
  it.each([
    [['*$$.......*$'], ['-4,-3', '3,-1']],
    [['*$', '4 0 0 0 1'], ['0,1']],
    [
      ['#R /2/4', '1 0 3 1 0'],
      ['-1,1', '0,0:3'],
    ],
    [['#R /2/4', '*$'], ['-4,-3']],
    [['1 1 0 0 0', '2 0 0 0 1'], ['0,1']],
    [
      ['#R LifeHistory', '1 2 3 4 0'],
      ['-1,0:2', '-1,1:4', '0,0:3'],
    ],
    [['#R B3/S23'], []],
    [['9 0 0 0 0'], []],
  ])('places %j', (lines, cells) => expect(cellsIn(file(...lines))).toEqual(cells));

  it('keeps the tree shared, down to the depth limit', () => {
    expect(String(populationOf(read(doubling(1024)).universe.pattern))).toBe(String(2n ** 1021n));
    expect(() => read(doubling(1025))).toThrow('2^1024');
  });

  it('warns when the root is missing', () => {
    expect(warningsOf(file('*$', '4 1 0 0 0', '.*$'))).toContain('cut short');
  });

  it.each([
    [['*$', '4 1 0 0 2'], 'Line 3: Node 2 refers to node 2'],
    [['*$', '4 1 0 0 99999999999999999999'], 'not defined'],
    [['*$', '5 1 0 0 0'], 'node 1 has level 3'],
    [['*$', '4 1 0 0'], 'not a macrocell node'],
    [['........*$'], 'not a leaf'],
    [['$$$$$$$$*'], 'not a leaf'],
    [['0 0 0 0 0'], 'level 0'],
    [['1 0 2 0 0'], 'state 2'],
    [['#G soon'], 'generation'],
  ])('refuses %j', (lines, words) => expect(() => read(file(...lines))).toThrow(words));
});

describe('writing macrocell', () => {
  it('centres the root, with the extra 1 in y', () => {
    expect(written('mc', universeOf(drawn(['xx'], 0n, 1n), 'B3/S23:T9,9', 12n))).toBe(
      '[M2] (Life Workbench)\n#R B3/S23:T9,9\n#G 12\n**$\n4 1 0 0 0\n5 2 0 0 0\n6 0 0 0 3\n',
    );
  });

  it('writes states for any rule that is spelled as Generations', () => {
    expect(written('mc', universeOf(drawn(['x'], 0n, 1n), '23/3/2'))).toContain('\n1 1 0 0 0\n');
  });

  it.each([
    ['a vast lattice', read(readFileSync(casePath('formats/huge-population.mc'))).universe.pattern],
    ['the deepest tree', read(doubling(1023)).universe.pattern],
    ['a solid square', solid({ x: -700n, y: -90n, width: 1500n, height: 1100n })],
  ])('keeps %s small, off the grid of its own tree', (_, cells) => {
    const pattern = translate(cells, 3n, -5n);
    const text = written('mc', universeOf(pattern));
    expect(text.length).toBeLessThan(200_000);
    expect(sameCells(read(text).universe.pattern, pattern)).toBe(true);
  });
});
