import { GIFEncoder, nearestColorIndex } from 'gifenc/dist/gifenc.esm.js';
import { MEGABYTE } from '../common/limits';
import { LifeError } from '../errors/life-error';
import type { Task } from '../common/task';
import { advanceTo } from '../engines/engine';
import type { Animation } from '../view/shot';
import type { ExportRenderer } from './export-renderer';
import type { RasterContext } from './raster/raster-context';
import { channelsOf, forEachRun } from './samples';

const MAX_COLOURS = 256;
const MAX_BYTES = 256 * MEGABYTE;

export function* gif(
  renderer: ExportRenderer,
  ask: Animation,
  context: OffscreenCanvasRenderingContext2D | RasterContext = renderer.blankCanvas({
    willReadFrequently: true,
  }),
): Task<Blob> {
  const { width, height } = renderer.look.view;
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
