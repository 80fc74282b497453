import { LIMITS } from '../life/common/limits';
import type { Task } from '../life/common/task';
import { createEngine } from '../life/engines/create-engine';
import type { PatternFile } from '../life/formats/format';
import { stage } from '../life/formats/progress';
import { readNotes } from '../life/notes/notes';
import { boundsOf } from '../life/patterns/pattern';
import { ExportRenderer } from '../life/rendering/export-renderer';
import { gif } from '../life/rendering/gif';
import type * as Codecs from '../life/rendering/raster/codecs';
import { RasterContext } from '../life/rendering/raster/raster-context';
import { svg } from '../life/rendering/svg';
import { areaAround, boundsOverTime, viewWithLabels } from '../life/rendering/whole-view';
import { THEMES } from '../life/view/themes';
import * as is from './arguments';
import type { AnimationOptions, PictureFormat, ThemeName } from './types';

export const MAX_CELL_SIZE = 256;
export const MAX_FRAMES = 1000;

/** In pixels on the longer side. */
const SIZES = {
  png: { usual: 1200, largest: 8192 },
  svg: { usual: 1200, largest: 8192 },
  gif: { usual: 800, largest: 2048 },
};

export const PICTURE_FORMATS = Object.keys(SIZES) as readonly PictureFormat[];

/** A picture has no system to follow. */
export const THEME_NAMES = THEMES.map(({ id }) => id).filter(
  (id) => id !== 'system',
) as ThemeName[];

export function pictureOptionsIn(
  format: PictureFormat,
  options: AnimationOptions,
): AnimationOptions {
  is.oneOf(PICTURE_FORMATS)(format, 'format');
  const still = {
    cellSize: is.between(1, MAX_CELL_SIZE),
    theme: is.oneOf(THEME_NAMES),
    gridLines: is.flag,
  };
  if (format !== 'gif') return is.optionsIn<Omit<AnimationOptions, Timing>>(options, still);
  // Browsers slow a shorter delay down to 100 ms.
  const delay = is.between(20, 10_000);
  const timing = { frames: is.between(1, MAX_FRAMES), step: is.atLeast(1n), delay };
  return is.optionsIn(options, { ...still, ...timing });
}

type Timing = 'frames' | 'step' | 'delay';

/** Only pixels need the font and the encoder. */
export async function codecsFor(format: PictureFormat): Promise<typeof Codecs | undefined> {
  return format === 'svg' ? undefined : import('../life/rendering/raster/codecs');
}

/** Paints the whole of a pattern with the page's painter. */
export function* picture(
  format: PictureFormat,
  { universe, info }: Pick<PatternFile, 'universe' | 'info'>,
  options: AnimationOptions,
  codecs: typeof Codecs | undefined,
  maxBytes: number = LIMITS.defaultEngineBytes,
): Task<Blob> {
  const {
    cellSize,
    theme = 'light',
    gridLines = true,
    frames = 60,
    step = 1,
    delay = 100,
  } = options;
  const { rule, edges, pattern } = universe;
  const animation = { frames, step: BigInt(step), delayMs: delay };
  // An animation has one view, so its frames are first run to see how far they reach.
  const bounds =
    format === 'gif' && !(edges.width && edges.height)
      ? yield* stage(boundsOverTime(createEngine(universe, { maxBytes }), animation), 0, 0.2)
      : boundsOf(pattern);
  const scale = { ...SIZES[format], cellSize, offsetRows: rule.neighbourhood === 'hexagonal' };
  const view = viewWithLabels(areaAround(bounds, edges), edges, readNotes(info).labels, scale);
  const { light, dark } = THEMES.find(({ id }) => id === theme) ?? {};
  const palette = light ?? dark;
  if (!palette) throw is.invalid('theme', 'one that has a palette', theme);
  const look = { view, palette, gridLines, rounded: format === 'png' };
  const plain = { area: null, ages: null, counts: false, fates: false, toScale: Boolean(cellSize) };
  const renderer = new ExportRenderer({ universe, info }, { ...plain, look, maxBytes });
  if (!codecs) return yield* svg(renderer);

  const context = new RasterContext(view.width, view.height, codecs.typeset);
  if (format === 'gif') return yield* stage(gif(renderer, animation, context), 0.2, 1);
  yield;
  renderer.paint(context);
  yield 0.3;
  return new Blob([codecs.encodePng(context)]);
}
