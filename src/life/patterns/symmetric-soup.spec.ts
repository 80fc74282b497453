import { finish } from '../common/task';
import { sameCells } from './operations';
import { boundsOf, cellsOf, populationOf } from './pattern';
import { randomSoup } from './soup';
import { symmetricSoup } from './symmetric-soup';

const AREA = { x: 5n, y: -9n, width: 150n, height: 101n };
/** In half cells from the middle of the fill. */
const MAPS = {
  half: (x, y) => [-x, -y],
  quarter: (x, y) => [y, -x],
  across: (x, y) => [-x, y],
  down: (x, y) => [x, -y],
  diagonal: (x, y) => [y, x],
} satisfies Record<string, (x: number, y: number) => number[]>;

describe('a fill with a symmetry', () => {
  it.each([
    ['C2_1', 149, 101, 'half'],
    ['C2_2', 149, 100, 'half'],
    ['C2_4', 150, 100, 'half'],
    ['C4_1', 101, 101, 'half quarter'],
    ['C4_4', 100, 100, 'half quarter'],
    ['D2_+1', 150, 101, 'down'],
    ['D2_+2', 150, 100, 'down'],
    ['D2_x', 101, 101, 'diagonal'],
    ['D4_+1', 149, 101, 'half across down'],
    ['D4_+2', 150, 101, 'half across down'],
    ['D4_+4', 150, 100, 'half across down'],
    ['D4_x1', 101, 101, 'half diagonal'],
    ['D4_x4', 100, 100, 'half diagonal'],
    ['D8_1', 101, 101, 'half quarter across down diagonal'],
    ['D8_4', 100, 100, 'half quarter across down diagonal'],
  ] as const)('%s takes %d × %d cells, and has just these maps: %s', (name, wide, high, maps) => {
    const pattern = finish(symmetricSoup(AREA, 7, 0.3, name));
    const bounds = boundsOf(pattern)!;
    expect([bounds.width, bounds.height]).toEqual([BigInt(wide), BigInt(high)]);
    expect(Number(populationOf(pattern)) / (wide * high)).toBeCloseTo(0.3, 1);
    const cells = [...cellsOf(pattern)].map(({ x, y }) => [
      2 * Number(x - bounds.x) - wide + 1,
      2 * Number(y - bounds.y) - high + 1,
    ]);
    const live = new Set(cells.map(String));
    const kept = Object.entries(MAPS).filter(([, map]) =>
      cells.every(([x, y]) => live.has(String(map(x, y)))),
    );
    expect(kept.map(([map]) => map).join(' ')).toBe(maps);
  });

  it('depends on the seed alone, and is the plain fill without a symmetry', () => {
    const fill = (seed: number) => finish(symmetricSoup(AREA, seed, 0.5, 'C4_4'));
    expect([sameCells(fill(1), fill(1)), sameCells(fill(1), fill(2))]).toEqual([true, false]);
    const plain = finish(randomSoup(AREA, 1, 0.5));
    expect(sameCells(finish(symmetricSoup(AREA, 1, 0.5)), plain)).toBe(true);
  });

  it('is empty where there is no room for the symmetry', () => {
    const cell = { ...AREA, width: 1n, height: 1n };
    expect(populationOf(finish(symmetricSoup(cell, 1, 1, 'C2_4')))).toBe(0n);
  });
});
