import type { Engine } from '../engines/engine';
import { families } from '../families/loader';
import { contains, type Point } from '../patterns/geometry';
import { boardRect, resolveCell } from '../rules/edges';
import { countBits } from '../common/integers';
import { explainCell } from '../rules/explain';
import { NEIGHBOUR_BITS, neighbourOffsets, type LifeLikeRule, type Offset } from '../rules/rule';
import type { RuleAndEdges } from '../rules/rule-and-edges';
import { liveBlock, type Surroundings } from '../rules/transition';
import { stateName } from '../view/words';
import type { Inspection } from './frame';

/** What the inspector says of a cell. */
export interface Account {
  readonly sentence: string;
  /** Null where the rule does not count. */
  readonly liveNeighbours: number | null;
  /** The cells to outline. */
  readonly neighbours: readonly Offset[];
}

export function inspect(
  engine: Engine,
  { rule, edges }: RuleAndEdges,
  cell: Point,
): Inspection | null {
  if (!contains(boardRect(edges), cell)) return null;
  const cellAt = (dx: number, dy: number): Point | null =>
    resolveCell(edges, cell.x + BigInt(dx), cell.y + BigInt(dy));
  const stateAt: Surroundings = (dx, dy) => {
    const other = cellAt(dx, dy);
    return other ? engine.stateAt(other.x, other.y) : 0;
  };
  const account =
    rule.kind === 'life-like'
      ? accountOf(rule, stateAt, Number(engine.generation & 1n))
      : families().accountOf(
          rule,
          rule.kind === 'ltl' ? families().blockAround(engine, edges, cell, rule.range) : stateAt,
        );
  const neighbours = account.neighbours.flatMap(({ dx, dy }) => cellAt(dx, dy) ?? []);
  return { ...account, cell, stateName: stateName(rule, stateAt(0, 0)), neighbours };
}

function accountOf(rule: LifeLikeRule, stateAt: Surroundings, parity: number): Account {
  const block = liveBlock(rule, stateAt);
  return {
    sentence: explainCell(rule, block, stateAt(0, 0), parity).sentence,
    liveNeighbours: countBits(block & NEIGHBOUR_BITS[rule.neighbourhood]),
    neighbours: neighbourOffsets(rule),
  };
}
