import type { Task } from '../../common/task';
import { LifeError } from '../../errors/life-error';
import { intersection, spanning, type Point, type Rect } from '../../patterns/geometry';
import { combineInSlices, inside, mapStates, outside, solid } from '../../patterns/operations';
import { symmetricSoup } from '../../patterns/symmetric-soup';
import type { Universe } from '../../patterns/universe';
import { boardRect, formatEdges } from '../../rules/edges';
import { SHAPES } from '../../view/shapes';
import type { Commands, Outcome } from '../api';
import { Job } from '../command-queue';
import { moveCursor, takeOver } from '../cursor';
import type { BoardDocument } from '../document';
import { extentOf } from '../queries';
import {
  checkArea,
  nudged,
  selectedCells,
  transformed,
  unselectedCells,
  type Moved,
  type Selection,
} from '../selection';
import { symmetryWarnings } from '../symmetry';
import { placeGhost } from './clipboard';
import type { Answer, Context, Handlers } from './handler';
import { TOOLS } from './tools';

/** The page numbers its strokes from 1, and a key's stroke never continues another. */
const KEY_STROKE = NaN;

const boardOf = ({ live }: BoardDocument): Rect => boardRect(live.ruleAndEdges.edges);

function select(document: BoardDocument, wanted: Rect | null): void {
  const area = wanted && intersection(wanted, boardOf(document));
  document.selection = area && { area };
}

/** The part of the selection that is on the board, if it is not too large. */
function fillable(document: BoardDocument, area: Rect, verb: string): Rect {
  checkArea(area, verb);
  const part = intersection(area, boardOf(document));
  if (!part) throw new LifeError('selection-off-board');
  return part;
}

/** Under History, what each state becomes when its cell is born or dies. A wall stays. */
const OPPOSITE_STATES = [1, 2, 1, 4, 3, 4, 6];

function* invert(document: BoardDocument): Task<void> {
  const area = document.selection?.area;
  if (!area) return;
  const { pattern: cells, rule } = document.live.snapshot();
  let pattern = yield* combineInSlices(cells, solid(fillable(document, area, 'invert')), 'toggle');
  if (rule.kind === 'history') {
    const opposites = mapStates(inside(cells, area), (state) => OPPOSITE_STATES[state]);
    pattern = yield* combineInSlices(pattern, opposites, 'add');
  }
  document.edit({ pattern }, { area });
}

function move(
  document: BoardDocument,
  moved: (universe: Universe, selection: Selection) => Task<Moved>,
  answer?: Outcome,
): Job<Answer> {
  return new Job('Moving the selection', function* (): Task<Answer> {
    if (!document.selection) return undefined;
    const { pattern, selection } = yield* moved(document.live.snapshot(), document.selection);
    document.edit({ pattern }, selection);
    return answer;
  });
}

const nudge = (document: BoardDocument, by: Point): Job<Answer> =>
  move(document, (universe, selection) => nudged(universe, selection, by));

function travel({ document, runner }: Context, type: 'undo' | 'redo'): Job<Answer> {
  return new Job('Filling at random', function* (): Task<Answer> {
    const { identity, ghost, edits } = document;
    const edges = formatEdges(document.live.ruleAndEdges.edges);
    if (type === 'undo') yield* document.undo();
    else document.redo();
    document.ghost = ghost;
    if (document.edits !== edits) runner.halt();
    const reshaped = formatEdges(document.live.ruleAndEdges.edges) !== edges;
    return { replaced: reshaped || document.identity.info !== identity.info };
  });
}

/** The corner of a selection across from the cursor, or the cursor if it is not in a corner. */
function oppositeCorner({ selection, cursor }: BoardDocument): Point {
  const across = (at: bigint, first: bigint, cells: bigint): bigint | null =>
    at === first ? first + cells - 1n : at === first + cells - 1n ? first : null;
  const x = selection && across(cursor.x, selection.area.x, selection.area.width);
  const y = selection && across(cursor.y, selection.area.y, selection.area.height);
  return x === null || y === null ? cursor : { x, y };
}

function arrow(
  { document }: Context,
  { by, selecting, pans, handover }: Commands['arrow'],
): Answer | Job<Answer> {
  takeOver(document, handover);
  if (!selecting && !document.ghost) {
    if (document.selection) return nudge(document, by);
    if (pans) return { unused: true };
  }
  const corner = oppositeCorner(document);
  moveCursor(document, { x: document.cursor.x + by.x, y: document.cursor.y + by.y });
  if (selecting && !document.ghost) select(document, spanning(corner, document.cursor));
  return { cursor: document.cursor };
}

function enter(context: Context, command: Commands['enter']): Outcome | Job<Outcome> {
  const { draws, state, mode, again, handover } = command;
  const { document } = context;
  takeOver(document, handover);
  const { cursor } = document;
  if (document.ghost) return placeGhost(context, { at: cursor, mode, again });
  if (draws === 'nothing') return { cursor, unused: true };
  if (draws === 'pick') return { cursor, picked: document.live.engine.stateAt(cursor.x, cursor.y) };
  if (draws === 'line' || draws === 'rectangle') {
    // Shift and the arrows have marked out where the shape goes.
    const cells = SHAPES[draws](oppositeCorner(document), cursor);
    if (!cells) throw new LifeError('line-too-long');
    document.draw(KEY_STROKE, cells, 1, state);
    document.selection = null;
  } else {
    document.draw(KEY_STROKE, [cursor], draws, state);
  }
  return { cursor };
}

export const EDITING = {
  draw: ({ document }, { stroke, cells, ink, state }) => document.draw(stroke, cells, ink, state),
  'cancel-stroke': ({ document }, { stroke }) => document.cancelStroke(stroke),
  pick: ({ document }, { cell }) => ({ picked: document.live.engine.stateAt(cell.x, cell.y) }),
  undo: (context) => travel(context, 'undo'),
  redo: (context) => travel(context, 'redo'),

  select: ({ document }, { area }) => select(document, area),
  'select-all'({ document }) {
    const { board, cells } = extentOf(document);
    select(document, board ?? cells);
  },
  erase: ({ document }) => document.keepOnly(unselectedCells),
  crop: ({ document }) => document.keepOnly(selectedCells),
  invert: ({ document }) => new Job('Inverting', () => invert(document)),
  fill({ document }, { seed, density, symmetry }) {
    function* fill(): Task<void> {
      const area = document.selection?.area;
      if (!area) return;
      const part = fillable(document, area, 'fill');
      const soup = inside(yield* symmetricSoup(part, seed, density, symmetry), part);
      const rest = outside(document.live.snapshot().pattern, area);
      document.edit({ pattern: yield* combineInSlices(rest, soup, 'add') }, { area });
    }
    return new Job('Filling at random', fill, 'fill');
  },
  nudge: ({ document }, { by }) => nudge(document, by),
  transform({ document }, { transform }) {
    const { ghost, live } = document;
    const outcome = { warnings: symmetryWarnings(live.ruleAndEdges.rule, transform) };
    if (!ghost) return move(document, (...what) => transformed(...what, transform), outcome);
    ghost.transform(transform, live.ruleAndEdges);
    return outcome;
  },
  dismiss({ document }) {
    const unused = !document.ghost && !document.selection;
    if (document.ghost) document.ghost = null;
    else document.selection = null;
    return { unused };
  },
  arrow,
  enter,
  ...TOOLS,
} satisfies Partial<Handlers>;
