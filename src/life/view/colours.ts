import type { RuleOutline } from '../rules/rule';
import type { Palette } from './themes';

export const channels = (colour: string): number[] =>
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

/** Rule files are coloured for Golly's board, which is dark unless they say otherwise. */
const DARK_BOARD = '#303030';
const HISTORY_MARKS = ['#00a152', '#e53935', '#f9a825', '#808080'];

export const envelopeColour = (palette: Palette): string => mix(palette.dead, '#2f6fed', 0.28);

/** Red for a newborn, and bluer with each generation. */
export const ageColour = (age: number): string =>
  mix('#e5322d', '#2f6fed', 1 - Math.exp(-Math.max(0, age - 1) / 5));

/** A trail cools from rose to violet as it fades. `left` goes from 1 down to 0. */
export const trailColour = (ground: string, left: number): string =>
  mix(ground, mix('#4d5bff', '#ff5c9d', left ** 2), 0.58 * left ** 1.8);

/** The theme, with the background that a rule's own colours need. */
export function paletteUnder(rule: RuleOutline, palette: Palette): Palette {
  if (rule.kind !== 'table') return palette;
  const hasOwn = rule.id !== rule.name && rule.colours.some(Boolean);
  const dead = hasOwn ? (rule.colours[0] ?? DARK_BOARD) : palette.dead;
  if (!hasOwn) return { ...palette, tiles: undefined };
  return {
    ...palette,
    dead,
    alive: inkOn(dead),
    grid: mix(dead, inkOn(dead), 0.12),
    tiles: undefined,
  };
}

/** Each hue is far from the last few. */
function anyColour(state: number): string {
  const angle = 2.4 * state;
  const channel = (third: number): string =>
    Math.round(140 + 90 * Math.cos(angle + 2.094 * third)).toString(16);
  return `#${channel(0)}${channel(1)}${channel(2)}`;
}

/** `palette` is the one that `paletteUnder` gives. */
export function stateColour(rule: RuleOutline, palette: Palette, state: number): string {
  if (state === 0) return palette.dead;
  if (rule.kind === 'table')
    return rule.colours[state] ?? (state > 1 ? anyColour(state) : palette.alive);
  if (state === 1) return palette.alive;
  if (rule.kind === 'history') return HISTORY_MARKS[state - 3] ?? envelopeColour(palette);
  return mix(
    palette.dying,
    palette.dead,
    Math.min(0.85, (0.85 * (state - 2)) / (rule.states - 2)) || 0,
  );
}
