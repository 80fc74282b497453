import { formatEdges, type Edges } from './edges';
import type { Rule, RuleOutline } from './rule';

/** All that decides the next generation, apart from the cells. */
export interface RuleAndEdges<Kind extends RuleOutline = Rule> {
  readonly rule: Kind;
  readonly edges: Edges;
}

export const formatRulestring = ({ rule, edges }: RuleAndEdges<RuleOutline>): string =>
  rule.name + formatEdges(edges);

export const sameRuleAndEdges = (
  a: RuleAndEdges<RuleOutline>,
  b: RuleAndEdges<RuleOutline>,
): boolean => a.rule.id === b.rule.id && formatEdges(a.edges) === formatEdges(b.edges);
