import type { Pattern } from '../patterns/pattern';

export const DEFAULT_MAX_GENERATIONS = 100_000;

export type PeriodicKind = 'still-life' | 'oscillator' | 'spaceship';

/** How the search for a settled state ended. */
export interface Search {
  /** The first generation from which every object is periodic and no two ever interact again. */
  readonly settledAt: bigint | null;
  /** The outcome as a sentence, such as "Unknown after 100,000 generations: …". */
  readonly summary: string;
}

/** What the pattern as a whole has become by `settledAt`. What does not apply is null. */
export interface Identification extends Search {
  /** `unknown` with a `settledAt` is a pattern whose objects fly apart, so that it never repeats. */
  readonly kind: PeriodicKind | 'dies' | 'unknown';
  readonly period: number | null;
  /** The move in one period: x to the right, y downwards. */
  readonly dx: number | null;
  readonly dy: number | null;
  /** Such as "c/4 diagonal". */
  readonly speed: string | null;
  /** The mean number of cells that change in a generation. */
  readonly heat: number | null;
  readonly apgcode: string | null;
  /** From the library. For `dies` and `unknown`, that of the starting pattern. */
  readonly name: string | null;
}

/** All the objects of one sort, in any phase and turned any way. */
export interface CensusRow {
  readonly apgcode: string | null;
  readonly name: string | null;
  readonly count: number;
  readonly kind: PeriodicKind;
  readonly period: number;
  readonly speed: string | null;
  /** Of the specimen. */
  readonly population: number;
  /** One of them in its smallest phase, with its box starting at (0, 0). */
  readonly specimen: Pattern;
  /** All of them, where they are on the board at generation `settledAt`. */
  readonly cells: Pattern;
}

export interface Census extends Search {
  /** The commonest first. Empty if the pattern dies, or has not settled. */
  readonly objects: readonly CensusRow[];
}
