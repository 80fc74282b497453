import { LifeError } from '../errors/life-error';
import { channelsOf, forEachRun, type SampleSink } from './samples';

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
  channelsOf(pixel).reduce((hex, channel) => hex + channel.toString(16).padStart(2, '0'), '#');

const outline = (x: number, y: number, width: number, height: number): string =>
  `M${short(x)} ${short(y)}h${short(width)}v${short(height)}h${short(-width)}z`;

/** The part of a 2D canvas context that the painter uses, writing SVG shapes instead of pixels. */
export class SvgContext implements SampleSink {
  fillStyle = '';
  strokeStyle = '';
  lineWidth = 1;
  font = '';
  private readonly elements: string[] = [];
  private path = '';
  /** Rectangles of one colour that follow each other share an element. */
  private batch = { colour: '', outlines: [] as string[] };
  private shapes = 0;
  private readonly colours = new Map<number, string>();

  /** Samples that have the `background` colour need no shape. */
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

  /** Turns each run of equal samples into a rectangle. */
  fillSamples(samples: Uint32Array, x: number, y: number, size: number): void {
    forEachRun(samples, (pixel, start, end) => {
      this.fillStyle = this.colours.get(pixel) ?? hexOf(pixel);
      this.colours.set(pixel, this.fillStyle);
      if (this.fillStyle === this.background) return;
      this.fillRect(x + start * size, y, (end - start) * size, size);
    });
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
