import type { Rect } from '../patterns/geometry';
import type { Ages } from '../rendering/ages';
import type { Packed } from '../storage/packed';
import type { Look } from './picture';

/** What an exported image shows. */
export interface Shot {
  /** The whole board, so that what lies outside the image still acts on what is in it. */
  readonly packed: Packed;
  readonly look: Look;
  /** Cells outside it are left out. */
  readonly area: Rect | null;
  /** Colours cells by age, going on from the ages that the view shows. */
  readonly ages: Ages | null;
  readonly trails?: Ages | null;
  /** The cells that have been alive so far. Each frame adds its own. */
  readonly envelope?: Packed;
  readonly counts: boolean;
  readonly fates: boolean;
  /** No cell is enlarged to a dot, even where few are hard to see. */
  readonly toScale?: boolean;
  readonly maxBytes: number;
}

export interface Animation {
  readonly frames: number;
  /** Generations from one frame to the next. */
  readonly step: bigint;
  readonly delayMs: number;
}
