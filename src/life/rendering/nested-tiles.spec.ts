import { nestedSquares } from './nested-tiles';

const COLOURS = ['a', 'b', 'c', 'd', 'e'];
const tiles = Array.from({ length: 400 }, (_, at) =>
  nestedSquares({ x: 0n, y: 0n }, at % 20, Math.floor(at / 20), COLOURS),
);

describe('nestedSquares', () => {
  it.each([0n, -7n, 2n ** 31n - 3n, 10n ** 30n])('holds still as the view pans at %s', (x) => {
    expect(nestedSquares({ x: x + 5n, y: -x - 2n }, 1, 9, COLOURS)).toEqual(
      nestedSquares({ x, y: -x }, 6, 7, COLOURS),
    );
  });

  it('varies the number of squares and their colours from cell to cell', () => {
    expect(new Set(tiles.map((squares) => squares.length))).toEqual(new Set([2, 3, 4]));
    expect(new Set(tiles.map(([outer]) => outer.colour))).toEqual(new Set(COLOURS));
  });

  it('makes each square smaller than the one around it, and of another colour', () => {
    for (const squares of tiles) {
      squares.slice(1).forEach(({ inset, colour }, outer) => {
        expect(inset).toBeGreaterThan(squares[outer].inset);
        expect(inset).toBeLessThan(0.5);
        expect(colour).not.toBe(squares[outer].colour);
      });
    }
  });
});
