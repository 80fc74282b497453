import fc from 'fast-check';
import { contains } from '../patterns/geometry';
import {
  cellSize,
  cropRegion,
  fitted,
  HOME,
  MAX_ZOOM,
  panned,
  regionOf,
  toCell,
  toPixel,
  zoomed,
  type View,
} from './camera';

const VIEW: View = { camera: HOME, width: 800, height: 600, pixelRatio: 1, offsetRows: false };
const FAR = 10n ** 30n;
const seeded = { seed: 2, numRuns: 300 };

const between = (min: number, max: number) =>
  fc.integer({ min: 100 * min, max: 100 * max }).map((hundredths) => hundredths / 100);
const place = fc.bigInt(-FAR, FAR);
const views = (leastZoom: number): fc.Arbitrary<View> =>
  fc.record({
    camera: fc.record({
      x: place,
      y: place,
      dx: between(0, 1),
      dy: between(0, 1),
      zoom: between(leastZoom, MAX_ZOOM),
    }),
    width: fc.constant(800),
    height: fc.constant(600),
    pixelRatio: fc.constantFrom(1, 1.25, 2),
    offsetRows: fc.boolean(),
  });
const pixels = fc.record({
  x: fc.integer({ min: 0, max: 799 }),
  y: fc.integer({ min: 0, max: 599 }),
});

describe('the camera', () => {
  it('puts its cell in the middle, and offsets rows by half a cell', () => {
    expect(toPixel(VIEW, { x: 2n, y: -1n })).toEqual({ x: 416, y: 292 });
    const hexagonal = { ...VIEW, offsetRows: true };
    const [upper, lower] = [0n, 1n].map((y) => toPixel(hexagonal, { x: 0n, y }).x);
    expect(upper - lower).toBe(4);
  });

  it('makes cells a whole number of device pixels wide', () => {
    expect(cellSize({ ...VIEW, pixelRatio: 1.1 })).toBe(8);
    expect(cellSize({ ...VIEW, camera: { ...HOME, zoom: -1 } })).toBe(0.5);
  });

  it('finds the cell that a pixel lies in, however far out', () => {
    fc.assert(
      fc.property(views(0), pixels, (view, pixel) => {
        const corner = toPixel(view, toCell(view, pixel));
        for (const into of [pixel.x - corner.x, pixel.y - corner.y]) {
          expect(into).toBeGreaterThan(-1e-6);
          expect(into).toBeLessThan(cellSize(view) + 1e-6);
        }
      }),
      seeded,
    );
  });

  it('pans by exactly the pixels asked for', () => {
    fc.assert(
      fc.property(views(-100), pixels, (view, by) => {
        const before = toPixel(view, view.camera);
        const after = toPixel({ ...view, camera: panned(view, by) }, view.camera);
        expect(before.x - after.x).toBeCloseTo(by.x);
        expect(before.y - after.y).toBeCloseTo(by.y);
      }),
      seeded,
    );
  });

  it('keeps the cell under the pointer there while it zooms', () => {
    fc.assert(
      fc.property(views(-100), pixels, between(-2, 2), (view, anchor, steps) => {
        const closer = { ...view, camera: zoomed(view, view.camera.zoom + steps, anchor) };
        const { x, y } = toPixel(closer, toCell(view, anchor));
        const slack = cellSize(closer) + 1e-6;
        expect(Math.max(Math.abs(x - anchor.x), Math.abs(y - anchor.y))).toBeLessThan(slack);
        expect(closer.camera.zoom).toBeLessThanOrEqual(MAX_ZOOM);
      }),
      seeded,
    );
  });

  it.each([1n, 100n, 2n ** 100n, 2n ** 1000n])('fits a square %s cells wide', (side) => {
    const rect = { x: FAR, y: -FAR, width: side, height: side };
    const view = { ...VIEW, camera: fitted(VIEW, rect, 0.5) };
    const [first, last] = [rect, { x: FAR + side, y: side - FAR }].map((at) => toPixel(view, at));
    expect([first.x, first.y, last.x, last.y].map(Math.round)).toEqual([250, 150, 550, 450]);
  });

  it('asks for samples that cover the view, about one to a pixel at most', () => {
    fc.assert(
      fc.property(views(-100), pixels, (view, pixel) => {
        const region = regionOf(view);
        const [width, height] = [region.width, region.height].map(
          (samples) => BigInt(samples) << BigInt(region.shift),
        );
        expect(contains({ ...region, width, height }, toCell(view, pixel))).toBe(true);
        expect(region.height).toBeLessThan(view.height + 8);
      }),
      seeded,
    );
  });

  it('crops a region to the samples that touch a board', () => {
    const region = { x: -16n, y: -16n, shift: 2, width: 8, height: 8 };
    const cropped = cropRegion(region, { x: -5n, y: 0n, width: 10n, height: FAR });
    expect(Object.values(cropped).join()).toBe('-8,0,4,4,2');
    expect(cropRegion(region, { x: FAR, y: 0n, width: 1n, height: 1n }).width).toBe(0);
  });
});
