import type { Task } from '../../common/task';
import { LifeError } from '../../errors/life-error';
import { isUnbounded } from '../../rules/edges';
import type { LifeLikeRule } from '../../rules/rule';
import { parseRulestring, type RuleAndEdges } from '../../rules/rulestring';
import { readStart, type Start } from './start';
import type { CheckEdges, CheckOptions } from './verdict';

/** What a correct program does. */
export interface Assignment {
  readonly rule: LifeLikeRule;
  readonly allowed: readonly CheckEdges[];
  readonly start?: Start;
  readonly generations?: number;
}

/** Refuses options that cannot be checked, so that this shows once and not for every student. */
export function* assignmentOf(options: CheckOptions): Task<Assignment> {
  const { edges, generations } = options;
  const start = options.start === undefined ? undefined : yield* readStart(options.start);
  // The options come before what the start's file says.
  const fromStart =
    start?.rulestring && (edges ? start.rulestring.split(':')[0] : start.rulestring);
  const written = options.rule ?? fromStart ?? 'B3/S23';
  const ruleAndEdges = parseRulestring(written);
  const rule = ruleAndEdges.rule.kind === 'history' ? ruleAndEdges.rule.base : ruleAndEdges.rule;
  if (rule.kind !== 'life-like' || rule.states > 2)
    throw new LifeError('check-multistate', { text: written });
  return { rule, allowed: allowedEdges(ruleAndEdges, written, edges), start, generations };
}

function allowedEdges({ edges }: RuleAndEdges, text: string, asked?: CheckEdges): CheckEdges[] {
  if (isUnbounded(edges)) return asked ? [asked] : ['dead', 'wrap'];
  if ((edges.kind !== 'dead' && edges.kind !== 'torus') || edges.shiftX || edges.shiftY) {
    throw new LifeError('check-edges-unsupported', { text });
  }
  const named = edges.kind === 'dead' ? 'dead' : 'wrap';
  if (asked && asked !== named) throw new LifeError('check-edges-conflict', { text, edges: named });
  return [named];
}
