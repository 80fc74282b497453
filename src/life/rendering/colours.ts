import { isAlive, type RuleOutline } from '../rules/rule';
import {
  ageColour,
  channels,
  envelopeColour,
  mix,
  stateColour,
  trailColour,
} from '../view/colours';
import { TRAIL_LENGTH, type Picture } from '../view/picture';
import type { Palette } from '../view/themes';

/** The colours that a sample can have: 256 by state or density, 256 by age, three more, then trails. */
export interface Swatches {
  readonly colours: readonly string[];
  /** The same, as pixels of an `ImageData`. */
  readonly pixels: Uint32Array;
}

const BY_AGE = 256;
const GHOST = 512;
const MARKED = 513;
const ENVELOPE = 514;
const BY_TRAIL = 515;

/** Which swatch a sample has. */
export function swatchAt(
  { cells, ages, ghost, marks, envelope, trails, region, ruleAndEdges }: Picture,
  at: number,
): number {
  if (ghost?.[at]) return GHOST;
  if (marks?.[at]) return MARKED;
  if (!cells[at]) {
    // A cell that the painter has just erased still has a live one's trail.
    const trail = trails ? trails[at] % TRAIL_LENGTH : 0;
    if (trail) return BY_TRAIL + trail + (envelope ? TRAIL_LENGTH : 0);
    if (envelope?.[at]) return ENVELOPE;
  }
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
    ...bytes.map(ageColour),
    mix(palette.dead, palette.accent, 0.7),
    palette.accent,
    envelopeColour(palette),
    ...[palette.dead, envelopeColour(palette)].flatMap((ground) =>
      bytes.slice(0, TRAIL_LENGTH).map((left) => trailColour(ground, left / TRAIL_LENGTH)),
    ),
  ];
  const rgba = Uint8Array.from(colours.flatMap((colour) => [...channels(colour), 255]));
  cached = { key, swatches: { colours, pixels: new Uint32Array(rgba.buffer) } };
  return cached.swatches;
}
