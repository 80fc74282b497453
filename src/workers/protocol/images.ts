import type { Rect } from '../../life/patterns/geometry';
import type { Look } from './painter-api';
import type { Packed } from './session-api';

/** What an exported image shows. */
export interface Shot {
  /** The whole board, so that what lies outside the image still acts on what is in it. */
  readonly packed: Packed;
  readonly look: Look;
  /** Cells outside it are left out. */
  readonly area: Rect | null;
  readonly counts: boolean;
  readonly fates: boolean;
  readonly maxBytes: number;
}

export interface Animation {
  readonly frames: number;
  /** Generations from one frame to the next. */
  readonly step: bigint;
  readonly delayMs: number;
  /** Colours cells by their age since the first frame. */
  readonly ages: boolean;
}
