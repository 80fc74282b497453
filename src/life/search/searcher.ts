import { settle } from '../analysis/objects/settle';
import { Sorter, type Sort } from '../analysis/objects/sorter';
import { DEFAULT_MAX_GENERATIONS } from '../analysis/results';
import { MEGABYTE } from '../common/limits';
import type { Task } from '../common/task';
import { hasSimd } from '../kernel/support';
import { UNBOUNDED } from '../rules/edges';
import type { LifeLikeRule } from '../rules/rule';
import { UNSETTLED, type Fate } from './fate';
import { growersIn } from './growers';
import { searchRuleOf } from './search-rule';
import { SoupRunner } from './soup-runner';
import { soupCells, soupPattern } from './soups';
import {
  commonestFirst,
  MAX_SAMPLES,
  seedOf,
  type GrowingSoup,
  type SearchSpec,
  type Tally,
} from './tally';

/** For a soup that outlasts the arena. Each thread may take this much. */
const MAX_BYTES = 256 * MEGABYTE;
/** The largest population × period that is looked for. A replicator would use up any allowance. */
const MAX_WORK = 1_000_000;
/** A few fixed soups show the nature of a rule. One is wild if it passes this many cells. */
const CROWDED = 10_000;
const PROBES = 9;
/** With this many wild ones, no soup is followed once it is crowded. */
const SOME_PROBES = 2;
/** With this many, the rule explodes. */
const MOST_PROBES = 5;

interface Row {
  readonly apgcode: string;
  readonly name: string | null;
  count: number;
  readonly samples: number[];
}

/** Catagolue files an object that is too large for a code under its kind, and its size or period. */
function codeOf({ apgcode, kind, population, period }: Sort): string {
  if (apgcode) return apgcode;
  if (kind === 'still-life') return `ov_s${population}`;
  return `ov_${kind === 'spaceship' ? 'q' : 'p'}${period}`;
}

/** Runs soups on one thread. Keep it for a whole search, as it gets faster with what it has seen. */
export class Searcher {
  /** With the rule in its canonical spelling. */
  readonly spec: SearchSpec;
  private readonly rule: LifeLikeRule;
  private readonly runner?: SoupRunner;
  private wildProbes?: number;

  /** Refuses a rule that has edges, or no apgcodes. */
  constructor({ rule: text, symmetry, prefix }: SearchSpec) {
    const rule = searchRuleOf(text);
    this.rule = rule;
    this.spec = { rule: rule.name, symmetry, prefix };
    if (hasSimd()) this.runner = new SoupRunner(rule);
  }

  /** Whether most soups never settle under the rule and symmetry. The prefix plays no part. */
  *explodes(): Task<boolean> {
    return (yield* this.countWildProbes()) >= MOST_PROBES;
  }

  /** Counts the objects in the soups with the numbers from `from` on. */
  *search(from: number, soups: number): Task<Tally> {
    const rows = new Map<string, Row>();
    const growing: GrowingSoup[] = [];
    const unsettled: number[] = [];
    for (let soup = from; soup < from + soups; soup++) {
      const fate = yield* this.fateOf(seedOf(this.spec, soup));
      if (fate.kind === 'settles') addObjects(rows, fate.objects, soup);
      else if (fate.kind === 'unsettled') unsettled.push(soup);
      else for (const apgcode of fate.apgcodes) growing.push({ soup, apgcode });
    }
    const objects = [...rows.values()].sort(commonestFirst);
    const ranges = soups ? [[from, from + soups] as const] : [];
    return { ...this.spec, ranges, objects, growing, unsettled };
  }

  private *countWildProbes(): Task<number> {
    if (!this.runner || this.wildProbes !== undefined) return this.wildProbes ?? 0;
    let wild = 0;
    for (let probe = 0; probe < PROBES && wild < MOST_PROBES; probe++) {
      const cells = soupCells(`probe${probe}`, this.spec.symmetry);
      const fate = yield* this.runner.fateOf(cells, CROWDED);
      if (fate === 'crowded' || fate === UNSETTLED) wild++;
    }
    return (this.wildProbes = wild);
  }

  private *fateOf(seed: string): Task<Fate> {
    const { runner } = this;
    if (!runner) return yield* this.followToTheEnd(seed);
    const cells = soupCells(seed, this.spec.symmetry);
    let fate = yield* runner.fateOf(cells, CROWDED);
    if (fate === 'crowded') {
      if ((yield* this.countWildProbes()) >= SOME_PROBES) return UNSETTLED;
      fate = yield* runner.fateOf(cells, Infinity);
    }
    return typeof fate === 'string' ? yield* this.followToTheEnd(seed) : fate;
  }

  /** On the general engines, for as many generations as a census would. */
  private *followToTheEnd(seed: string): Task<Fate> {
    const pattern = soupPattern(seed, this.spec.symmetry);
    const start = { rule: this.rule, edges: UNBOUNDED, pattern, generation: 0n };
    const apgcodes = yield* growersIn(start);
    if (apgcodes) return { kind: 'grows', apgcodes };
    const outcome = yield* settle(start, DEFAULT_MAX_GENERATIONS, MAX_BYTES, MAX_WORK);
    if (outcome.settledAt === null) return UNSETTLED;
    return { kind: 'settles', objects: yield* Sorter.of(this.rule).sortsInAll(outcome.convoys) };
  }
}

function addObjects(rows: Map<string, Row>, objects: readonly Sort[], soup: number): void {
  for (const sort of objects) {
    const apgcode = codeOf(sort);
    let row = rows.get(apgcode);
    if (!row) rows.set(apgcode, (row = { apgcode, name: sort.name, count: 0, samples: [] }));
    row.count++;
    if (row.samples.length < MAX_SAMPLES && row.samples.at(-1) !== soup) row.samples.push(soup);
  }
}
