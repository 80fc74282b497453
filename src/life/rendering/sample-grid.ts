import type { Point } from '../patterns/geometry';
import type { Region } from '../patterns/raster';
import { cellSize, toPixel, type View } from '../view/camera';

/** A rectangle of pixels or of samples. `right` and `bottom` lie just outside it. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const isEmpty = (box: Box): boolean => !(box.left < box.right && box.top < box.bottom);

/** Where the samples of a region fall on the canvas. */
export class SampleGrid {
  /** A sample's width in pixels. */
  readonly size: number;
  /** How far each row starts to the left of the row above. */
  readonly slant: number;
  private readonly left: number;
  private readonly top: number;

  constructor(
    readonly view: View,
    readonly region: Region,
  ) {
    const corner = toPixel(view, region);
    this.size = cellSize(view) * 2 ** region.shift;
    this.slant = view.offsetRows ? this.size / 2 : 0;
    this.left = Math.round(corner.x);
    this.top = Math.round(corner.y);
  }

  x(column: number, row: number): number {
    return this.left - Math.round(row * this.slant) + column * this.size;
  }

  y(row: number): number {
    return this.top + row * this.size;
  }

  /** The index of the sample that has a cell, or −1. */
  indexOf(cell: Point): number {
    const { x, y, shift, width, height } = this.region;
    const [column, row] = [cell.x - x, cell.y - y].map((far) => Number(far >> BigInt(shift)));
    return column >= 0 && row >= 0 && column < width && row < height ? row * width + column : -1;
  }

  /** The samples that touch some pixels, or come within `reach` pixels of them. */
  samplesIn(pixels: Box, reach: number): Box {
    const { size, region } = this;
    const top = Math.max(0, Math.floor((pixels.top - reach - this.top) / size));
    const bottom = Math.min(region.height, Math.ceil((pixels.bottom + reach - this.top) / size));
    const left = Math.floor((pixels.left - reach - this.x(0, top)) / size);
    const right = Math.ceil((pixels.right + reach - this.x(0, bottom)) / size);
    return { left: Math.max(0, left), top, right: Math.min(region.width, right), bottom };
  }

  /** The pixels of some samples, and `reach` more on each side. */
  pixelsOf(samples: Box, reach: number): Box {
    return {
      left: Math.max(0, Math.floor(this.x(samples.left, samples.bottom - 1) - reach)),
      top: Math.max(0, Math.floor(this.y(samples.top) - reach)),
      right: Math.min(this.view.width, Math.ceil(this.x(samples.right, samples.top) + reach)),
      bottom: Math.min(this.view.height, Math.ceil(this.y(samples.bottom) + reach)),
    };
  }

  /** Visits the samples of a box whose value in `layer` is not 0, or all without a layer. */
  forEach(
    samples: Box,
    layer: Uint8Array | null,
    visit: (at: number, x: number, y: number) => void,
  ): void {
    for (let row = samples.top; row < samples.bottom; row++) {
      for (let column = samples.left; column < samples.right; column++) {
        const at = row * this.region.width + column;
        if (!layer || layer[at]) visit(at, this.x(column, row), this.y(row));
      }
    }
  }
}
