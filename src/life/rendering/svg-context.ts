import { LifeError } from '../errors/life-error';

/** Past this, drawing programs cannot open the file in reasonable time. */
const MAX_SHAPES = 1_000_000;
/** Some XML parsers refuse a very long attribute. */
const RECTANGLES_PER_PATH = 5000;

/** Also replaces the characters that XML cannot hold in any form. */
export const escapeXml = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

const short = (value: number): number => Math.round(100 * value) / 100;

const hexOf = (pixel: number): string =>
  Array.from(new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3)).reduce(
    (hex, channel) => hex + channel.toString(16).padStart(2, '0'),
    '#',
  );

const outline = (x: number, y: number, width: number, height: number): string =>
  `M${short(x)} ${short(y)}h${short(width)}v${short(height)}h${short(-width)}z`;

/** The part of a 2D canvas context that the painter uses, writing SVG shapes instead of pixels. */
export class SvgContext {
  fillStyle = '';
  strokeStyle = '';
  lineWidth = 1;
  font = '';
  private readonly elements: string[] = [];
  private path = '';
  /** Rectangles of one colour that follow each other share an element. */
  private batch = { colour: '', outlines: [] as string[] };
  private shapes = 0;

  /** Pixels of an image that have the `background` colour need no shape. */
  constructor(private readonly background: string) {}

  markup(): string {
    this.flush();
    return this.elements.join('\n');
  }

  // The painter clips to the whole picture, as the view box does.
  save(): void {}
  clip(): void {}
  restore(): void {}

  beginPath(): void {
    this.path = '';
  }

  moveTo(x: number, y: number): void {
    this.path += `M${short(x)} ${short(y)}`;
  }

  lineTo(x: number, y: number): void {
    this.path += `${this.path ? 'L' : 'M'}${short(x)} ${short(y)}`;
  }

  rect(x: number, y: number, width: number, height: number): void {
    this.path += outline(x, y, width, height);
  }

  /** Always a whole circle. */
  arc(x: number, y: number, radius: number): void {
    const half = (across: number): string =>
      `a${short(radius)} ${short(radius)} 0 0 0 ${across * short(radius)} 0`;
    this.moveTo(x - radius, y);
    this.path += `${half(2)}${half(-2)}z`;
  }

  fill(): void {
    this.add(`<path fill="${this.fillStyle}" d="${this.path}"/>`);
  }

  stroke(): void {
    const pen = `stroke="${this.strokeStyle}" stroke-width="${short(this.lineWidth)}"`;
    this.add(`<path fill="none" ${pen} shape-rendering="auto" d="${this.path}"/>`);
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    const { colour, outlines } = this.batch;
    if (colour !== this.fillStyle || outlines.length >= RECTANGLES_PER_PATH) this.flush();
    this.batch.colour = this.fillStyle;
    this.batch.outlines.push(outline(x, y, width, height));
    this.count();
  }

  /** The viewer picks the font, so this is the height of a digit in a typical one. */
  measureText(): { actualBoundingBoxAscent: number } {
    return { actualBoundingBoxAscent: 0.72 * this.fontParts().size };
  }

  fillText(text: string, x: number, y: number): void {
    this.addText(text, x, y, `fill="${this.fillStyle}"`);
  }

  strokeText(text: string, x: number, y: number): void {
    const pen = `stroke="${this.strokeStyle}" stroke-width="${short(this.lineWidth)}"`;
    this.addText(text, x, y, `fill="none" ${pen} stroke-linejoin="round" aria-hidden="true"`);
  }

  /** Turns each run of equal pixels in a row into a rectangle. */
  drawImage(source: OffscreenCanvas, ...boxes: number[]): void {
    const [left, top, columns, rows, x, y, width] = boxes;
    const image = source.getContext('2d')?.getImageData(left, top, columns, rows);
    if (!image) throw new RangeError('There is no memory for a canvas.');
    const pixels = new Uint32Array(image.data.buffer);
    const size = width / columns;
    const colours = new Map<number, string>();
    for (let row = 0; row < rows; row++) {
      const line = pixels.subarray(row * columns, (row + 1) * columns);
      for (let start = 0, end = 0; start < columns; start = end) {
        while (end < columns && line[end] === line[start]) end++;
        this.fillStyle = colours.get(line[start]) ?? hexOf(line[start]);
        colours.set(line[start], this.fillStyle);
        if (this.fillStyle === this.background) continue;
        this.fillRect(x + start * size, y + row * size, (end - start) * size, size);
      }
    }
  }

  /** Always centred on `x`. */
  private addText(text: string, x: number, y: number, paint: string): void {
    const { weight, size, family } = this.fontParts();
    const font = `font-family="${escapeXml(family)}" font-size="${size}" font-weight="${weight}"`;
    const place = `x="${short(x)}" y="${short(y)}" text-anchor="middle"`;
    this.add(`<text ${place} ${paint} ${font}>${escapeXml(text)}</text>`);
  }

  private fontParts(): { weight: string; size: number; family: string } {
    const [weight, size, ...family] = this.font.split(' ');
    return { weight, size: parseFloat(size), family: family.join(' ') };
  }

  private add(element: string): void {
    this.flush();
    this.elements.push(element);
    this.count();
  }

  private flush(): void {
    const { colour, outlines } = this.batch;
    if (outlines.length > 0)
      this.elements.push(`<path fill="${colour}" d="${outlines.join('')}"/>`);
    this.batch = { colour, outlines: [] };
  }

  private count(): void {
    if (++this.shapes > MAX_SHAPES) throw new LifeError('svg-too-large', { limit: MAX_SHAPES });
  }
}
