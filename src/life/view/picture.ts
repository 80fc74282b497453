import type { Region } from '../patterns/raster';
import type { RuleOutline } from '../rules/rule';
import type { RuleAndEdges } from '../rules/rule-and-edges';
import type { View } from './camera';
import type { Palette } from './themes';

export const BORN = 1;
export const DIES = 2;

/** Counts, and marks for births and deaths, show in cells of this many CSS pixels or more. */
export const FATES_FROM_PIXELS = 5;
export const COUNTS_FROM_PIXELS = 12;

/** A dead cell's trail is gone after this many generations. */
export const TRAIL_LENGTH = 24;

export type Overlay = 'ages' | 'counts' | 'fates' | 'trails' | 'envelope';

/** Why an overlay cannot be shown under a rule. It is empty if it can. */
export function whyNot(overlay: Overlay, rule: RuleOutline): string {
  if (overlay === 'envelope' || overlay === 'trails') {
    if (rule.kind === 'history') return 'History shows it already';
    return rule.states > 2 ? 'Only for rules with two states' : '';
  }
  if (rule.kind === 'table') return 'A rule table has no live and dead cells';
  return rule.kind === 'ltl' && overlay !== 'ages'
    ? 'Under Larger than Life, use the inspector'
    : '';
}

/** Data, not colours. Each layer has one byte for each sample of the region. */
export interface Picture {
  readonly region: Region;
  readonly ruleAndEdges: RuleAndEdges<RuleOutline>;
  /** All layers share this array's buffer, which is transferred and later handed back. */
  readonly cells: Uint8Array<ArrayBuffer>;
  /** Generations alive, from 1 for a newborn. */
  readonly ages?: Uint8Array;
  /** Live neighbours. */
  readonly counts?: Uint8Array;
  /** `BORN`, `DIES` or 0. */
  readonly fates?: Uint8Array;
  /** The cells of a paste that is not yet placed. */
  readonly ghost?: Uint8Array;
  /** The cells of the objects picked in a census. */
  readonly marks?: Uint8Array;
  /** Counts down from `TRAIL_LENGTH` once a cell has died. */
  readonly trails?: Uint8Array;
  /** The cells that have ever been alive. */
  readonly envelope?: Uint8Array;
  /** The cells that differ from the board that this is compared with. It has a buffer of its own. */
  readonly differences?: Uint8Array<ArrayBuffer>;
}

/** What to transfer with a picture. */
export const buffersOf = ({ cells, differences }: Picture): ArrayBuffer[] =>
  differences ? [cells.buffer, differences.buffer] : [cells.buffer];

/** All that decides the pixels, apart from the picture. */
export interface Look {
  readonly view: View;
  readonly palette: Palette;
  readonly gridLines: boolean;
  /** Large cells have round corners. An SVG and a GIF are smaller without them. */
  readonly rounded?: boolean;
  /** The board is one of two that are compared. */
  readonly isCompared?: boolean;
}

/** An SVG path that draws a pattern in a box of `width` × `height`. */
export interface Thumbnail {
  readonly width: number;
  readonly height: number;
  readonly path: string;
}
