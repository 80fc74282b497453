import { isAlive, type RuleOutline } from '../rules/rule';
import { channels, envelopeColour, mix, stateColour } from '../view/colours';
import type { Picture } from '../view/picture';
import type { Palette } from '../view/themes';

const NEWBORN = '#e5322d';
const AGED = '#2f6fed';

/** The colours that a sample can have: 256 by state or density, 256 by age, then three more. */
export interface Swatches {
  readonly colours: readonly string[];
  /** The same, as pixels of an `ImageData`. */
  readonly pixels: Uint32Array;
}

const BY_AGE = 256;
const GHOST = 512;
const MARKED = 513;
const ENVELOPE = 514;

/** Which swatch a sample has. */
export function swatchAt(
  { cells, ages, ghost, marks, envelope, region, ruleAndEdges }: Picture,
  at: number,
): number {
  if (ghost?.[at]) return GHOST;
  if (marks?.[at]) return MARKED;
  if (envelope?.[at] && !cells[at]) return ENVELOPE;
  const alive = region.shift === 0 ? isAlive(ruleAndEdges.rule, cells[at]) : cells[at] > 0;
  return ages && alive ? BY_AGE + ages[at] : cells[at];
}

function sampleColour(
  palette: Palette,
  value: number,
  rule: RuleOutline,
  zoomedOut: boolean,
): string {
  // Even the thinnest sample is well clear of the background, so that a lone cell shows.
  if (zoomedOut && value) return mix(palette.dead, palette.alive, Math.min(1, 0.55 + value / 220));
  return stateColour(rule, palette, value);
}

let cached: { key: string; swatches: Swatches } | undefined;

export function swatchesFor(palette: Palette, { ruleAndEdges, region }: Picture): Swatches {
  const key = JSON.stringify([palette, ruleAndEdges.rule.id, region.shift > 0]);
  if (cached?.key === key) return cached.swatches;
  const bytes = Array.from({ length: 256 }, (_, value) => value);
  const colours = [
    ...bytes.map((value) => sampleColour(palette, value, ruleAndEdges.rule, region.shift > 0)),
    ...bytes.map((age) => mix(NEWBORN, AGED, 1 - Math.exp(-Math.max(0, age - 1) / 5))),
    mix(palette.dead, palette.accent, 0.7),
    palette.accent,
    envelopeColour(palette),
  ];
  const rgba = Uint8Array.from(colours.flatMap((colour) => [...channels(colour), 255]));
  cached = { key, swatches: { colours, pixels: new Uint32Array(rgba.buffer) } };
  return cached.swatches;
}
