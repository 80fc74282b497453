import { formatCount } from '../common/integers';
import type { Engine } from '../engines/engine';
import type { Point } from '../patterns/geometry';
import type { Edges } from '../rules/edges';
import { explainCell } from '../rules/explain';
import { reachAt } from '../rules/ltl';
import {
  HISTORY,
  isAlive,
  neighbourOffsets,
  type HistoryRule,
  type LtlRule,
  type Offset,
  type TableRule,
} from '../rules/rule';
import {
  countInRange,
  liveBlock,
  touchesWall,
  transitionOf,
  type Surroundings,
} from '../rules/transition';
import type { Account } from '../session/inspect';
import { plural, stateName } from '../view/words';

const COMPASS = ['NW', 'N', 'NE', 'W', '', 'E', 'SW', 'S', 'SE'];

/** What happens next to a cell, and why. */
export function accountOf(rule: HistoryRule | LtlRule | TableRule, stateAt: Surroundings): Account {
  const next = transitionOf(rule)(stateAt);
  if (rule.kind === 'history') return underHistory(rule, stateAt, next);
  return rule.kind === 'ltl' ? underLtl(rule, stateAt, next) : underTable(rule, stateAt, next);
}

/** A range of 500 has a million cells, which are far quicker to draw than to ask for. */
export function blockAround(
  engine: Engine,
  edges: Edges,
  { x, y }: Point,
  range: number,
): Surroundings {
  const side = 2 * range + 1;
  const states = new Uint8Array(side * side);
  const laps = edges.kind === 'torus' ? [-1, 0, 1] : [0];
  for (const across of laps) {
    for (const down of laps) {
      const corner = {
        x: x + BigInt(across * edges.width - range),
        y: y + BigInt(down * edges.height - range),
      };
      const part = new Uint8Array(states.length);
      engine.rasterise({ ...corner, shift: 0, width: side, height: side }, part);
      for (let at = 0; at < part.length; at++) states[at] |= part[at];
    }
  }
  return (dx, dy) => states[(range + dy) * side + range + dx];
}

function underHistory(rule: HistoryRule, stateAt: Surroundings, next: number): Account {
  const state = stateAt(0, 0);
  const plain = explainCell(rule.base, liveBlock(rule, stateAt), state % 2);
  let { sentence } = plain;
  if (state === HISTORY.wall) sentence = 'This is a wall, which never changes.';
  else if (isAlive(rule, state) && touchesWall(rule, stateAt))
    sentence = 'This live cell is beside a wall, so it dies.';
  if (next !== state && next > 1) sentence += ` It becomes "${stateName(rule, next)}".`;
  return { sentence, liveNeighbours: plain.neighbours, neighbours: neighbourOffsets(rule) };
}

function underLtl(rule: LtlRule, stateAt: Surroundings, next: number): Account {
  const state = stateAt(0, 0);
  const count = countInRange(rule, stateAt);
  const intervals = (state ? rule.survival : rule.birth).map((ends) =>
    [...new Set(ends)].map(formatCount).join(' to '),
  );
  const what = state ? 'survival' : 'birth';
  const needs =
    intervals.length > 0 ? `${what} needs ${intervals.join(', or ')}` : `this rule has no ${what}`;
  const outcome = state
    ? ['dies', 'survives', 'starts to die'][next]
    : ['stays dead', 'is born'][next];
  const itself = state && rule.countsItself ? ', itself included' : '';
  const sentence =
    state > 1
      ? `This cell is dying (state ${state}), so it ${next ? `moves on to state ${next}` : 'becomes dead'}, whatever its neighbours.`
      : `This ${state ? 'live' : 'dead'} cell has ${plural(count, 'live cell')} within range ${rule.range}${itself}, so it ${outcome}: ${needs}.`;
  return {
    sentence,
    liveNeighbours: count - Number(state === 1 && rule.countsItself),
    neighbours: rimOf(rule),
  };
}

/** The outermost cells of each row and each column. */
function rimOf(rule: LtlRule): Offset[] {
  return Array.from({ length: 2 * rule.range + 1 }, (_, at) => at - rule.range).flatMap((line) =>
    [-1, 1].flatMap((side) => [
      { dx: line, dy: side * reachAt(rule, line) },
      { dx: side * reachAt(rule, line), dy: line },
    ]),
  );
}

function underTable(rule: TableRule, stateAt: Surroundings, next: number): Account {
  const state = stateAt(0, 0);
  const named = (some: number): string =>
    rule.stateNames[some] ? `"${rule.stateNames[some]}"` : `in state ${some}`;
  const neighbours = rule.tree.inputs.filter(({ dx, dy }) => dx || dy);
  const around = neighbours
    .map(({ dx, dy }) => `${COMPASS[4 + 3 * dy + dx]} ${stateAt(dx, dy)}`)
    .join(', ');
  const outcome = next === state ? 'it does not change' : `it will be ${named(next)}`;
  const sentence = `This cell is ${named(state)}, and ${outcome}. Its neighbours by state number: ${around}.`;
  return { sentence, liveNeighbours: null, neighbours };
}
