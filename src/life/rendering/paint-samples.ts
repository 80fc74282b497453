import type { Region } from '../patterns/raster';
import type { Picture } from '../view/picture';
import { swatchAt, swatchesFor } from './colours';
import type { Brush } from './details';
import { isSink } from './samples';

/** Colours are worked out a strip at a time, which stays in the processor's cache. */
const STRIP_PIXELS = 1 << 16;

/** A canvas that may go to the GPU first asks the page's thread, and waits for its answer. */
const IN_MEMORY = { alpha: false, willReadFrequently: true };

let strip = new Uint32Array(0);
const scratches = new Map<number, OffscreenCanvasRenderingContext2D>();

/**
 * A canvas for some rows of a region. To write to a canvas that has been drawn from in the same
 * frame, the browser first copies all of it. So a few rows get a low one.
 */
function scratchFor(region: Region, rows: number): OffscreenCanvasRenderingContext2D {
  const level = Math.ceil(Math.log2(rows));
  const height = Math.min(region.height, 2 ** level);
  const scratch =
    scratches.get(level) ?? new OffscreenCanvas(region.width, height).getContext('2d', IN_MEMORY);
  if (!scratch) throw new RangeError('There is no memory for a canvas.');
  scratches.set(level, scratch);
  const { canvas } = scratch;
  if (canvas.width < region.width) canvas.width = region.width;
  if (canvas.height < height) canvas.height = height;
  return scratch;
}

/** Puts the colours of some samples in a row into the strip, from the place `to` on. */
function colourRow(
  picture: Picture,
  pixels: Uint32Array,
  start: number,
  width: number,
  to: number,
): void {
  const { cells, ages, ghost, marks, envelope, trails } = picture;
  const words = strip;
  if (ages ?? ghost ?? marks ?? envelope ?? trails) {
    for (let at = 0; at < width; at++) words[to + at] = pixels[swatchAt(picture, start + at)];
  } else {
    for (let at = 0; at < width; at++) words[to + at] = pixels[cells[start + at]];
  }
}

/** One pixel for each sample, scaled up without smoothing. */
export function paintSamples({ context, look, picture, grid, samples }: Brush): void {
  const { region } = picture;
  const { left, top } = samples;
  const width = samples.right - left;
  const height = samples.bottom - top;
  const { pixels } = swatchesFor(look.palette, picture);
  if (strip.length < width) strip = new Uint32Array(Math.max(width, STRIP_PIXELS));
  const colour = (row: number, to: number): void =>
    colourRow(picture, pixels, (top + row) * region.width + left, width, to);

  if (isSink(context)) {
    const words = strip.subarray(0, width);
    for (let row = 0; row < height; row++) {
      colour(row, 0);
      context.fillSamples(words, grid.x(left, top + row), grid.y(top + row), grid.size);
    }
    return;
  }

  const scratch = scratchFor(region, height);
  const stripRows = Math.floor(strip.length / width);
  for (let first = 0; first < height; first += stripRows) {
    const rows = Math.min(stripRows, height - first);
    for (let row = 0; row < rows; row++) colour(first + row, row * width);
    const bytes = new Uint8ClampedArray(strip.buffer, 0, 4 * width * rows);
    scratch.putImageData(new ImageData(bytes, width), 0, first);
  }

  context.imageSmoothingEnabled = false;
  const { size } = grid;
  const rows = grid.slant ? 1 : height;
  for (let row = 0; row < height; row += rows) {
    const x = grid.x(left, top + row);
    const y = grid.y(top + row);
    context.drawImage(scratch.canvas, 0, row, width, rows, x, y, width * size, rows * size);
  }
}
