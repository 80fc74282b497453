/** The part of gifenc that we use. It has no types, and its name alone leads bundlers to CommonJS. */
declare module 'gifenc/dist/gifenc.esm.js' {
  export function GIFEncoder(): {
    writeFrame(
      indices: Uint8Array,
      width: number,
      height: number,
      options: { palette: number[][]; delay: number },
    ): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
  export function nearestColorIndex(palette: number[][], colour: number[]): number;
}
