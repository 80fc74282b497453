import type { Rect } from '../patterns/geometry';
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

/** So many objects of one sort come out in each period. */
export type Emission = Omit<CensusRow, 'cells'>;

/** A gun stays put. A rake moves and emits only spaceships, and a puffer leaves a trail. */
export interface Emitter {
  readonly kind: 'gun' | 'puffer' | 'rake';
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
  readonly speed: string | null;
  readonly name: string | null;
  readonly emits: readonly Emission[];
}

/** What a pattern is as it stands, alone on the plane. What does not apply is null. */
export interface Start {
  /** A transient is seen to turn into something else, or to die. */
  readonly kind: PeriodicKind | Emitter['kind'] | 'transient' | 'unknown';
  readonly period: number | null;
  readonly dx: number | null;
  readonly dy: number | null;
  readonly speed: string | null;
  readonly name: string | null;
  readonly apgcode: string | null;
  readonly emits: readonly Emission[];
  /** The gun, puffer or rake that a transient turns into. */
  readonly becomes: Emitter | null;
  readonly summary: string;
}

/** What the pattern as a whole has become by `settledAt`. What does not apply is null. */
export interface Fate extends Search {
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

export interface Identification extends Fate {
  readonly start: Start;
  /** It is known to grow for ever on its board, so a longer wait would not help. */
  readonly endless: boolean;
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

/** Cells that lie close together and are no still life, oscillator or spaceship. */
export interface ActiveRegion {
  readonly population: number;
  readonly bounds: Rect;
  readonly cells: Pattern;
}

/** What is on the board at its own generation. The rows and the regions add up to it, cell for cell. */
export interface CensusNow extends Census {
  /** The largest first. */
  readonly active: readonly ActiveRegion[];
}
