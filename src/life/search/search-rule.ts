import { hasApgcodes } from '../analysis/objects/apgcode';
import { LifeError } from '../errors/life-error';
import { parseBuiltInRule } from '../rules/built-in-rule';
import { isUnbounded } from '../rules/edges';
import type { LifeLikeRule } from '../rules/rule';

/** The rule that soups are run under. Refuses one that has edges, or no apgcodes. */
export function searchRuleOf(text: string): LifeLikeRule {
  const { rule: given, edges } = parseBuiltInRule(text);
  // History's marks change nothing in a soup.
  const rule = given.kind === 'history' ? given.base : given;
  if (rule.kind !== 'life-like' || !hasApgcodes(rule)) {
    throw new LifeError('search-needs-apgcodes', { text });
  }
  if (!isUnbounded(edges)) throw new LifeError('search-needs-plane', { text });
  return rule;
}
