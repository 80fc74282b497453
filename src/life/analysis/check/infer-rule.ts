import type { Task } from '../../common/task';
import { SUFFIXES } from '../../rules/life-like';
import type { LifeLikeRule } from '../../rules/rule';
import { otherRule } from './mistakes';
import { blockAt, caseOf, isVisited, type Boundary } from './program';
import type { PrintedBoard, Suspect } from './verdict';

/** The birth and survival counts that the boards show. Cases that never arise are taken as right. */
export function* inferRule(
  rule: LifeLikeRule,
  boundary: Boundary,
  boards: readonly PrintedBoard[],
): Task<{ table: Uint8Array; suspect: Suspect } | null> {
  const seen = new Map<number, number>();
  for (const [index, board] of boards.slice(0, -1).entries()) {
    for (let y = 0; y < board.height; y++) {
      for (let x = 0; x < board.width; x++) {
        if (!isVisited(board, x, y, boundary)) continue;
        const own = caseOf(rule, blockAt(board, x, y, boundary));
        const result = boards[index + 1].cells[y * board.width + x];
        if ((seen.get(own) ?? result) !== result) return null;
        seen.set(own, result);
      }
      yield;
    }
  }

  const table = rule.table.map((result, block) => seen.get(caseOf(rule, block)) ?? result);
  const casesWhere = (holds: (block: number) => boolean): number[] => {
    const blocks = [...table.keys()].filter(holds);
    return [...new Set(blocks.map((block) => caseOf(rule, block)))].sort((a, b) => a - b);
  };
  const alive = casesWhere((block) => table[block] === 1);
  const birth = alive.filter((own) => own < 10).join('');
  const survival = alive.flatMap((own) => (own < 10 ? [] : own - 10)).join('');
  const differences = casesWhere((block) => table[block] !== rule.table[block]).map((own) => {
    const fate = own < 10 ? ['stays dead', 'is born'] : ['dies', 'survives'];
    const neighbours = `${own % 10} live neighbour${own % 10 === 1 ? '' : 's'}`;
    return `a ${own < 10 ? 'dead' : 'live'} cell with ${neighbours} ${fate[seen.get(own) ?? 0]}`;
  });
  const name = `B${birth}/S${survival}${SUFFIXES[rule.neighbourhood]}`;
  return differences.length ? { table, suspect: otherRule(name, differences) } : null;
}
