import type { Task } from '../../../common/task';
import { SUFFIXES } from '../../../rules/life-like';
import type { LifeLikeRule } from '../../../rules/rule';
import type { Boundary } from '../boundary';
import { blockAt, caseOf, freshGenerations, reproduces } from '../program';
import type { PrintedBoard, Suspect } from '../verdict';
import type { Theory } from './theory';

/**
 * Any one wrong cell fits some rule, if its neighbour count happens not to come up again. So each
 * change to the rule needs this many wrong cells on average, to be named and to be sure.
 */
const CELLS_PER_CHANGE = { named: 3, sure: 8 };

const otherRule = (name: string, differences: readonly string[]): Suspect => ({
  diagnosis: 'other-rule',
  title: `It follows another rule, such as ${name}: ${differences.join('; ')}.`,
  advice:
    'Compare each condition on the neighbour count with the rule, for live cells and for dead cells. ' +
    'Look for < in place of <=, "and" in place of "or", and a branch that forgets to ask whether the cell is alive.',
});

/** The birth and survival counts that the boards show. Cases that never arise are taken as right. */
export function* inferRule(
  rule: LifeLikeRule,
  boundary: Boundary,
  boards: readonly PrintedBoard[],
  leastSupport = CELLS_PER_CHANGE.named,
): Task<{ theory: Theory; isSure: boolean } | null> {
  const seen = new Map<number, number>();
  let wrongCells = 0;
  for (const generation of freshGenerations(boards)) {
    const board = boards[generation - 1];
    for (let y = 0; y < board.height; y++) {
      for (let x = 0; x < board.width; x++) {
        if (boundary.visits?.(x, y, board.width, board.height) === false) continue;
        const block = blockAt(board, x, y, boundary);
        const own = caseOf(rule, block);
        const result = boards[generation].cells[y * board.width + x];
        if ((seen.get(own) ?? result) !== result) return null;
        seen.set(own, result);
        wrongCells += result ^ rule.table[block];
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
  const support = wrongCells / differences.length;
  const program = { table, boundary };
  if (!(support >= leastSupport) || !(yield* reproduces(program, boards))) return null;
  return {
    theory: { program, suspect: otherRule(name, differences), family: 'rule' },
    isSure: support >= CELLS_PER_CHANGE.sure,
  };
}
