import type { Task } from '../common/task';
import { randomSoup } from '../patterns/soup';
import type { Universe } from '../patterns/universe';
import { boardRect } from '../rules/edges';
import { parseRulestring } from '../rules/rulestring';
import type { SweepSpec, Trial } from './plan';

/** A trial's board at generation 0: what Random fill gives for its density and seed. */
export function* startOfTrial(spec: Pick<SweepSpec, 'rule'>, trial: Trial): Task<Universe> {
  const { rule, edges } = parseRulestring(spec.rule);
  const pattern = yield* randomSoup(boardRect(edges), trial.seed, trial.density);
  return { rule, edges, pattern, generation: 0n };
}
