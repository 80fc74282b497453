// The font and the PNG encoder. They are large, so they are loaded with the first picture.
import cyrillic from '@fontsource/roboto/files/roboto-cyrillic-500-normal.woff';
import greek from '@fontsource/roboto/files/roboto-greek-500-normal.woff';
import latin from '@fontsource/roboto/files/roboto-latin-500-normal.woff';
import latinExtended from '@fontsource/roboto/files/roboto-latin-ext-500-normal.woff';
import { encode } from 'fast-png';
import { parse, type Font, type PathCommand } from 'opentype.js/dist/opentype.mjs';
import type { Pixel } from '../../view/camera';
import type { RasterContext, Typeset } from './raster-context';

/** Letters are small, so a curve needs few straight pieces. */
const CURVE_STEPS = [0.25, 0.5, 0.75, 1];

let fonts: Font[] | undefined;

function fontFor(letter: string): Font {
  fonts ??= [latin, latinExtended, greek, cyrillic].map((file) => parse(file.slice().buffer));
  return fonts.find((font) => font.charToGlyphIndex(letter) > 0) ?? fonts[0];
}

function contoursOf(commands: readonly PathCommand[]): Pixel[][] {
  const contours: Pixel[][] = [];
  for (const command of commands) {
    const contour = contours[contours.length - 1];
    if (command.type === 'M') contours.push([command]);
    else if (command.type === 'L') contour.push(command);
    else if (command.type === 'Q') {
      const { x, y, x1, y1 } = command;
      const from = contour[contour.length - 1];
      for (const t of CURVE_STEPS) {
        const along = (start: number, pull: number, end: number): number =>
          (1 - t) ** 2 * start + 2 * t * (1 - t) * pull + t ** 2 * end;
        contour.push({ x: along(from.x, x1, x), y: along(from.y, y1, y) });
      }
    }
  }
  return contours.map((contour) => [...contour, contour[0]]);
}

export const typeset: Typeset = (text, x, y, fontSize) => {
  const letters = Array.from(text.normalize().replace(/\s/g, ' '), (letter) => {
    const font = fontFor(letter);
    const glyph = font.charToGlyph(letter);
    return { glyph, width: (glyph.advanceWidth * fontSize) / font.unitsPerEm };
  });
  let left = x - letters.reduce((sum, { width }) => sum + width, 0) / 2;
  return letters.map(({ glyph, width }) => {
    const { commands } = glyph.getPath(left, Math.round(y), fontSize);
    left += width;
    return contoursOf(commands);
  });
};

export function encodePng(context: RasterContext): Uint8Array<ArrayBuffer> {
  const { width, height } = context;
  return encode({ width, height, ...context.getImageData() }) as Uint8Array<ArrayBuffer>;
}
