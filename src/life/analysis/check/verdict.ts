import type { Result } from '../../errors/result';

export interface PrintedBoard {
  readonly width: number;
  readonly height: number;
  /** 0 or 1 for each cell, row by row. */
  readonly cells: Uint8Array;
}

/** Counted from (0, 0) at the top left. */
export interface Position {
  readonly x: number;
  readonly y: number;
}

export type CheckEdges = 'dead' | 'wrap';

export interface CheckOptions {
  /** Life if absent. A `:T` or `:P` suffix stands for `edges`. */
  readonly rule?: string;
  /** If absent, either kind is correct. */
  readonly edges?: CheckEdges;
  /** The board to start from, in any format. Its rule and edges count where the options give none. */
  readonly start?: string | Uint8Array;
  /** How many generations must follow the start. */
  readonly generations?: number;
}

export type Diagnosis =
  | 'updates-in-place'
  | 'counts-itself'
  | 'wrong-edges'
  | 'other-rule'
  | 'skips-generations'
  | 'never-updates'
  | 'all-die'
  | 'swaps-axes'
  | 'wrong-row-length'
  | 'wrong-neighbours'
  | 'shared-rows'
  | 'wrong-start'
  | 'wrong-length';

/** A mistake that reproduces the whole output. */
export interface Suspect {
  readonly diagnosis: Diagnosis;
  /** A sentence that names the mistake. */
  readonly title: string;
  /** Two sentences on how to fix it. */
  readonly advice: string;
}

/** The first board that does not follow from the one before. */
export interface WrongGeneration {
  /** The first board printed is generation 0, whatever its heading says. */
  readonly generation: number;
  /** Where it starts in the text, counted from 1. */
  readonly line: number;
  /** The edges that `right` was worked out for. */
  readonly edges: CheckEdges;
  readonly previous: PrintedBoard;
  readonly printed: PrintedBoard;
  readonly right: PrintedBoard;
  readonly wrongCells: readonly Position[];
  /** One of the wrong cells, and what should have happened to it. */
  readonly cell: Position;
  readonly sentence: string;
}

export interface Verdict {
  readonly correct: boolean;
  /** The output is too short to be sure of the diagnosis or, if it is correct, of the program. */
  readonly likely: boolean;
  /** The verdict in a sentence. */
  readonly summary: string;
  /** How the text was read, and what was left out, in sentences. */
  readonly notes: readonly string[];
  /** The edges, of those allowed, for which the output is correct. */
  readonly edges: readonly CheckEdges[];
  /** The first generation that is wrong, missing or one too many. */
  readonly generation: number | null;
  readonly cell: Position | null;
  /** Null if the steps are right, or the start is wrong. */
  readonly wrong: WrongGeneration | null;
  /** That of the first suspect. */
  readonly diagnosis: Diagnosis | null;
  /** The likeliest first. Empty if the output is correct, or if no known mistake fits. */
  readonly suspects: readonly Suspect[];
  /**
   * A start whose next generation settles a diagnosis that is only likely. For correct output,
   * one that would show the common mistakes, if this output could not.
   */
  readonly tellingBoard: PrintedBoard | null;
}

/** One student's file, with its verdict or the reason why it has none. */
export interface Mark {
  readonly file: string;
  readonly result: Result<Verdict>;
}
