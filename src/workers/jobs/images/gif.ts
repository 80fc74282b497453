import { GIFEncoder, nearestColorIndex } from 'gifenc/dist/gifenc.esm.js';
import { MEGABYTE } from '../../../life/common/limits';
import { Refusal } from '../../../life/common/refusal';
import type { Task } from '../../../life/common/task';
import { advanceTo } from '../../../life/engines/engine';
import type { Animation, Shot } from '../../protocol/images';
import { Studio } from './studio';

const MOST_COLOURS = 256;
const MOST_BYTES = 256 * MEGABYTE;

export function* gif(ask: Shot & Animation): Task<Blob> {
  const { width, height } = ask.look.view;
  const studio = new Studio(ask);
  const context = studio.blankCanvas({ willReadFrequently: true });
  const encoder = GIFEncoder();
  const start = studio.engine.generation;
  for (let frame = 0; frame < ask.frames; frame++) {
    for (const share of advanceTo(studio.engine, start + BigInt(frame) * ask.step)) {
      yield (frame + (share ?? 0)) / ask.frames;
    }
    studio.paint(context);
    const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    const { palette, indices } = indexed(pixels);
    encoder.writeFrame(indices, width, height, { palette, delay: ask.delayMs });
    if (encoder.bytesView().length > MOST_BYTES) {
      throw new Refusal(
        `The GIF passes the limit of ${MOST_BYTES / MEGABYTE} MB at frame ${frame + 1}. Ask for fewer frames or a smaller size.`,
      );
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
  const palette = ranked.slice(0, MOST_COLOURS).map(channelsOf);
  const places = new Map(
    ranked.map((pixel, rank) => [
      pixel,
      rank < MOST_COLOURS ? rank : nearestColorIndex(palette, channelsOf(pixel)),
    ]),
  );
  const indices = new Uint8Array(pixels.length);
  forEachRun(pixels, (pixel, start, end) => indices.fill(places.get(pixel) ?? 0, start, end));
  return { palette, indices };
}
