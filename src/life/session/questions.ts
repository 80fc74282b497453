import { inside } from '../patterns/operations';
import { NO_INFO } from '../patterns/universe';
import { boardRect, isFiniteBoard } from '../rules/edges';
import type { Questions } from './commands-api';
import { pack } from '../storage/packed';
import type { Workspace } from './workspace';

type Answers = {
  [Type in keyof Questions]: (
    space: Workspace,
    ask: Questions[Type]['ask'],
  ) => Questions[Type]['answer'];
};

/** How each question is answered. None changes anything. */
export const ANSWERS: Answers = {
  pack({ board, editor, timeline }, { area, camera, withOrigin }) {
    const universe = board.snapshot();
    if (area) {
      return pack({
        universe: { ...universe, pattern: inside(universe.pattern, area) },
        info: NO_INFO,
      });
    }
    const origin = withOrigin ? timeline.run.origin : undefined;
    return pack({ universe, info: editor.info, camera, origin });
  },

  extent({ board }, { ofCells }) {
    const { edges } = board.ruleAndEdges;
    const isBoard = !ofCells && isFiniteBoard(edges);
    const rect = isBoard ? boardRect(edges) : board.engine.bounds();
    return { rect, isBoard };
  },

  ages: ({ recorder }) => recorder.ages?.known ?? null,
  populations: ({ recorder }) => recorder.log.samples,
};
