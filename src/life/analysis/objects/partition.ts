import type { Task } from '../../common/task';
import type { WorkBudget } from '../../common/work-budget';
import { DisjointSets } from './disjoint-sets';
import { joinRequired, needsAt, renamed, type Need, type Site } from './sites';

const COST_OF_SITE = 10;
/** The search is exponential at worst. After this many looks at sites, a part stays whole. */
const MAX_LOOKS = 500_000;

/** Divides the islands from 0 to `count` into parts that cause no birth at any site, and split no further. */
export function* finestPartition(
  count: number,
  sites: Site[],
  budget: WorkBudget,
): Task<number[][]> {
  const finished: number[][] = [];
  const whole = { islands: Array.from({ length: count }, (_, island) => island), sites };
  const pending = divide(whole, yield* joinGreedily(count, sites, budget));
  for (let piece = pending.pop(); piece; piece = pending.pop()) {
    const parts = yield* searchForSplit(piece, budget);
    if (parts) pending.push(...divide(piece, parts));
    else finished.push(piece.islands);
  }
  return finished;
}

/** Some islands, and their sites. The sites name each island by its place in the list. */
interface Piece {
  readonly islands: number[];
  readonly sites: Site[];
}

function divide({ islands, sites }: Piece, parts: DisjointSets): Piece[] {
  const pieces = new Map<number, Piece>();
  const places = new Int32Array(islands.length);
  for (const members of parts.sets()) {
    members.forEach((member, place) => (places[member] = place));
    pieces.set(members[0], { islands: members.map((member) => islands[member]), sites: [] });
  }
  for (const site of sites) {
    for (const part of new Set(site.islands.map((island) => parts.find(island)))) {
      const own = renamed(site, (island) => (parts.find(island) === part ? places[island] : -1));
      if (own.islands.length > 1) pieces.get(part)?.sites.push(own);
    }
  }
  return [...pieces.values()];
}

/** A first split in about linear time, so that the search meets only small pieces. */
function* joinGreedily(count: number, sites: Site[], budget: WorkBudget): Task<DisjointSets> {
  const parts = new DisjointSets(count);
  while ((yield* propagate(sites, parts, budget)).need) {
    for (const site of sites) {
      const [need] = needsAt(site, parts);
      need?.fewest.forEach((other) => parts.join(need.part, other));
      if (budget.spend(COST_OF_SITE)) yield;
    }
  }
  return parts;
}

/** Makes every join that is required. Gives the remaining need that has the fewest candidates. */
function* propagate(
  sites: Site[],
  parts: DisjointSets,
  budget: WorkBudget,
): Task<{ need?: Need; looks: number }> {
  for (let looks = sites.length; ; looks += sites.length) {
    const before = parts.count;
    let need: Need | undefined;
    for (const site of sites) {
      for (const found of joinRequired(site, parts)) {
        if (!need || found.candidates.length < need.candidates.length) need = found;
      }
      if (budget.spend(COST_OF_SITE)) yield;
    }
    if (parts.count === before || parts.count === 1)
      return { need: parts.count > 1 ? need : undefined, looks };
  }
}

/** Any split into two parts or more. Some still lifes split three ways, but not two. */
function* searchForSplit({ islands, sites }: Piece, budget: WorkBudget): Task<DisjointSets | null> {
  const trials = [{ parts: new DisjointSets(islands.length), apart: [] as [number, number][] }];
  let looked = 0;
  for (let trial = trials.pop(); trial && looked < MAX_LOOKS; trial = trials.pop()) {
    const { parts, apart } = trial;
    const { need, looks } = yield* propagate(sites, parts, budget);
    looked += looks;
    if (parts.count === 1 || apart.some(([a, b]) => parts.find(a) === parts.find(b))) continue;
    if (!need) return parts;
    need.candidates.forEach((other, at) => {
      const joined = parts.copy();
      joined.join(need.part, other);
      // The trials that join an earlier candidate cover every split in which it is joined.
      const earlier = need.candidates.slice(0, at).map((one): [number, number] => [need.part, one]);
      trials.push({ parts: joined, apart: [...apart, ...earlier] });
    });
  }
  return null;
}
