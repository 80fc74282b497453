import type { Picture } from '../view/picture';
import type { Palette } from '../view/themes';

const NEWBORN = '#e5322d';
const AGED = '#2f6fed';

const channels = (colour: string): number[] =>
  [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** The colour `share` of the way from one to another. */
export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  const mixed = channels(from).map((value, at) => Math.round(value + (target[at] - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** Black or white, whichever reads better on a colour. */
export function inkOn(colour: string): string {
  const [red, green, blue] = channels(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140 ? '#000000' : '#ffffff';
}

/** The colours that a sample can have: 256 by state or density, 256 by age, then two more. */
export interface Swatches {
  readonly colours: readonly string[];
  /** The same, as pixels of an `ImageData`. */
  readonly pixels: Uint32Array;
}

const BY_AGE = 256;
const GHOST = 512;
const MARKED = 513;

/** Which swatch a sample has. */
export function swatchAt({ cells, ages, ghost, marks, region }: Picture, at: number): number {
  if (ghost?.[at]) return GHOST;
  if (marks?.[at]) return MARKED;
  const alive = region.shift === 0 ? cells[at] === 1 : cells[at] > 0;
  return ages && alive ? BY_AGE + ages[at] : cells[at];
}

function sampleColour(palette: Palette, value: number, states: number, zoomedOut: boolean): string {
  if (value === 0) return palette.dead;
  // Even the thinnest sample is well clear of the background, so that a lone cell shows.
  if (zoomedOut) return mix(palette.dead, palette.alive, Math.min(1, 0.55 + value / 220));
  if (value === 1) return palette.alive;
  return mix(palette.dying, palette.dead, Math.min(0.85, (0.85 * (value - 2)) / (states - 2)) || 0);
}

let cached: { key: string; swatches: Swatches } | undefined;

export function swatchesFor(palette: Palette, { ruleAndEdges, region }: Picture): Swatches {
  const key = JSON.stringify([palette, ruleAndEdges.rule.states, region.shift > 0]);
  if (cached?.key === key) return cached.swatches;
  const bytes = Array.from({ length: 256 }, (_, value) => value);
  const colours = [
    ...bytes.map((value) =>
      sampleColour(palette, value, ruleAndEdges.rule.states, region.shift > 0),
    ),
    ...bytes.map((age) => mix(NEWBORN, AGED, 1 - Math.exp(-Math.max(0, age - 1) / 5))),
    mix(palette.dead, palette.accent, 0.7),
    palette.accent,
  ];
  const rgba = Uint8Array.from(colours.flatMap((colour) => [...channels(colour), 255]));
  cached = { key, swatches: { colours, pixels: new Uint32Array(rgba.buffer) } };
  return cached.swatches;
}
