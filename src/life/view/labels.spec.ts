import { HOME } from './camera';
import { placeLabels } from './labels';

const view = (zoom: number) => ({
  camera: { ...HOME, zoom },
  width: 800,
  height: 600,
  pixelRatio: 1,
  offsetRows: false,
});
const label = (x: bigint, text = 'a') => ({ x, y: 0n, dx: 0, dy: 0, zoom: 8, text });

it('centres a label on its cell, wraps it, and leaves out those far from the view', () => {
  const [placed, ...others] = placeLabels(view(3), [
    label(10n ** 400n),
    label(2n, `${'word '.repeat(12)}\n\nend`),
  ]);
  expect([placed.index, placed.x, placed.y, others]).toEqual([1, 420, 304, []]);
  expect(placed.lines).toEqual(['word '.repeat(9).trim(), 'word word word ', '', 'end']);
});

it('thins a crowd of labels only when seen from afar', () => {
  const crowd = [label(0n), label(1n), label(2n)];
  expect([3, 0].map((zoom) => placeLabels(view(zoom), crowd).length)).toEqual([3, 1]);
});
