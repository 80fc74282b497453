export type Category =
  | 'still-life'
  | 'oscillator'
  | 'spaceship'
  | 'gun'
  | 'puffer'
  | 'methuselah'
  | 'growth'
  | 'curiosity'
  | 'other-rule';

/** How far something travels in a period along each axis, the longer distance first. */
type Distance = readonly [number, number];

/** The published figures of a pattern. A test runs each entry to check them. */
export type Claim =
  | { readonly kind: 'still-life'; readonly population: number }
  | { readonly kind: 'oscillator'; readonly period: number }
  | { readonly kind: 'spaceship'; readonly period: number; readonly cells: Distance }
  | { readonly kind: 'gun'; readonly period: number; readonly gliders: number }
  /** The period is that of the trail, once it has calmed down. */
  | { readonly kind: 'puffer'; readonly period: number; readonly cells: Distance }
  | { readonly kind: 'methuselah'; readonly lifespan: number; readonly finalPopulation: number }
  /** Its population grows with the square of the time. */
  | { readonly kind: 'quadratic' }
  /** Still lifes and a glider, which they turn without being harmed. */
  | { readonly kind: 'reflector'; readonly degrees: 90 | 180 }
  /** No pattern becomes it. */
  | { readonly kind: 'orphan' }
  /** For what has no period: its cells in all states at one generation, as Golly counts them. */
  | { readonly kind: 'reaches'; readonly generation: number; readonly population: number }
  /** After one period there are only copies of the pattern, two or more. */
  | { readonly kind: 'replicator'; readonly period: number };

export interface LibraryEntry {
  readonly id: string;
  readonly name: string;
  /** Other names that people search for. */
  readonly aliases?: readonly string[];
  readonly category: Category;
  /** In canonical spelling. */
  readonly rule: string;
  /** The body of an RLE file, without a header. */
  readonly rle: string;
  readonly description: string;
  readonly discoverer?: string;
  readonly year?: number;
  readonly claim: Claim;
}

/** The entries of one category, by id. An entry that names no rule is for Life. */
export type Entries = Record<
  string,
  Omit<LibraryEntry, 'id' | 'category' | 'rule'> & { readonly rule?: string }
>;
