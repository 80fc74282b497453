import { channels } from '../../view/colours';
import type { Pixel } from '../../view/camera';
import { forEachRun, type CornerStamp, type SampleSink } from '../samples';
import { cornersOf, coverLine, coverPolygons, type Contour, type Cover } from './coverage';

/** The closed outlines of each letter of a line, whose baseline has its middle at (x, y). */
export type Typeset = (text: string, x: number, y: number, fontSize: number) => Contour[][];

/**
 * The part of a 2D canvas context that paints cells and labels, for where there is no canvas.
 * Colours are `#rrggbb` or `#rrggbbaa`, and the picture is opaque.
 */
export class RasterContext implements SampleSink {
  fillStyle = '';
  strokeStyle = '';
  lineWidth = 1;
  font = '';
  private readonly bytes: Uint8ClampedArray;
  private readonly words: Uint32Array;
  private path: Pixel[][] = [];
  private readonly pens = new Map<string, Cover>();

  /** Without `typeset`, text is left out. */
  constructor(
    readonly width: number,
    readonly height: number,
    private readonly typeset: Typeset = () => [],
  ) {
    this.words = new Uint32Array(width * height);
    this.bytes = new Uint8ClampedArray(this.words.buffer);
  }

  /** Always the whole picture, and no copy. */
  getImageData(): { data: Uint8ClampedArray } {
    return { data: this.bytes };
  }

  // The painter clips to the whole picture, so its rectangle needs no path.
  save(): void {}
  rect(): void {}
  clip(): void {}
  restore(): void {}

  beginPath(): void {
    this.path = [];
  }

  moveTo(x: number, y: number): void {
    this.path.push([{ x, y }]);
  }

  lineTo(x: number, y: number): void {
    if (this.path.length === 0) this.moveTo(x, y);
    else this.path[this.path.length - 1].push({ x, y });
  }

  fill(): void {
    coverPolygons(this.path, this, this.penOf(this.fillStyle));
  }

  stroke(): void {
    this.strokeAll(this.path);
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    const pen = this.penOf(this.fillStyle);
    const left = within(x, this.width);
    const right = within(x + width, this.width);
    const bottom = within(y + height, this.height);
    for (let row = within(y, this.height); row < bottom; row++) pen(row, left, right, 1);
  }

  fillSamples(samples: Uint32Array, x: number, y: number, size: number): void {
    const { words, width, height } = this;
    const top = within(y, height);
    const bottom = within(y + size, height);
    if (top >= bottom) return;
    const placeOf = (sample: number): number => top * width + within(x + sample * size, width);
    forEachRun(samples, (pixel, start, end) => words.fill(pixel, placeOf(start), placeOf(end)));
    for (let row = 1; row < bottom - top; row++) {
      words.copyWithin(placeOf(0) + row * width, placeOf(0), placeOf(samples.length));
    }
  }

  readonly cornerStamp: CornerStamp = (side, radius, colour) => {
    const pen = this.penOf(colour);
    const pixels = cornersOf(side, radius);
    return (left, top) => {
      for (const { x, y, share } of pixels) {
        const column = Math.round(left) + x;
        const row = Math.round(top) + y;
        const isInside = column >= 0 && column < this.width && row >= 0 && row < this.height;
        if (isInside) pen(row, column, column + 1, share);
      }
    };
  };

  fillText(text: string, x: number, y: number): void {
    const pen = this.penOf(this.fillStyle);
    for (const letter of this.lettersOf(text, x, y)) coverPolygons(letter, this, pen);
  }

  strokeText(text: string, x: number, y: number): void {
    this.strokeAll(this.lettersOf(text, x, y).flat());
  }

  private lettersOf(text: string, x: number, y: number): Contour[][] {
    return this.typeset(text, x, y, parseFloat(this.font.split(' ')[1]));
  }

  private strokeAll(contours: readonly Contour[]): void {
    const pen = this.penOf(this.strokeStyle);
    for (const contour of contours) coverLine(contour, this.lineWidth, this, pen);
  }

  private penOf(colour: string): Cover {
    const known = this.pens.get(colour);
    if (known) return known;
    const { bytes, words, width } = this;
    const rgb = channels(colour);
    const opacity = parseInt(colour.slice(7) || 'ff', 16) / 255;
    const [word] = new Uint32Array(Uint8Array.of(...rgb, 255).buffer);
    const pen: Cover = (y, left, right, share) => {
      const alpha = Math.min(1, share) * opacity;
      if (alpha === 1) return void words.fill(word, y * width + left, y * width + right);
      for (let at = 4 * (y * width + left); alpha > 0 && at < 4 * (y * width + right); at++) {
        if (at % 4 < 3) bytes[at] += (rgb[at % 4] - bytes[at]) * alpha;
      }
    };
    this.pens.set(colour, pen);
    return pen;
  }
}

const within = (place: number, size: number): number =>
  Math.max(0, Math.min(size, Math.round(place)));
