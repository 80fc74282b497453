import { mod } from '../../common/integers';
import type { Task } from '../../common/task';
import { LifeError } from '../../errors/life-error';
import { encloses } from '../../patterns/geometry';
import { combine, mapStates } from '../../patterns/operations';
import { boundsOf, translate, type Pattern } from '../../patterns/pattern';
import type { Universe } from '../../patterns/universe';
import { UNBOUNDED } from '../../rules/edges';
import { HISTORY } from '../../rules/rule';
import type { Commands } from '../api';
import type { BoardDocument } from '../document';
import type { LiveUniverse } from '../live-universe';
import { lift, selectedCells, setDown, type Timing } from '../selection';
import { checkSize, cycleOf, runAlone, strideOf, withoutMarks } from './alone';

/** Only what repeats has a past that is known. */
function* rewound(live: LiveUniverse, cells: Universe, generations: bigint): Task<Pattern> {
  const cycle = yield* cycleOf(live, cells);
  if (!cycle) throw new LifeError('no-earlier-phase');
  const phase = mod(generations, cycle.period);
  const periods = (generations - phase) / cycle.period;
  const pattern = yield* runAlone(live, { ...cells, edges: UNBOUNDED }, phase);
  return translate(pattern, periods * cycle.dx, periods * cycle.dy);
}

/** The marks stay and no trail is left. An object that is marked all over keeps its colour. */
function withMarksOf(first: Pattern, liveCells: Pattern): Pattern {
  const states = new Set<number>();
  const marks = mapStates(first, (state) => {
    if (state % 2 === 0) return state;
    states.add(state);
    return 0;
  });
  const colour = [HISTORY.markedAlive, HISTORY.start].find((state) => states.has(state));
  const cells = colour && states.size === 1 ? mapStates(liveCells, () => colour) : liveCells;
  return combine(marks, cells, 'add');
}

/** Each phase is worked out from the first, so that going on and back loses nothing. */
function* cellsAt(live: LiveUniverse, board: Universe, timing: Timing): Task<Pattern> {
  const { first, generations } = timing;
  if (generations === 0n) return first;
  checkSize(first);
  const cells = withoutMarks({ ...board, pattern: first });
  if (!cells.pattern.root) throw new LifeError('no-cells', { verb: 'step' });
  const pattern = yield* (generations > 0n ? runAlone : rewound)(live, cells, generations);
  yield;
  return board.rule.kind === 'history' ? withMarksOf(first, pattern) : pattern;
}

export function* retime(document: BoardDocument, { by }: Commands['retime']): Task<void> {
  const { live, ghost, selection } = document;
  const { rule } = live.ruleAndEdges;
  const stepped = ({ first, generations }: Timing): Timing => ({
    first,
    generations: generations + BigInt(by) * strideOf(rule),
  });
  if (ghost) {
    ghost.checkStates({ rule });
    const timing = stepped(ghost.timing);
    const { generation } = live;
    const plane = { rule, edges: UNBOUNDED, generation, pattern: ghost.cells };
    ghost.cells = yield* cellsAt(live, plane, timing);
    ghost.timing = timing;
  } else if (selection) {
    const universe = yield* live.snapshotInSlices();
    checkSize(selectedCells(universe, selection));
    const lifted = lift(universe, selection);
    const timing = stepped(lifted.timing ?? { first: lifted.cells, generations: 0n });
    const cells = yield* cellsAt(live, universe, timing);
    const bounds = boundsOf(cells);
    const area = bounds && !encloses(lifted.area, bounds) ? bounds : lifted.area;
    const moved = yield* setDown(universe, { ...lifted, area, cells, timing });
    yield;
    document.edit({ pattern: moved.pattern }, moved.selection);
  }
}
