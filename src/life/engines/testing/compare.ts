import { powerOfTwo } from '../../common/integers';
import type { Cell, Point, Rect } from '../../patterns/geometry';
import { sameCells } from '../../patterns/operations';
import { cellsOf, type Pattern } from '../../patterns/pattern';
import type { Region } from '../../patterns/raster';
import { listed } from '../../patterns/testing/cells';
import type { Engine } from '../engine';

const describeRect = (rect: Rect | null): string =>
  rect ? `${rect.width} × ${rect.height} at ${rect.x},${rect.y}` : 'none';

export function expectSamePattern(actual: Pattern, expected: Pattern): void {
  if (sameCells(actual, expected)) return;
  const found = new Set(listed(actual));
  const wanted = new Set(listed(expected));
  const extra = [...found].filter((cell) => !wanted.has(cell)).slice(0, 8);
  const missing = [...wanted].filter((cell) => !found.has(cell)).slice(0, 8);
  throw new Error(`The cells differ. Extra: ${extra.join(' ')}. Missing: ${missing.join(' ')}.`);
}

export function expectSameUniverse(engine: Engine, reference: Engine): void {
  expect(String(engine.generation)).toBe(String(reference.generation));
  // These two come before the snapshot, which an engine might otherwise answer them from.
  const population = engine.population();
  const bounds = engine.bounds();
  expectSamePattern(engine.snapshot(), reference.snapshot());
  expect(String(population)).toBe(String(reference.population()));
  expect(describeRect(bounds)).toBe(describeRect(reference.bounds()));
}

/** Compares single cells, both through `stateAt` and through a raster of one sample a cell. */
export function expectSameCellsAt(engine: Engine, reference: Engine, region: Region): void {
  const samples = new Uint8Array(region.width * region.height);
  engine.rasterise(region, samples);
  const wrong: string[] = [];
  samples.forEach((sample, at) => {
    const x = region.x + BigInt(at % region.width);
    const y = region.y + BigInt(Math.floor(at / region.width));
    const state = reference.stateAt(x, y);
    if (sample !== state) wrong.push(`sample ${x},${y} is ${sample}, not ${state}`);
    if (at % 7 === 0 && engine.stateAt(x, y) !== state) wrong.push(`${x},${y} is not ${state}`);
  });
  expect(wrong.slice(0, 8)).toEqual([]);
}

/** Checks a zoomed-out raster, in which a cell may count up to one sample from its true place. */
export function expectDensities(engine: Engine, reference: Engine, region: Region): void {
  const { shift, width, height } = region;
  const samples = new Uint8Array(width * height);
  engine.rasterise(region, samples);
  const place = ({ x, y }: Cell): number[] =>
    [x - region.x, y - region.y].map((offset) => Number(offset >> BigInt(shift)));
  const cellsIn = new Map<string, number>();
  const wrong: string[] = [];
  const around = (column: number, row: number, read: (i: number, j: number) => number): number =>
    [-1, 0, 1]
      .flatMap((j) => [-1, 0, 1].map((i) => read(column + i, row + j)))
      .reduce((a, b) => a + b);

  let surelyInside = 0;
  let maybeInside = 0;
  for (const cell of cellsOf(reference.snapshot())) {
    const [column, row] = place(cell);
    const key = `${column},${row}`;
    cellsIn.set(key, (cellsIn.get(key) ?? 0) + 1);
    if (column >= -1 && row >= -1 && column <= width && row <= height) maybeInside++;
    if (column < 1 || row < 1 || column >= width - 1 || row >= height - 1) continue;
    surelyInside++;
    if (cellsIn.get(key) === 1 && !around(column, row, (i, j) => samples[j * width + i])) {
      wrong.push(`nothing is drawn near ${key}`);
    }
  }

  const cellsPerShade = 4 ** Math.min(shift, 100) / 255;
  let fewest = 0;
  let most = 0;
  samples.forEach((sample, at) => {
    if (!sample) return;
    const column = at % width;
    const row = Math.floor(at / width);
    const least = Math.floor((sample - 1) * cellsPerShade + 1e-9) + 1;
    if (around(column, row, (i, j) => cellsIn.get(`${i},${j}`) ?? 0) < least) {
      wrong.push(`sample ${column},${row} is too dense: ${sample}`);
    }
    fewest += least;
    most += Math.floor(sample * cellsPerShade + 1e-9);
  });
  expect(wrong.slice(0, 8)).toEqual([]);
  expect(fewest).toBeLessThanOrEqual(maybeInside);
  expect(most).toBeGreaterThanOrEqual(surelyInside);
}

/** A region with `centre` in its middle sample. */
export function regionAround(centre: Point, shift: number, width: number, height: number): Region {
  const [left, up] = [width >> 1, height >> 1].map((count) => BigInt(count) * powerOfTwo(shift));
  return { x: centre.x - left, y: centre.y - up, shift, width, height };
}
