import type { Task } from '../common/task';
import { countedCells } from '../families/history/live-cells';
import { combine } from '../patterns/operations';
import type { Pattern } from '../patterns/pattern';
import { NO_INFO, type Universe } from '../patterns/universe';
import { UNBOUNDED } from '../rules/edges';
import { parseRule } from '../rules/parse-rule';
import { packInSlices, unpack, type Packed } from '../storage/packed';

/** It has every state. The board's own rule may be a table, which is slow to read for each frame. */
const CARRIER_RULE = '//256';

/** Cells without their rule and edges, for another thread. */
export function packCells(pattern: Pattern): Task<Packed> {
  const universe = { rule: parseRule(CARRIER_RULE), edges: UNBOUNDED, generation: 0n, pattern };
  return packInSlices({ universe, info: NO_INFO });
}

export const unpackCells = (packed: Packed): Pattern => unpack(packed).universe.pattern;

/** Occupies the cells whose states differ. A History rule's marks count as dead. */
export const differingCells = (board: Universe, other: Pattern): Pattern =>
  combine(countedCells(board), other, 'differ');
