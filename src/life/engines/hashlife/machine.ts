import type { Assembler } from '../../kernel/assembler';
import { RecentCache } from '../../kernel/cache';
import { logicOf, type NearRule, type RuleLogic } from '../../kernel/rule-logic';
import { RuleProgram } from '../../kernel/rule-program';
import { emitBaseCase } from './emit-base-case';
import { JumpEmitter } from './emit-jump';
import { StoreEmitter } from './emit-store';

/** HashLife's hot paths, compiled for one rule. Those that make nodes trust that there is room. */
export interface Machine {
  /** The branch with these quarters. */
  join(northWest: number, northEast: number, southWest: number, southEast: number): number;
  /** The leaf with the cells of the scratch leaf. */
  leaf(): number;
  /** Works on the jump that the stack holds, and returns 1 once it is done. */
  jump(exponent: number, parity: number, effort: number): number;
  /** Of the nodes from `from` up to `to`, tables those of a kind in `keep`, and frees the rest. */
  sweep(from: number, to: number, keep: number): void;
}

function defineMachine(assembler: Assembler, logic: RuleLogic): void {
  const store = new StoreEmitter(logic.planes);
  const joinAll = store.define(assembler);
  const evolve = assembler.define('evolve', 6, (body, nw, ne, sw, se, generations, parity) =>
    store.leaf(body, emitBaseCase(body, logic, [nw, ne, sw, se], generations, parity)),
  );
  assembler.define('jump', 3, (body, exponent, parity, effort) =>
    new JumpEmitter(body, { joinAll, evolve }, exponent, parity, effort).run(),
  );
}

const programs = new RecentCache<RuleProgram>();

/** The code of a `Machine`. */
export function hashLifeProgram(rule: NearRule): RuleProgram {
  return programs.get(rule.id, () => {
    const logic = logicOf(rule);
    return new RuleProgram(logic, (assembler) => defineMachine(assembler, logic));
  });
}
