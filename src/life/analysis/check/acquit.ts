import { formatCount } from '../../common/integers';
import type { Task } from '../../common/task';
import type { Assignment } from './assignment';
import { singleMistakes, thoseThatFit } from './diagnose';
import { boardOf, correctProgram, nextPrinted, reproduces, sameBoard } from './program';
import type { Reading } from './reading/reading';
import { findTellingBoard } from './telling-board';
import type { CheckEdges, PrintedBoard, Verdict } from './verdict';

const EDGE_WORDS: Record<CheckEdges, string> = {
  dead: 'with dead edges',
  wrap: 'with edges that wrap round',
};
/** How far beyond the printed window the plane is followed. */
const MAX_MARGIN = 32;

/** The verdict on a reading that follows the rule. Null for one that does not. */
export function* acquit(
  assignment: Assignment,
  { boards, notes }: Reading,
  isStrained: boolean,
): Task<Verdict | null> {
  const { rule, allowed } = assignment;
  const edges: CheckEdges[] = [];
  for (const kind of allowed) {
    if (yield* reproduces(correctProgram(rule, kind), boards)) edges.push(kind);
  }
  if (edges.length === 0 && !(yield* isWindowOnPlane(assignment, boards))) return null;
  const unseen = yield* thoseThatFit(singleMistakes(assignment, boards[0]), boards);
  const programs = [
    ...edges.map((kind) => correctProgram(rule, kind)),
    ...unseen.map(({ program }) => program),
  ];
  const which = boards.length === 2 ? 'both' : `all ${formatCount(boards.length)}`;
  const where = edges.map((kind) => EDGE_WORDS[kind]).join(' and ') || 'on a plane without edges';
  const likely = isStrained || unseen.length > 0;
  const caveat = isStrained
    ? ' The program is likely right, if the output was meant as it is read here.'
    : ' The program is likely right, but this output is too little to be sure.';
  return {
    correct: true,
    likely,
    summary: `Correct: ${which} boards follow ${rule.name}, ${where}.${likely ? caveat : ''}`,
    notes,
    edges,
    generation: null,
    cell: null,
    wrong: null,
    diagnosis: null,
    suspects: [],
    tellingBoard: unseen.length ? yield* findTellingBoard(programs, boards[0]) : null,
  };
}

/** A program that keeps a set of live cells has no edges, and cells come back from beyond its window. */
function* isWindowOnPlane(
  { rule, allowed }: Assignment,
  boards: readonly PrintedBoard[],
): Task<boolean> {
  if (allowed.length < 2) return false;
  const { width, height, cells } = boards[0];
  const margin = Math.min(boards.length, MAX_MARGIN);
  let plane = boardOf(width + 2 * margin, height + 2 * margin, (x, y) =>
    x >= margin && x < width + margin ? cells[(y - margin) * width + x - margin] : 0,
  );
  for (const board of boards.slice(1)) {
    const next = yield* nextPrinted(correctProgram(rule, 'dead'), plane);
    const shown = boardOf(
      width,
      height,
      (x, y) => next.cells[(y + margin) * next.width + x + margin],
    );
    if (!sameBoard(shown, board)) return false;
    plane = next;
  }
  return true;
}
