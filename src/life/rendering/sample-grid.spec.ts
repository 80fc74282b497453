import { HOME } from '../view/camera';
import { SampleGrid } from './sample-grid';

/** Cells are 8 pixels wide, so the region's corners are at (20, 20) and (180, 180). */
const REGION = { x: -10n, y: -10n, shift: 0, width: 20, height: 20 };
const VIEW = { camera: HOME, width: 200, height: 200, pixelRatio: 1, offsetRows: false };
const WHOLE = { left: 20, top: 20, right: 180, bottom: 180 };

it('covers its own pixels, and none beyond them', () => {
  const grid = new SampleGrid(VIEW, REGION);
  expect(grid.covers(WHOLE)).toBe(true);
  for (const side of [{ left: 19 }, { top: 19 }, { right: 181 }, { bottom: 181 }]) {
    expect(grid.covers({ ...WHOLE, ...side })).toBe(false);
  }
});

it('with offset rows, covers only the pixels that every row reaches', () => {
  const grid = new SampleGrid({ ...VIEW, offsetRows: true }, REGION);
  expect(grid.covers({ ...WHOLE, left: 70, right: 130 })).toBe(true);
  expect(grid.covers({ ...WHOLE, left: 30, right: 130 })).toBe(false);
  expect(grid.covers({ ...WHOLE, left: 70, right: 170 })).toBe(false);
});
