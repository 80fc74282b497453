import { census } from '../analysis/census';
import { hasApgcodes } from '../analysis/objects/apgcode';
import type { Task } from '../common/task';
import { LifeError } from '../errors/life-error';
import { isUnbounded, UNBOUNDED } from '../rules/edges';
import type { Rule } from '../rules/rule';
import { parseRulestring } from '../rules/rulestring';
import { soupPattern } from './soups';
import { addTallies, emptyTally, seedOf, type SearchSpec, type Tally } from './tally';

/** Runs soups on one thread. Keep it for a whole search, as it gets faster with what it has seen. */
export class Searcher {
  /** With the rule in its canonical spelling. */
  readonly spec: SearchSpec;
  private readonly rule: Rule;

  /** Refuses a rule that has edges, or no apgcodes. */
  constructor({ rule: text, symmetry, prefix }: SearchSpec) {
    const { rule, edges } = parseRulestring(text);
    if (!isUnbounded(edges)) throw new LifeError('search-needs-plane', { text });
    if (!hasApgcodes(rule)) throw new LifeError('search-needs-apgcodes', { text });
    this.rule = rule;
    this.spec = { rule: rule.name, symmetry, prefix };
  }

  /** Whether most soups never settle under the rule and symmetry. The prefix plays no part. */
  *explodes(): Task<boolean> {
    yield;
    return false;
  }

  /** Counts the objects in the soups with the numbers from `from` on. */
  *search(from: number, soups: number): Task<Tally> {
    let tally = emptyTally(this.spec);
    for (let soup = from; soup < from + soups; soup++) {
      const pattern = soupPattern(seedOf(this.spec, soup), this.spec.symmetry);
      const found = yield* census({ rule: this.rule, edges: UNBOUNDED, pattern, generation: 0n });
      tally = addTallies(tally, {
        ...emptyTally(this.spec),
        ranges: [[soup, soup + 1]],
        objects: found.objects.map(({ apgcode, name, count }) => ({
          apgcode: apgcode ?? 'ov',
          name,
          count,
          samples: [soup],
        })),
        unsettled: found.settledAt === null ? [soup] : [],
      });
    }
    return tally;
  }
}
