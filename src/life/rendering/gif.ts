import { GIFEncoder, nearestColorIndex } from 'gifenc/dist/gifenc.esm.js';
import { MEGABYTE } from '../common/limits';
import { LifeError } from '../errors/life-error';
import type { Task } from '../common/task';
import { advanceTo } from '../engines/engine';
import type { Animation, Shot } from '../view/shot';
import { ExportRenderer } from './export-renderer';

const MAX_COLOURS = 256;
const MAX_BYTES = 256 * MEGABYTE;

export function* gif(ask: Shot & Animation): Task<Blob> {
  const { width, height } = ask.look.view;
  const renderer = new ExportRenderer(ask);
  const context = renderer.blankCanvas({ willReadFrequently: true });
  const encoder = GIFEncoder();
  const start = renderer.engine.generation;
  for (let frame = 0; frame < ask.frames; frame++) {
    for (const share of advanceTo(renderer.engine, start + BigInt(frame) * ask.step)) {
      yield (frame + (share ?? 0)) / ask.frames;
    }
    renderer.paint(context);
    const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    const { palette, indices } = indexed(pixels);
    encoder.writeFrame(indices, width, height, { palette, delay: ask.delayMs });
    if (encoder.bytesView().length > MAX_BYTES) {
      throw new LifeError('gif-too-large', { frame: frame + 1 });
    }
    yield (frame + 1) / ask.frames;
  }
  encoder.finish();
  return new Blob([encoder.bytesView()], { type: 'image/gif' });
}

/** Visits each stretch of equal pixels, of which a board has far fewer than it has pixels. */
function forEachRun(
  pixels: Uint32Array,
  visit: (pixel: number, start: number, end: number) => void,
): void {
  for (let start = 0, end = 0; start < pixels.length; start = end) {
    while (end < pixels.length && pixels[end] === pixels[start]) end++;
    visit(pixels[start], start, end);
  }
}

const channelsOf = (pixel: number): number[] => [
  ...new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3),
];

/** Keeps the commonest colours exactly. A quantiser would shift them from frame to frame. */
function indexed(pixels: Uint32Array): { palette: number[][]; indices: Uint8Array } {
  const counts = new Map<number, number>();
  forEachRun(pixels, (pixel, start, end) =>
    counts.set(pixel, (counts.get(pixel) ?? 0) + end - start),
  );
  const ranked = [...counts].sort((a, b) => b[1] - a[1]).map(([pixel]) => pixel);
  const palette = ranked.slice(0, MAX_COLOURS).map(channelsOf);
  const places = new Map(
    ranked.map((pixel, rank) => [
      pixel,
      rank < MAX_COLOURS ? rank : nearestColorIndex(palette, channelsOf(pixel)),
    ]),
  );
  const indices = new Uint8Array(pixels.length);
  forEachRun(pixels, (pixel, start, end) => indices.fill(places.get(pixel) ?? 0, start, end));
  return { palette, indices };
}
