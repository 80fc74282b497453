import fc from 'fast-check';
import { finish } from '../common/task';
import { fromCells } from './builder';
import { contains } from './geometry';
import { combine, highestState, inside, mapStates, outside, sameCells, solid } from './operations';
import { boundsOf, populationOf, stateAt, translate } from './pattern';
import { rasterisePattern } from './raster';
import { randomSoup, xorshiftSoup } from './soup';
import { listed } from './testing/cells';
import { transformPattern } from './transform';

const place = fc.bigInt(-150n, 150n);
const cellLists = fc.uniqueArray(
  fc.record({ x: place, y: place, state: fc.constantFrom(1, 1, 2, 255) }),
  { selector: ({ x, y }) => `${x},${y}`, maxLength: 60, size: 'max' },
);
const rects = fc.record({
  x: place,
  y: place,
  width: fc.bigInt(1n, 200n),
  height: fc.bigInt(1n, 200n),
});
/** The same cells in a tree whose grid starts elsewhere. */
const offGrid = (cells, dx, dy) =>
  translate(fromCells(cells.map((c) => ({ ...c, x: c.x - dx, y: c.y - dy }))), dx, dy);
const check = (property) => fc.assert(property, { seed: 1, numRuns: 150 });
const at = (cells, { x, y }) => cells.some((c) => c.x === x && c.y === y);

describe('a pattern, against a plain list of cells', () => {
  it('holds its cells, population and bounds', () => {
    check(
      fc.property(cellLists, place, place, (cells, dx, dy) => {
        const pattern = offGrid(cells, dx, dy);
        expect(listed(pattern)).toEqual(listed(cells));
        expect(Number(populationOf(pattern))).toBe(cells.length);
        for (const { x, y, state } of cells) expect(stateAt(pattern, x, y)).toBe(state);
        expect(highestState(pattern)).toBe(Math.max(0, ...cells.map((c) => c.state)));
        if (cells.length === 0) return expect(boundsOf(pattern)).toBeNull();
        const xs = cells.map((c) => Number(c.x));
        const ys = cells.map((c) => Number(c.y));
        const x = Math.min(...xs);
        const y = Math.min(...ys);
        expect(Object.values(boundsOf(pattern)!).map(Number)).toEqual([
          x,
          y,
          Math.max(...xs) - x + 1,
          Math.max(...ys) - y + 1,
        ]);
      }),
    );
  });

  it('blends trees on different grids', () => {
    check(
      fc.property(cellLists, cellLists, place, place, (under, extra, dx, dy) => {
        const over = [...extra, ...under.slice(0, 5).filter((c) => !at(extra, c))];
        const a = fromCells(under);
        const b = offGrid(over, dx, dy);
        const uncovered = under.filter((c) => !at(over, c));
        expect(listed(combine(a, b, 'add'))).toEqual(listed([...uncovered, ...over]));
        expect(listed(combine(a, b, 'erase'))).toEqual(listed(uncovered));
        expect(listed(combine(a, b, 'toggle'))).toEqual(
          listed([...uncovered, ...over.filter((c) => !at(under, c))]),
        );
        expect(sameCells(a, offGrid(under, dx, dy))).toBe(true);
        expect(sameCells(a, translate(a, 1n, 0n))).toBe(under.length === 0);
      }),
    );
  });

  it('tells patterns apart that differ in the place or the state of one cell', () => {
    check(
      fc.property(cellLists, place, place, place, (cells, x, dx, dy) => {
        fc.pre(cells.length > 0 && !at(cells, { ...cells[0], x }));
        const [first, ...rest] = cells;
        const a = fromCells(cells);
        for (const change of [{ x }, { x: 10n ** 20n }, { state: first.state === 1 ? 3 : 1 }]) {
          const b = offGrid([{ ...first, ...change }, ...rest], dx, dy);
          expect([sameCells(a, b), sameCells(b, a)]).toEqual([false, false]);
        }
      }),
    );
  });

  it('compares two shared trees without expanding them', () => {
    const side = 2n ** 200n;
    const [a, b] = [0, 1].map(() => solid({ x: 0n, y: 0n, width: side, height: side }));
    expect([sameCells(a, b), sameCells(a, translate(b, 0n, 64n))]).toEqual([true, false]);
  });

  it('splits at a rectangle, and maps states', () => {
    check(
      fc.property(cellLists, rects, (cells, rect) => {
        const pattern = fromCells(cells);
        expect(listed(inside(pattern, rect))).toEqual(
          listed(cells.filter((c) => contains(rect, c))),
        );
        expect(listed(outside(pattern, rect))).toEqual(
          listed(cells.filter((c) => !contains(rect, c))),
        );
        expect(listed(mapStates(pattern, (state) => state % 2))).toEqual(
          listed(cells.filter((c) => c.state % 2).map((c) => ({ ...c, state: 1 }))),
        );
      }),
    );
  });

  it.each([
    ['flip-x', (c) => ({ ...c, x: -c.x })],
    ['flip-y', (c) => ({ ...c, y: -c.y })],
    ['rotate-right', (c) => ({ ...c, x: -c.y, y: c.x })],
    ['rotate-left', (c) => ({ ...c, x: c.y, y: -c.x })],
  ])('does a %s', (transform, move) => {
    check(
      fc.property(cellLists, (cells) => {
        expect(listed(transformPattern(fromCells(cells), transform))).toEqual(
          listed(cells.map(move)),
        );
      }),
    );
  });

  it('rasterises states, and keeps a lone cell visible from any distance', () => {
    check(
      fc.property(cellLists, fc.integer({ min: 1, max: 120 }), (cells, shift) => {
        const samples = new Uint8Array(301 * 301);
        rasterisePattern(
          fromCells(cells),
          { x: -150n, y: -150n, shift: 0, width: 301, height: 301 },
          samples,
        );
        expect(cells.map((c) => samples[Number((c.y + 150n) * 301n + c.x + 150n)])).toEqual(
          cells.map((c) => c.state),
        );
        const corner = -100n << BigInt(shift);
        const far = new Uint8Array(200 * 200);
        rasterisePattern(
          fromCells(cells.slice(0, 1)),
          { x: corner, y: corner, shift, width: 200, height: 200 },
          far,
        );
        expect(far.filter(Boolean)).toHaveLength(Math.min(1, cells.length));
      }),
    );
  });
});

describe('a huge pattern', () => {
  it('is edited without being expanded', () => {
    const side = 10n ** 30n;
    const block = solid({ x: 3n, y: 5n, width: side, height: side });
    const rim = combine(block, translate(block, 1n, 1n), 'erase');
    expect(String(populationOf(rim))).toBe(String(2n * side - 1n));
  });

  it('holds cells as far apart as the plane is wide', () => {
    const cells = [-(2n ** 1023n), 2n ** 1023n - 1n].map((x) => ({ x, y: x, state: 1 }));
    expect(listed(transformPattern(fromCells(cells), 'flip-x'))).toEqual(
      listed(cells.map((c) => ({ ...c, x: -c.x }))),
    );
    expect(String(boundsOf(fromCells(cells))!.width)).toBe(String(2n ** 1024n));
  });
});

describe('soups', () => {
  const square = (side) => ({ x: 0n, y: 0n, width: side, height: side });

  it('gives the benchmark soup its known population', () => {
    const soup = finish(xorshiftSoup(square(2048n), 12345, (value) => value % 3 === 0));
    expect(Number(populationOf(soup))).toBe(1_397_671);
  });

  it('is reproduced by its seed, at about the density asked for', () => {
    const [a, b, c] = [0, 0, 1].map((seed) => finish(randomSoup(square(200n), seed, 0.25)));
    expect([sameCells(a, b), sameCells(a, c)]).toEqual([true, false]);
    expect(Number(populationOf(a)) / 40_000).toBeCloseTo(0.25, 1);
  });
});
