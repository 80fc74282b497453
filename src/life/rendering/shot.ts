import type { Rect } from '../patterns/geometry';
import type { Region } from '../patterns/raster';
import type { Look } from '../../workers/protocol/painter-api';
import type { Packed } from '../session/commands-api';

/** The ages of the samples in a region, at some generation. */
export interface KnownAges {
  readonly region: Region;
  readonly values: Uint8Array<ArrayBuffer>;
  readonly generation: bigint;
  /** The age of a cell that has lived as long as it was watched. */
  readonly eldest: number;
}

/** What an exported image shows. */
export interface Shot {
  /** The whole board, so that what lies outside the image still acts on what is in it. */
  readonly packed: Packed;
  readonly look: Look;
  /** Cells outside it are left out. */
  readonly area: Rect | null;
  /** Colours cells by age, going on from the ages that the view shows. */
  readonly ages: KnownAges | null;
  readonly counts: boolean;
  readonly fates: boolean;
  readonly maxBytes: number;
}

export interface Animation {
  readonly frames: number;
  /** Generations from one frame to the next. */
  readonly step: bigint;
  readonly delayMs: number;
}
