import type { Point } from '../patterns/geometry';
import { SHAPES } from './shapes';

const FAR = 10n ** 30n;
const at = (x: number, y: number): Point => ({ x: FAR + BigInt(x), y: BigInt(y) - FAR });
const spelled = (cells: Point[] | null) => cells?.map(({ x, y }) => `${x - FAR},${y + FAR}`);

describe('shapes', () => {
  it('draws a line from end to end without a gap, in every direction', () => {
    for (let x = -7; x <= 7; x++) {
      for (let y = -7; y <= 7; y++) {
        const cells = SHAPES.line(at(0, 0), at(x, y))!;
        const steps = spelled(cells)!;
        expect([steps[0], steps.at(-1)]).toEqual(['0,0', `${x},${y}`]);
        expect(steps).toHaveLength(1 + Math.max(Math.abs(x), Math.abs(y)));
        cells.slice(1).forEach((cell, before) => {
          const step = [cell.x - cells[before].x, cell.y - cells[before].y].map(Number);
          expect(Math.max(...step.map(Math.abs))).toBe(1);
        });
      }
    }
  });

  it('outlines a rectangle from any two corners', () => {
    expect(new Set(spelled(SHAPES.rectangle(at(2, 0), at(0, 2))))).toEqual(
      new Set('0,0 1,0 2,0 0,1 2,1 0,2 1,2 2,2'.split(' ')),
    );
  });

  it('declines a side of more than 10,000 cells', () => {
    expect(SHAPES.line(at(0, 0), at(10_000, 3))?.length).toBe(10_001);
    expect(SHAPES.line(at(0, 0), at(3, -10_001))).toBeNull();
    expect(SHAPES.rectangle(at(0, 0), { x: 0n, y: 0n })).toBeNull();
  });
});
