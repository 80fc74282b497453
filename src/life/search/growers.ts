import {
  boxOf,
  listCells,
  merged,
  offsetOf,
  patternOf,
  picked,
  sizeOf,
  type Cells,
} from '../analysis/objects/cells';
import { joinNearCells } from '../analysis/objects/clusters';
import { DisjointSets } from '../analysis/objects/disjoint-sets';
import { STEP_OVERHEAD, trace } from '../analysis/objects/orbit';
import { Space } from '../analysis/objects/space';
import { min } from '../common/integers';
import type { Task } from '../common/task';
import { WorkBudget } from '../common/work-budget';
import { createEngine } from '../engines/create-engine';
import { advanceTo, type Engine } from '../engines/engine';
import { hasSimd } from '../kernel/support';
import { ORIGIN, type Extent } from '../patterns/geometry';
import type { Pattern } from '../patterns/pattern';
import type { Universe } from '../patterns/universe';
import type { LifeLikeRule } from '../rules/rule';
import { linearGrowthOf, type LinearGrowth } from './linear-growth';

/** The growth must be regular through the second half of a run of one of these lengths. */
const SHORT_RUN = 8192;
const LONG_RUN = 32_768;
/** Watching every generation of more cells than this takes too long. */
const MAX_CELLS = 100_000n;
const MAX_LEAP = 1024n;
/** The two halves of linear growth differ by less than this factor, though the population swings. */
const MAX_UNEVENNESS = 2;
/** How much of its surroundings a gun or a puffer may need. */
const MARGINS = [8, 32, 128];
const MAX_STILL_PERIOD = 64;

/** HashLife gains nothing when every generation is looked at. */
const engineFor = (start: Universe<LifeLikeRule>): Engine =>
  createEngine(start, { choice: hasSimd() ? 'tiles' : 'auto' });

/**
 * The `yl` codes of what grows in a soup, each once. Null unless its population grows linearly.
 * As on Catagolue, a code is that of a gun or puffer alone, so an oscillator in the ash does not alter it.
 */
export function* growersIn(start: Universe<LifeLikeRule>): Task<string[] | null> {
  let engine = engineFor(start);
  let whole = yield* growthUntil(engine, SHORT_RUN);
  if (!whole) {
    const pattern = yield* cellsIfGrowing(createEngine(start), LONG_RUN);
    if (!pattern) return null;
    engine = engineFor({ ...start, pattern, generation: BigInt(LONG_RUN / 2) });
    whole = yield* growthUntil(engine, LONG_RUN);
    if (!whole) return null;
  }
  const now = { ...start, pattern: engine.snapshot(), generation: 0n };
  const parts = (yield* growingParts(now, whole)) ?? [whole];
  return [...new Set(parts.map(({ apgcode }) => apgcode))].sort();
}

/** Says whether it got there without passing the limit on cells. */
function* reach(engine: Engine, generation: number): Task<boolean> {
  while (engine.generation < generation) {
    yield* advanceTo(engine, min(engine.generation + MAX_LEAP, BigInt(generation)));
    if (engine.population() > MAX_CELLS) return false;
  }
  return true;
}

/** A quick look at the second half of a run. Gives the cells at its start, if it may be linear growth. */
function* cellsIfGrowing(engine: Engine, end: number): Task<Pattern | null> {
  const populations: number[] = [];
  let halfway: Pattern | undefined;
  for (const share of [1 / 2, 3 / 4, 1]) {
    if (!(yield* reach(engine, share * end))) return null;
    halfway ??= engine.snapshot();
    populations.push(Number(engine.population()));
  }
  const gains = [populations[1] - populations[0], populations[2] - populations[1]];
  return halfway && Math.max(...gains) < MAX_UNEVENNESS * Math.min(...gains) ? halfway : null;
}

/** Runs up to a generation, and judges the second half of the way from generation 0. */
function* growthUntil(engine: Engine, end: number): Task<LinearGrowth | null> {
  const populations: number[] = [];
  if (!(yield* reach(engine, end / 2))) return null;
  for (let generation = end / 2; generation <= end; generation++) {
    yield* advanceTo(engine, BigInt(generation));
    const population = engine.population();
    if (population > MAX_CELLS) return null;
    populations.push(Number(population));
    if (generation % 64 === 0) yield;
  }
  return linearGrowthOf(populations);
}

/** Parts that each run alone as they do in the soup, and that together make all of its growth. */
function* growingParts(
  soup: Universe<LifeLikeRule>,
  whole: LinearGrowth,
): Task<LinearGrowth[] | null> {
  const space = new Space(soup.rule, soup.edges, 0);
  const clusters = yield* clustersOf(space, yield* listCells(soup.pattern, ORIGIN));
  const wait = 2 * whole.period;
  const future = yield* cellsAfter(engineFor(soup), wait);
  const run = 2 ** Math.ceil(Math.log2(Math.max(1024, 10 * whole.period)));
  for (const margin of MARGINS) {
    const parts: LinearGrowth[] = [];
    for (const cells of activeParts(clusters, margin)) {
      const engine = engineFor({ ...soup, pattern: patternOf([cells]) });
      if (!isSubset(yield* cellsAfter(engine, wait), future)) continue;
      const growth = yield* growthUntil(engine, run);
      if (growth) parts.push(growth);
    }
    const rate = parts.reduce((sum, part) => sum + part.rate, 0);
    if (Math.abs(rate - whole.rate) < 1e-9) return parts;
  }
  return null;
}

function* cellsAfter(engine: Engine, generations: number): Task<Cells> {
  yield* advanceTo(engine, BigInt(generations));
  return yield* listCells(engine.snapshot(), ORIGIN);
}

function isSubset(part: Cells, whole: Cells): boolean {
  for (let at = 0; at < part.length; at += 3) {
    if (offsetOf(whole, part[at], part[at + 1]) < 0) return false;
  }
  return true;
}

interface Cluster {
  readonly cells: Cells;
  readonly box: Extent;
  /** It is not periodic alone. */
  readonly isActive: boolean;
}

function* clustersOf(space: Space, all: Cells): Task<Cluster[]> {
  const near = new DisjointSets(sizeOf(all));
  yield* joinNearCells(space, all, (a, b) => near.join(a / 3, b / 3));
  const budget = new WorkBudget();
  const clusters: Cluster[] = [];
  for (const members of near.sets()) {
    const cells = picked(all, members);
    const work = 2 * MAX_STILL_PERIOD * (members.length + STEP_OVERHEAD);
    const limits = { period: MAX_STILL_PERIOD, work, population: Infinity };
    const orbit = yield* trace(space, cells, limits, budget);
    clusters.push({ cells, box: boxOf(cells), isActive: !orbit });
  }
  return clusters;
}

/** The active clusters, each with all that lies within a margin of it. */
function activeParts(clusters: readonly Cluster[], margin: number): Cells[] {
  const parts = new DisjointSets(clusters.length);
  clusters.forEach(({ box: a, isActive }, active) => {
    if (!isActive) return;
    clusters.forEach(({ box: b }, other) => {
      const gap = Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
      if (gap <= margin) parts.join(active, other);
    });
  });
  return parts
    .sets()
    .filter((members) => members.some((member) => clusters[member].isActive))
    .map((members) => merged(members.map((member) => clusters[member].cells)));
}
