import { families } from '../../families/loader';
import { planesFor } from '../../patterns/tile';
import { threadLocal, type Assembler, type Call } from '../../kernel/assembler';
import { RecentCache } from '../../kernel/cache';
import { i32, select } from '../../kernel/instructions';
import { logicOf, type NearRule, type RuleLogic } from '../../kernel/rule-logic';
import { RuleProgram } from '../../kernel/rule-program';
import type { RangeKernel } from '../../threads/rounds';
import { emitBaseCase } from './emit-base-case';
import { JumpEmitter } from './emit-jump';
import { StoreEmitter } from './emit-store';
import { KIND, LEAF_LEVEL, REGISTER, SCRATCH_LEAF, type LeafShape } from './layout';

/** HashLife's hot paths, compiled for one rule. Those that make nodes trust that there is room. */
export interface Machine extends RangeKernel {
  /** The branch with these quarters. */
  join(northWest: number, northEast: number, southWest: number, southEast: number): number;
  /** The square with the cells of the scratch leaf. */
  leaf(): number;
  /** Under a rule table, puts the cells of a square of `LEAF_LEVEL` into the scratch leaf. */
  unpack?(square: number): void;
  /** Works on the jump that the stack holds, and returns 1 once it is done. */
  jump(exponent: number, parity: number, effort: number): number;
  /** Of the nodes from `from` up to `to`, tables those of a kind in `keep`, and frees the rest. */
  sweep(from: number, to: number, keep: number): void;
  clear(from: number, to: number): void;
}

/** In place of a jump's exponent, `stepRange` takes one of these and two addresses. */
export const JOB = { clear: -2, enter: -1 } as const;

/** A look-up for each cell costs far more than a circuit does, so a table remembers smaller squares. */
export const leafShapeOf = (rule: NearRule): LeafShape =>
  rule.kind === 'table'
    ? { level: 2, vectors: 1 }
    : { level: LEAF_LEVEL, vectors: 2 * planesFor(rule.states - 1) };

/** Defines `leaf` and `evolve`, and returns the call to that. */
function defineBitLeaves(assembler: Assembler, store: StoreEmitter, logic: RuleLogic): Call {
  assembler.define('leaf', 0, (body) => store.leaf(body, store.vectorsOf(SCRATCH_LEAF)));
  return assembler.define('evolve', 6, (body, nw, ne, sw, se, generations, parity) =>
    store.leaf(body, emitBaseCase(body, logic, [nw, ne, sw, se], generations, parity)),
  );
}

function defineMachine(assembler: Assembler, rule: NearRule, logic: RuleLogic): void {
  const shape = leafShapeOf(rule);
  const store = new StoreEmitter(shape);
  const { join, joinAll, sweep, clear } = store.define(assembler);
  const evolve =
    rule.kind === 'table'
      ? families().defineByteLeaves(assembler, store, join, rule)
      : defineBitLeaves(assembler, store, logic);
  const jump = assembler.define('jump', 3, (body, exponent, parity, effort) =>
    new JumpEmitter(
      body,
      { joinAll, evolve, leafLevel: shape.level },
      exponent,
      parity,
      effort,
    ).run(),
  );
  // The units of a round are the two walkers.
  assembler.define('stepRange', 5, (body, walker, end, a, b, c) => {
    const done = body.local('i32');
    body.times(i32.sub(end, walker), () => {
      body.emit(threadLocal.set(i32.mul(walker, i32.load(REGISTER.secondWalker))));
      // Both halves are whole nodes and whole cache lines.
      const middle = i32.add(b, i32.and(i32.shr(i32.sub(c, b), 1), -256));
      const [from, to] = [select(walker, middle, b), select(walker, c, middle)].map((at) =>
        body.local('i32', at),
      );
      body.when(i32.eq(a, JOB.clear), () => body.emit(clear(from, to)));
      body.when(i32.and(i32.eq(a, JOB.enter), i32.ne(from, to)), () =>
        body.emit(sweep(from, to, KIND.branch | KIND.leaf)),
      );
      body.when(i32.lt(a, JOB.clear), () => body.increase(done, jump(a, b, c)));
      body.increase(walker, 1);
    });
    body.emit(threadLocal.set(0));
    return done;
  });
}

const programs = new RecentCache<RuleProgram>();

/** The code of a `Machine`. */
export function hashLifeProgram(rule: NearRule): RuleProgram {
  return programs.get(rule.id, () => {
    const logic = logicOf(rule);
    return new RuleProgram(logic, (assembler) => defineMachine(assembler, rule, logic));
  });
}
