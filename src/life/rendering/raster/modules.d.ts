/** The build puts a font's bytes into the script. */
declare module '*.woff' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** The part of opentype.js that we use. It has no types. TrueType outlines have no cubic curves. */
declare module 'opentype.js/dist/opentype.mjs' {
  export type PathCommand =
    | { type: 'M' | 'L'; x: number; y: number }
    | { type: 'Q'; x: number; y: number; x1: number; y1: number }
    | { type: 'Z' };
  export interface Font {
    unitsPerEm: number;
    charToGlyphIndex(letter: string): number;
    charToGlyph(letter: string): {
      advanceWidth: number;
      getPath(x: number, y: number, fontSize: number): { commands: PathCommand[] };
    };
  }
  export function parse(file: ArrayBuffer): Font;
}
