import fc from 'fast-check';
import { cellSize, HOME, toCell, toPixel, type View } from './camera';
import { frameArea, frameView } from './framing';

const SCREEN: View = { camera: HOME, width: 1000, height: 600, pixelRatio: 1, offsetRows: false };

describe('frameView', () => {
  it('shows the same cells at another size, each of whole pixels', () => {
    const view = frameView(SCREEN, 2100);
    expect([view.width, view.height, cellSize(view)]).toEqual([2000, 1200, 16]);
    expect(Number(toCell(view, { x: 0, y: 0 }).x)).toBe(-63);
  });
});

describe('frameArea', () => {
  it('holds all of any area within the size', () => {
    const side = fc
      .tuple(fc.bigInt(1n, 3000n), fc.oneof(fc.constant(0n), fc.bigInt(0n, 990n)))
      .map(([cells, shift]) => cells << shift);
    const size = fc.integer({ min: 16, max: 4096 });
    const property = fc.property(
      side,
      side,
      size,
      fc.boolean(),
      (width, height, most, offsetRows) => {
        const view = frameArea({ ...SCREEN, offsetRows }, { x: -7n, y: 5n, width, height }, most);
        expect(Math.max(view.width, view.height)).toBeLessThanOrEqual(most);
        for (const x of [-7n, width - 8n]) {
          for (const y of [5n, height + 4n]) {
            const corner = toPixel(view, { x, y });
            expect(Math.min(corner.x, corner.y)).toBeGreaterThan(-1e-6);
            expect(corner.x + cellSize(view)).toBeLessThan(view.width + 1e-6);
            expect(corner.y + cellSize(view)).toBeLessThan(view.height + 1e-6);
          }
        }
      },
    );
    fc.assert(property, { seed: 5, numRuns: 1000 });
  });
});
