import { isAmong, reachAt } from './ltl';
import {
  BLOCK,
  HISTORY,
  isAlive,
  neighbourOffsets,
  nextState,
  storedTables,
  type HistoryRule,
  type LtlRule,
  type Rule,
  type TableRule,
} from './rule';

/** The state of the cell at some distance from the one in question. */
export type Surroundings = (dx: number, dy: number) => number;

/** A cell's next state, by the plain definition of each kind of rule. */
export type Transition = (stateAt: Surroundings) => number;

/** `parity` is 1 for the step from an odd generation. */
export function transitionOf(rule: Rule, parity = 0): Transition {
  if (rule.kind === 'table') return (stateAt) => nextByTable(rule, stateAt);
  if (rule.kind === 'ltl') return (stateAt) => nextByCount(rule, stateAt);
  const table = storedTables(rule.kind === 'history' ? rule.base : rule)[parity];
  return (stateAt) => {
    const result = table[liveBlock(rule, stateAt)];
    return rule.kind === 'history'
      ? nextWithMarks(rule, stateAt, result === 1)
      : nextState(stateAt(0, 0), result, rule.states);
  };
}

/** Under B0 a Life-like rule stores the cells that differ from the background, so it never does. */
export const fillsEmptySpace = (rule: Rule): boolean =>
  rule.kind === 'ltl' ? isAmong(rule.birth, 0) : transitionOf(rule)(() => 0) !== 0;

/** The index into a table of 512 results. */
export function liveBlock(rule: Rule, stateAt: Surroundings): number {
  let block = 0;
  for (const { dx, dy, bit } of BLOCK) if (isAlive(rule, stateAt(dx, dy))) block |= bit;
  return block;
}

export const touchesWall = (rule: HistoryRule, stateAt: Surroundings): boolean =>
  neighbourOffsets(rule).some(({ dx, dy }) => stateAt(dx, dy) === HISTORY.wall);

function nextWithMarks(rule: HistoryRule, stateAt: Surroundings, isAliveNext: boolean): number {
  const state = stateAt(0, 0);
  const isMarked = state >= HISTORY.markedAlive;
  if (state === HISTORY.wall) return state;
  if (!isAlive(rule, state)) return !isAliveNext ? state : isMarked ? HISTORY.markedAlive : 1;
  if (isAliveNext && !touchesWall(rule, stateAt)) return state;
  return isMarked ? HISTORY.markedDead : HISTORY.envelope;
}

/** The live cells in a neighbourhood, as the rule counts them. */
export function countInRange(rule: LtlRule, stateAt: Surroundings): number {
  let count = 0;
  for (let dy = -rule.range; dy <= rule.range; dy++) {
    const reach = reachAt(rule, dy);
    for (let dx = -reach; dx <= reach; dx++) {
      if ((dx || dy || rule.countsItself) && stateAt(dx, dy) === 1) count++;
    }
  }
  return count;
}

function nextByCount(rule: LtlRule, stateAt: Surroundings): number {
  const state = stateAt(0, 0);
  const isAliveNext = isAmong(state ? rule.survival : rule.birth, countInRange(rule, stateAt));
  return nextState(state, Number(isAliveNext), rule.states);
}

function nextByTable({ tree }: TableRule, stateAt: Surroundings): number {
  return tree.inputs.reduce((node, { dx, dy }) => tree.nodes[node + stateAt(dx, dy)], tree.root);
}
