import { inside } from '../patterns/operations';
import { NO_INFO } from '../patterns/universe';
import { boardRect, isFiniteBoard } from '../rules/edges';
import { pack } from '../storage/packed';
import type { Extent, Queries } from './api';
import type { BoardDocument } from './document';
import { draftOf } from './draft';
import type { Runner } from './runner';

type Answers = {
  [Type in keyof Queries]: (
    document: BoardDocument,
    ask: Queries[Type]['ask'],
    runner: Runner,
  ) => Queries[Type]['answer'];
};

export function extentOf({ live }: BoardDocument): Extent {
  const { edges } = live.ruleAndEdges;
  return { board: isFiniteBoard(edges) ? boardRect(edges) : null, cells: live.engine.bounds() };
}

/** How each query is answered. None changes anything. */
export const ANSWERS: Answers = {
  pack({ live, identity, selection, edits, ageWatch }, ask) {
    const universe = live.snapshot();
    const area = (ask.selection && selection?.area) || null;
    const saved = area
      ? { universe: { ...universe, pattern: inside(universe.pattern, area) }, info: NO_INFO }
      : { universe, info: identity.info, ...ask.framing };
    return { packed: pack(saved), area, edits, ages: ageWatch.ages };
  },
  draft({ live, identity, timeline }, { boardId, framing }, { motion }) {
    const board = { identity, universe: live.snapshot(), run: timeline.run };
    const draft = draftOf(board, boardId === identity.id ? framing : undefined);
    return { draft, running: motion !== null };
  },
  extent: extentOf,
  populations: ({ chart }) => chart.log.samples,
};
