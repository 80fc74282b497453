import { fold, type Pattern } from '../../patterns/pattern';
import { PLANE_WORDS, planesFor } from '../../patterns/tile';
import type { Rule } from '../../rules/rule';

// Rough costs. They say only which trials are worth holding; the stopwatch decides the trials.

/** Above this many tiles, filling the tiled engine would hold up the page. */
export const MAX_TILES_AT_ONCE = 2048;

/** Even with every tile asleep, a single step takes this long. */
export const QUICKEST_TILE_STEP_MS = 0.000_05;

/** A pattern's tiles once it is expanded, and how many of them are distinct objects. */
export function countTiles({ root }: Pattern): { tiles: number; distinct: number } {
  let distinct = 0;
  const ofLeaf = (): number => {
    distinct++;
    return 1;
  };
  const tiles = root
    ? fold(root, ofLeaf, ({ quarters }, tilesIn) =>
        quarters.reduce((sum, quarter) => sum + (quarter ? tilesIn(quarter) : 0), 0),
      )
    : 0;
  return { tiles, distinct };
}

/** What a tile takes in the tiled engine: two buffers, and a share of the empty tiles around. */
export const bytesPerTile = (rule: Rule): number => 12 * PLANE_WORDS * planesFor(rule.states - 1);

/** One generation in which no tile sleeps. */
export const busyStepMs = (tiles: number, rule: Rule): number =>
  tiles * planesFor(rule.states - 1) * 0.000_4;

/** The least that a trial needs to copy the cells and show a pace. */
export const hashLifeTrialMs = (tiles: number): number => 5 + tiles * 0.02;
export const tileTrialMs = (tiles: number): number => 3 + tiles * 0.008;
