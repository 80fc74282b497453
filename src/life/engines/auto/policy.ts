import { max } from '../../common/integers';
import { MEGABYTE } from '../../common/limits';
import { fold, type Pattern } from '../../patterns/pattern';
import { PLANE_WORDS, planesFor } from '../../patterns/tile';
import type { Rule } from '../../rules/rule';

// Pure functions that say when to try the other engine. Their costs are rough, since they only
// decide which trials are worth holding. Measured time decides who wins one.

/** Above this many tiles, filling the tiled engine would hold up the page. */
const MAX_TILES_AT_ONCE = 2048;
/** Even with every tile asleep, a single step takes this long. */
const QUICKEST_TILE_STEP_MS = 0.000_05;
/** The share of the leader's time that may go to trials. */
const TRIAL_SHARE = 1 / 16;
/** Only HashLife's warm-up makes a trial longer than this. */
const LONG_TRIAL_MS = 500;
/** Shorter steps than this leave HashLife no room to speed up, however many there are. */
const MIN_LEAP = 64n;

/** What is known of the engine that leads. */
export interface Readings {
  readonly rule: Rule;
  readonly maxBytes: number;
  readonly memoryBytes: number;
  readonly msPerGeneration: number;
  /** The generations left to the target. */
  readonly distance: bigint;
  /** Since it took the lead: its own time, the time given to trials, and the last trial's share. */
  readonly workedMs: number;
  readonly trialsMs: number;
  readonly lastTrialMs: number;
}

export interface Decision {
  /** An urgent trial gets most of the time, since the leader is far from its target. */
  readonly action: 'stay' | 'trial' | 'urgent-trial' | 'switch';
  /** What to count against the time for trials. A trial may last this long. */
  readonly costMs: number;
}

/** What a tile takes in the tiled engine: two buffers, and a share of the empty tiles around. */
const bytesPerTile = (rule: Rule): number => 12 * PLANE_WORDS * planesFor(rule.states - 1);

/** One generation in which no tile sleeps. */
export const busyStepMs = (tiles: number, rule: Rule): number =>
  tiles * (rule.kind === 'table' ? 0.01 : planesFor(rule.states - 1) * 0.000_4);

/** The least that a trial needs to copy the cells and show its speed. */
const hashLifeTrialMs = (tiles: number): number => 5 + tiles * 0.02;
/** No tile sleeps in the first generations, and those run on code that is not yet optimised. */
const tileTrialMs = (tiles: number, rule: Rule): number =>
  3 + tiles * 0.008 + 8 * busyStepMs(tiles, rule);

/**
 * How long HashLife may run before it is judged: a third of what tiles would need for the distance.
 * It starts slowly and speeds up as its cache fills, which a short distance leaves no time for.
 */
export const warmUpMs = (tileMsPerGeneration: number, distance: bigint): number =>
  distance < 4096n ? 0 : (tileMsPerGeneration * Number(distance)) / 3;

/** A pattern's tiles once expanded. A large tree that shares most of them is not worth expanding. */
export function surveyTiles({ root }: Pattern): { tiles: number; suitsTiles: boolean } {
  if (!root) return { tiles: 0, suitsTiles: true };
  let distinct = 0;
  const ofLeaf = (): number => {
    distinct++;
    return 1;
  };
  const tiles = fold(root, ofLeaf, ({ quarters }, tilesIn) =>
    quarters.reduce((sum, quarter) => sum + (quarter ? tilesIn(quarter) : 0), 0),
  );
  return { tiles, suitsTiles: tiles <= Math.max(MAX_TILES_AT_ONCE, 2 * distinct) };
}

/** A small pattern with a far target would soon be tried on HashLife, so it starts there. */
export function startsOnHashLife(
  { rule, memoryBytes, distance }: Readings,
  tileMs: number,
): boolean {
  return (
    memoryBytes / bytesPerTile(rule) <= MAX_TILES_AT_ONCE / 2 && warmUpMs(tileMs, distance) > 0
  );
}

/** The length of a trial that needs `leastMs`, or 0 if it must wait. Each doubles the next. */
function affordableMs(
  { workedMs, trialsMs, lastTrialMs }: Readings,
  leastMs: number,
  warmUp = 0,
): number {
  const doubled = Math.min(2 * lastTrialMs, LONG_TRIAL_MS + warmUp);
  const length = Math.max(leastMs, doubled, warmUp - trialsMs);
  return TRIAL_SHARE * workedMs + warmUp - trialsMs >= length ? length : 0;
}

/**
 * `covered` is how far tiles came before the present step, whose length is `step`. A run of many
 * steps is likely to go on for as long again.
 */
export function whileTilesLead(readings: Readings, covered: bigint, step: bigint): Decision | null {
  const { rule, memoryBytes, msPerGeneration, distance } = readings;
  const leastMs = hashLifeTrialMs(memoryBytes / bytesPerTile(rule));
  const ahead = max(distance, covered);
  // So near the end, even a trial that wins could not repay itself.
  if (msPerGeneration * Number(ahead) < 4 * leastMs) return null;
  const warmUp = warmUpMs(msPerGeneration, step < MIN_LEAP ? distance : ahead);
  const costMs = affordableMs(readings, leastMs, warmUp);
  if (!costMs) return null;
  return { action: warmUpMs(msPerGeneration, distance) > 0 ? 'urgent-trial' : 'trial', costMs };
}

/**
 * The memory that a challenger may take. A trial comes again and again, and what a lost one took
 * stays taken until the next garbage collection. Only a far target is worth all that is left.
 */
export function trialBytes({ maxBytes, memoryBytes }: Readings, { action }: Decision): number {
  const enough = action === 'urgent-trial' ? Infinity : 16 * MEGABYTE + 4 * memoryBytes;
  return Math.min(enough, maxBytes - memoryBytes);
}

/** `countTiles` takes time, so it is asked only when a trial is due. It may stop above `most`. */
export function whileHashLifeLeads(
  readings: Readings,
  averageMsPerGeneration: number,
  countTiles: (most: number) => number,
): Decision | null {
  const { rule, maxBytes, memoryBytes, msPerGeneration } = readings;
  const leastMs = affordableMs(readings, tileTrialMs(0, rule));
  if (!leastMs || msPerGeneration < QUICKEST_TILE_STEP_MS) return null;

  // With no more tiles than this, they would be twice as fast even with none asleep.
  const steadyMs = Math.min(msPerGeneration, averageMsPerGeneration);
  const sureTiles = Math.min(steadyMs / busyStepMs(2, rule), maxBytes / bytesPerTile(rule));
  const most = Math.max(sureTiles, MAX_TILES_AT_ONCE);
  const tiles = countTiles(most);
  const costMs = tiles <= most ? affordableMs(readings, tileTrialMs(tiles, rule)) : 0;
  if (!costMs) return { action: 'stay', costMs: leastMs };
  const fitsBeside = tiles * bytesPerTile(rule) + memoryBytes <= maxBytes;
  if (fitsBeside && tiles <= MAX_TILES_AT_ONCE) return { action: 'trial', costMs };
  return { action: tiles <= sureTiles ? 'switch' : 'stay', costMs };
}
