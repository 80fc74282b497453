import type { Task } from '../common/task';
import { NO_INFO } from '../patterns/universe';
import { boardRect, isFiniteBoard } from '../rules/edges';
import { packInSlices } from '../storage/packed';
import type { Extent, Queries } from './api';
import type { Work } from './command-queue';
import type { BoardDocument } from './document';
import { draftOf } from './draft';
import { onDemand } from './load-on-demand';
import type { Runner } from './runner';
import { selectedCells } from './selection';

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
  *pack({ live, identity, selection, edits, ageWatch, trailWatch, envelope }, ask) {
    const universe = yield* live.snapshotInSlices();
    const chosen = (ask.selection && selection) || null;
    const area = chosen && chosen.area;
    const saved = chosen
      ? { universe: { ...universe, pattern: selectedCells(universe, chosen) }, info: NO_INFO }
      : { universe, info: identity.info, ...ask.framing };
    const pattern = envelope?.cells();
    const history = {
      ages: ageWatch.ages,
      trails: trailWatch.ages,
      envelope:
        pattern && (yield* packInSlices({ universe: { ...universe, pattern }, info: NO_INFO })),
    };
    return { packed: yield* packInSlices(saved), area, edits, ...history };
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
    const { pathOf } = yield* onDemand();
    return { path: (yield* pathOf(document)) ?? undefined };
  },
  rules: ({ shelf }) => shelf.names(),
  summary({ live, notice }, _, { activity }) {
    const { generation, population, ruleAndEdges } = live;
    const rule = { name: ruleAndEdges.rule.name };
    return atOnce({ generation, population, rule, activity, notice });
  },
  extent: (document) => atOnce(extentOf(document)),
  populations: ({ chart }) => atOnce(chart.log.samples),
};

// eslint-disable-next-line require-yield -- a task of one slice
function* atOnce<Value>(value: Value): Task<Value> {
  return value;
}
