import type { Task } from '../common/task';
import { inside } from '../patterns/operations';
import { NO_INFO } from '../patterns/universe';
import { boardRect, isFiniteBoard } from '../rules/edges';
import { packInSlices } from '../storage/packed';
import type { Extent, Queries } from './api';
import { loaded, type Work } from './command-queue';
import type { BoardDocument } from './document';
import { draftOf } from './draft';
import type { Runner } from './runner';

type Answers = {
  [Type in keyof Queries]: (
    document: BoardDocument,
    ask: Queries[Type]['ask'],
    runner: Runner,
  ) => Work<Queries[Type]['answer']>;
};

export function extentOf({ live }: BoardDocument): Extent {
  const { edges } = live.ruleAndEdges;
  return { board: isFiniteBoard(edges) ? boardRect(edges) : null, cells: live.engine.bounds() };
}

/** How each query is answered. None changes anything. */
export const ANSWERS: Answers = {
  *pack({ live, identity, selection, edits, ageWatch }, ask) {
    const universe = yield* live.snapshotInSlices();
    const area = (ask.selection && selection?.area) || null;
    const saved = area
      ? { universe: { ...universe, pattern: inside(universe.pattern, area) }, info: NO_INFO }
      : { universe, info: identity.info, ...ask.framing };
    return { packed: yield* packInSlices(saved), area, edits, ages: ageWatch.ages };
  },
  // Commands go on meanwhile. A board that they leave is handed over then, in a later state.
  *draft(document, { boardId, framing }, runner) {
    for (;;) {
      const universe = yield* document.live.snapshotInSlices();
      const { identity, timeline } = document;
      const board = { identity, universe, run: timeline.run };
      const draft = yield* draftOf(board, boardId === identity.id ? framing : undefined);
      if (identity === document.identity) return { draft, running: runner.motion !== null };
    }
  },
  *path(document) {
    const { pathOf } = yield* loaded(import('./tools/tools'));
    return { path: (yield* pathOf(document)) ?? undefined };
  },
  rules: ({ shelf }) => shelf.names(),
  extent: (document) => atOnce(extentOf(document)),
  populations: ({ chart }) => atOnce(chart.log.samples),
};

// eslint-disable-next-line require-yield -- a task of one slice
function* atOnce<Value>(value: Value): Task<Value> {
  return value;
}
