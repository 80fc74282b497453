import { LifeError } from '../errors/life-error';
import { isFiniteBoard, isUnbounded, makeEdges, parseEdges, UNBOUNDED, type Edges } from './edges';
import { parseRule } from './parse-rule';
import type { LtlRule, TableRule } from './rule';
import type { RuleAndEdges } from './rule-and-edges';
import { fillsEmptySpace } from './transition';

export { formatRulestring, sameRuleAndEdges, type RuleAndEdges } from './rule-and-edges';

/** Reads a rule with its optional edges, such as `B3/S23:T100,100`. */
export function parseRulestring(text: string, atHand?: readonly TableRule[]): RuleAndEdges {
  const [name, ...rest] = text.split(':');
  const rule = parseRule(name, atHand);
  const edges = rest.length > 0 ? parseEdges(rest.join(':')) : UNBOUNDED;
  const ruleAndEdges = { rule, edges: rule.kind === 'ltl' ? enlargedFor(rule, edges) : edges };
  checkEdges(ruleAndEdges);
  return ruleAndEdges;
}

/** Golly enlarges a side that is too short, and files rely on that. */
function enlargedFor({ range }: LtlRule, edges: Edges): Edges {
  if (isUnbounded(edges)) return edges;
  const [width, height] = [edges.width, edges.height].map((side) => Math.max(side, 2 * range));
  return makeEdges({ ...edges, width, height });
}

/** Refuses a rule that has no meaning on a board. */
export function checkEdges({ rule, edges }: RuleAndEdges): void {
  if (!isFiniteBoard(edges) && fillsEmptySpace(rule)) {
    throw new LifeError('rule-fills-space', { text: rule.name });
  }
  if (rule.kind !== 'ltl' || isUnbounded(edges)) return;
  const { kind, shiftX, shiftY, width, height } = edges;
  const isPlain = kind === 'dead' || (kind === 'torus' && !shiftX && !shiftY);
  if (!isPlain || !isFiniteBoard(edges)) throw new LifeError('ltl-edges');
  if (Math.min(width, height) < 2 * rule.range) {
    throw new LifeError('ltl-board-too-small', { range: rule.range });
  }
}
