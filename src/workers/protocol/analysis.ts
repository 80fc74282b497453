import type { Census, CensusRow, Identification } from '../../life/analysis/results';
import type { Rect } from '../../life/patterns/geometry';
import type { Thumbnail } from '../../life/view/picture';
import type { Packed } from '../../life/storage/packed';

export type {
  PrintedBoard,
  CheckEdges,
  CheckOptions,
  Position,
  Verdict,
  WrongGeneration,
} from '../../life/analysis/check/verdict';
export type { Identification } from '../../life/analysis/results';

/** A pattern, and how long to wait for it to settle. */
export interface Subject {
  readonly packed: Packed;
  readonly maxGenerations: bigint;
}

export interface Analysed {
  /** The generation that the analysis started from. */
  readonly from: bigint;
}

export interface IdentifyReport extends Identification, Analysed {
  /** The pattern as it was at the start. */
  readonly thumbnail: Thumbnail;
}

export interface CensusEntry extends Omit<CensusRow, 'specimen' | 'cells'> {
  readonly thumbnail: Thumbnail;
  /** All of them at generation `settledAt`, for the `mark` command. */
  readonly marks: Packed;
  readonly bounds: Rect | null;
}

export interface CensusReport extends Omit<Census, 'objects'>, Analysed {
  readonly objects: readonly CensusEntry[];
}
