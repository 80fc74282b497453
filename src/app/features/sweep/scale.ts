/** A density as a percentage, with no more digits than tell trials apart. */
export const percent = (density: number): string => `${Number((100 * density).toPrecision(4))}%`;

const STEPS = 5;

/** Maps densities to pixels, between round ends. */
export class Scale {
  readonly ticks: readonly number[];

  constructor(
    lowest: number,
    highest: number,
    private readonly firstPixel: number,
    private readonly lastPixel: number,
  ) {
    const least = (highest - lowest || 0.05) / STEPS;
    const power = 10 ** Math.floor(Math.log10(least));
    const step = power * ([1, 2, 5].find((factor) => factor * power >= least * 0.999) ?? 10);
    const first = Math.floor(lowest / step + 1e-9);
    const last = Math.max(first + 1, Math.ceil(highest / step - 1e-9));
    this.ticks = Array.from({ length: last - first + 1 }, (_, at) => (first + at) * step);
  }

  pixelOf(density: number): number {
    const { ticks, firstPixel, lastPixel } = this;
    const share = (density - ticks[0]) / (ticks[ticks.length - 1] - ticks[0]);
    return Math.round(10 * (firstPixel + share * (lastPixel - firstPixel))) / 10;
  }
}
