import type { Census, Emission, Identification } from '../../life/analysis/results';
import type { Rect } from '../../life/patterns/geometry';
import type { Thumbnail } from '../../life/view/picture';
import type { Packed } from '../../life/storage/packed';

export type {
  PrintedBoard,
  CheckEdges,
  CheckOptions,
  Mark,
  Position,
  Verdict,
  WrongGeneration,
} from '../../life/analysis/check/verdict';
export type { Identification } from '../../life/analysis/results';

/** A pattern, and how long to wait for it to settle. */
export interface Subject {
  readonly packed: Packed;
  readonly maxGenerations: bigint;
  readonly maxBytes: number;
}

export interface Analysed {
  /** The generation that the analysis started from. */
  readonly from: bigint;
}

/** So many objects of one sort, with a picture of one. */
export interface Pictured extends Omit<Emission, 'specimen'> {
  readonly thumbnail: Thumbnail;
}

export interface IdentifyReport extends Identification, Analysed {
  /** What it emits, or what the emitter that it becomes does. */
  readonly emits: readonly Pictured[];
  /** The pattern as it was at the start. */
  readonly thumbnail: Thumbnail;
}

/** Cells at the generation that a census counts. */
export interface Markable {
  /** For the `mark` command. */
  readonly marks: Packed;
  readonly bounds: Rect | null;
}

export interface CensusEntry extends Pictured, Markable {}

export interface ActiveEntry extends Markable {
  readonly population: number;
  readonly bounds: Rect;
  readonly thumbnail: Thumbnail;
}

export interface CensusReport extends Omit<Census, 'objects'>, Analysed {
  /** The generation that was counted. Null if the pattern did not settle. */
  readonly at: bigint | null;
  readonly objects: readonly CensusEntry[];
  /** The largest active regions, in a census of what is here now. */
  readonly active: readonly ActiveEntry[];
}
