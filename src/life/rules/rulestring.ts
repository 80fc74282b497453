import { formatEdges, parseEdges, UNBOUNDED, type Edges } from './edges';
import { parseRule } from './parse-rule';
import type { Rule } from './rule';

/** All that decides the next generation, apart from the cells. */
export interface RuleAndEdges {
  readonly rule: Rule;
  readonly edges: Edges;
}

/** Reads a rule with its optional edges, such as `B3/S23:T100,100`. */
export function parseRulestring(text: string): RuleAndEdges {
  const colon = text.indexOf(':');
  if (colon < 0) return { rule: parseRule(text), edges: UNBOUNDED };
  return { rule: parseRule(text.slice(0, colon)), edges: parseEdges(text.slice(colon + 1)) };
}

export const formatRulestring = ({ rule, edges }: RuleAndEdges): string =>
  rule.name + formatEdges(edges);
