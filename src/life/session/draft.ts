import { shortCount } from '../common/integers';
import type { Task } from '../common/task';
import { countedCells } from '../families/history/live-cells';
import { populationOf } from '../patterns/pattern';
import { thumbnailOf } from '../rendering/thumbnail';
import { packInSlices } from '../storage/packed';
import type { Framing } from '../view/camera';
import { describeBoard, plural } from '../view/words';
import type { Draft } from './api';
import { editAhead } from './timeline';
import type { UndoEntry } from './undo-stack';

export function* draftOf(
  { identity, universe, run }: Pick<UndoEntry, 'identity' | 'universe' | 'run'>,
  framing?: Framing,
): Task<Draft> {
  const { generation, pattern, rule, edges } = universe;
  const cells = plural(populationOf(countedCells(universe)), 'cell');
  const ahead = editAhead(run, generation);
  return {
    boardId: identity.id,
    edited: identity.edited,
    name: identity.info.name,
    summary: `Generation ${shortCount(generation)}, ${cells}, ${rule.name}, ${describeBoard(edges)}`,
    thumbnail: thumbnailOf(pattern),
    packed: yield* packInSlices({
      universe,
      info: identity.info,
      origin: run.origin,
      ahead,
      ...framing,
    }),
  };
}
