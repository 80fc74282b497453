import type { Thumbnail } from '../view/picture';
import type { Category } from './entry';

/** A file of a collection. */
export interface FileAddress {
  readonly collection: string;
  readonly path: string;
}

/** The text of a pattern file, or where to get one. */
export type Source = string | FileAddress;

/** What the gallery shows and searches of a classic, a kept pattern or a collection's file. */
export interface Listing {
  readonly id: string;
  readonly name: string;
  readonly rule: string;
  readonly source: Source;
  readonly category?: Category;
  readonly aliases?: readonly string[];
  readonly description?: string;
  readonly credit?: string;
  readonly period?: number;
  /** Such as "c/4 diagonal". */
  readonly speed?: string;
  readonly lifespan?: number;
  readonly apgcode?: string;
  /** It stands in for the moving preview of a pattern that is too large for one. */
  readonly thumbnail?: Thumbnail;
}

export type Classic = Listing & { readonly source: string };

/** By then a gun or a puffer has shown what it makes. */
const AT_WORK = 70;
/** By then a replicator has copies, and a single cell has drawn something. */
const UNDER_WAY = 24;

/** The generation that pictures a pattern best. One that repeats is shown after a lap, with its trail. */
export function posterOf({ category, period }: Pick<Listing, 'category' | 'period'>): number {
  if (category === 'gun' || category === 'puffer' || category === 'growth') return AT_WORK;
  return period ?? (category === 'other-rule' ? UNDER_WAY : 0);
}

/** In the order of the gallery's shelves. */
export const CATEGORY_NAMES: Record<Category, string> = {
  spaceship: 'Spaceships',
  gun: 'Guns',
  puffer: 'Puffers',
  growth: 'Growers',
  oscillator: 'Oscillators',
  methuselah: 'Methuselahs',
  curiosity: 'Curiosities',
  'other-rule': 'Other rules',
  'still-life': 'Still lifes',
};
