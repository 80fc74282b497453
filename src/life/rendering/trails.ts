import { ORIGIN, union, type Rect } from '../patterns/geometry';
import { TRAIL_LENGTH } from '../view/picture';
import { agesIn, covers, MAX_WHOLE_AREA, type Ages, type NextAges } from './ages';

/** The box around the samples that are not 0. */
function occupied({ region, values }: Ages): Rect | null {
  let [left, top, right, bottom] = [region.width, region.height, 0, 0];
  for (let at = 0; at < values.length; at++) {
    if (!values[at]) continue;
    const x = at % region.width;
    left = Math.min(left, x);
    right = Math.max(right, x + 1);
    bottom = (at - x) / region.width + 1;
    top = Math.min(top, bottom - 1);
  }
  if (bottom === 0) return null;
  const [x, y, width, height] = [left, top, right - left, bottom - top].map(BigInt);
  return { x: region.x + x, y: region.y + y, width, height };
}

/**
 * Ages that count down: a live cell has `TRAIL_LENGTH`, and loses one in each generation that it is
 * dead.
 */
export const nextTrails: NextAges = (before, { engine }, view) => {
  const { generation } = engine;
  const [first = { ...ORIGIN, width: 1n, height: 1n }, second = first] = [
    engine.bounds(),
    before?.whole ? occupied(before) : null,
  ].filter((box) => box !== null);
  const { x, y, width, height } = union(first, second);
  const whole = width * height <= MAX_WHOLE_AREA;
  let region = whole ? { x, y, shift: 0, width: Number(width), height: Number(height) } : view;
  if (!whole && before && covers(before.region, view)) region = before.region;

  const values = new Uint8Array(region.width * region.height);
  if (values.length > 0) engine.rasterise(region, values);
  const passed = Number(generation - (before?.generation ?? generation));
  const old = before && agesIn(before, region);
  for (let at = 0; at < values.length; at++) {
    const left = Math.max(0, (old?.[at] ?? 0) - passed);
    // A cell that is gone within its generation was erased, and leaves no trail.
    values[at] = values[at] ? TRAIL_LENGTH : left % TRAIL_LENGTH;
  }
  return { region, values, generation, whole, eldest: 0 };
};
