import { finish } from '../../common/task';
import { centredOn, ORIGIN } from '../../patterns/geometry';
import type { Pattern } from '../../patterns/pattern';
import { xorshiftSoup } from '../../patterns/soup';
import { parseRulestring, type RuleAndEdges } from '../../rules/rulestring';
import type { Engine } from '../engine';

export const GLIDER = ['.x.', '..x', 'xxx'];
export const R_PENTOMINO = ['.xx', 'xx.', '.x.'];

/** The benchmark's soup(side). */
export function soup(side: number): Pattern {
  const square = centredOn(ORIGIN, { width: BigInt(side), height: BigInt(side) });
  return finish(xorshiftSoup(square, 12345, (value) => value % 3 === 0));
}

export function started<Kind extends Engine>(
  make: new (ruleAndEdges: RuleAndEdges, maxBytes: number) => Kind,
  pattern: Pattern,
  { ruleAndEdges = 'B3/S23', maxBytes = 2 ** 30, generation = 0n } = {},
): Kind {
  const engine = new make(parseRulestring(ruleAndEdges), maxBytes);
  engine.restore(pattern, generation);
  return engine;
}
