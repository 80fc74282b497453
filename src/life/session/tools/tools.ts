import type { Task } from '../../common/task';
import { LifeError } from '../../errors/life-error';
import { combineInSlices, inside, outside } from '../../patterns/operations';
import { boundsOf } from '../../patterns/pattern';
import { NO_INFO } from '../../patterns/universe';
import { UNBOUNDED } from '../../rules/edges';
import type { Commands } from '../api';
import type { Answer } from '../commands/handler';
import type { BoardDocument } from '../document';
import { Ghost } from '../ghost';
import { selectedCells } from '../selection';
import { runAlone, strideOf } from './alone';
import { selectObject } from './objects';
import { retime } from './retime';
import { tile } from './tile';

type ToolName = 'retime' | 'advance' | 'shrink' | 'select-object' | 'tile' | 'stamp';

export type Tools = {
  [Type in ToolName]: (document: BoardDocument, command: Commands[Type]) => Task<Answer>;
};

/** Neither side sees the other, and cells that are born across the border are dropped. */
function* advance(document: BoardDocument, { part }: Commands['advance']): Task<void> {
  const { live, selection } = document;
  if (!selection) return;
  const { area } = selection;
  const [moving, still] = part === 'inside' ? [inside, outside] : [outside, inside];
  const universe = yield* live.snapshotInSlices();
  const alone = { ...universe, pattern: moving(universe.pattern, area) };
  if (!alone.pattern.root) throw new LifeError('no-cells', { verb: 'advance' });
  const advanced = moving(yield* runAlone(live, alone, strideOf(universe.rule)), area);
  yield;
  const pattern = yield* combineInSlices(still(universe.pattern, area), advanced, 'add');
  yield;
  document.edit({ pattern }, { area });
}

function* shrink(document: BoardDocument): Task<void> {
  const { live, selection } = document;
  if (!selection) return;
  const area = boundsOf(selectedCells(yield* live.snapshotInSlices(), selection));
  if (!area) throw new LifeError('no-cells', { verb: 'shrink the selection to' });
  document.selection = { area, lifted: selection.lifted && { ...selection.lifted, area } };
}

function* stamp(document: BoardDocument): Task<void> {
  const { live, selection } = document;
  if (!selection) return;
  const universe = yield* live.snapshotInSlices();
  const pattern = selectedCells(universe, selection);
  if (!pattern.root) throw new LifeError('no-cells', { verb: 'stamp' });
  document.ghost = new Ghost({ ...universe, edges: UNBOUNDED, pattern }, NO_INFO);
  document.selection = null;
}

export const TOOLS: Tools = { retime, advance, shrink, 'select-object': selectObject, tile, stamp };
