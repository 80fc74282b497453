/** A stand-in for a canvas. It takes samples a row at a time, and so needs no second canvas to scale them. */
export interface SampleSink {
  /** Each sample is a square of `size` pixels, and the first has its corner at (x, y). */
  fillSamples(row: Uint32Array, x: number, y: number, size: number): void;
}

export const isSink = (context: object): context is SampleSink => 'fillSamples' in context;

/** How a stand-in rounds cells. What it returns covers the corners of the square at (x, y). */
export type CornerStamp = (
  side: number,
  radius: number,
  colour: string,
) => (x: number, y: number) => void;

/** Visits each stretch of equal pixels, of which a board has far fewer than it has pixels. */
export function forEachRun(
  pixels: Uint32Array,
  visit: (pixel: number, start: number, end: number) => void,
): void {
  for (let start = 0, end = 0; start < pixels.length; start = end) {
    while (end < pixels.length && pixels[end] === pixels[start]) end++;
    visit(pixels[start], start, end);
  }
}

export const channelsOf = (pixel: number): number[] => [
  ...new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3),
];
