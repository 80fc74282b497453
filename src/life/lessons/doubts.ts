import { formatCount } from '../common/integers';
import { isFiniteBoard, UNBOUNDED } from '../rules/edges';
import { LIFE } from '../rules/life';
import { sameRuleAndEdges, type RuleAndEdges } from '../rules/rule-and-edges';
import { plural } from '../view/words';
import type { Build } from './lesson';

/** The numbers of cells that nothing of a kind has in Life, in any phase. */
const NONE_IN_LIFE: Record<Build['goal'], readonly number[]> = {
  'still-life': [1, 2, 3],
  oscillator: [1, 2, 4, 5],
  spaceship: [1, 2, 3, 4],
  'dies-out': [],
};

/** Why a build task seems impossible. Empty if nothing is known against it, which proves nothing. */
export function doubtAbout(
  { goal, cells = 0, period }: Build,
  { rule, edges }: RuleAndEdges,
): string {
  const room = edges.width * edges.height;
  if (isFiniteBoard(edges) && cells > room)
    return `Its board has room for only ${plural(room, 'cell')}, not ${formatCount(cells)}.`;
  if (!sameRuleAndEdges({ rule, edges: UNBOUNDED }, { rule: LIFE, edges: UNBOUNDED })) return '';
  if (NONE_IN_LIFE[goal].includes(cells))
    return `Life has no ${goal.replace('-', ' ')} of ${plural(cells, 'cell')}.`;
  return goal === 'spaceship' && period === 1 ? 'Life has no spaceship of period 1.' : '';
}
