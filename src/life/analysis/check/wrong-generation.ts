import type { Task } from '../../common/task';
import { explainBlock } from '../../rules/explain';
import type { Assignment } from './assignment';
import { allSides } from './boundary';
import { blockAt, boardsReproduced, correctProgram, nextPrinted } from './program';
import type { Reading } from './reading/reading';
import type { PrintedBoard, CheckEdges, WrongGeneration } from './verdict';

interface Departure {
  readonly edges: CheckEdges;
  readonly generation: number;
  readonly right: PrintedBoard;
  readonly wrong: number[];
}

/** Where the output goes wrong, under the edges that fit it best. `likely` are those of a suspect. */
export function* firstWrongGeneration(
  { rule, allowed }: Assignment,
  { boards, lines }: Reading,
  likely?: CheckEdges,
): Task<WrongGeneration> {
  const departures: Departure[] = [];
  for (const edges of allowed) {
    const program = correctProgram(rule, edges);
    const generation = yield* boardsReproduced(program, boards);
    const right = yield* nextPrinted(program, boards[generation - 1]);
    const wrong = [...right.cells.keys()].filter(
      (at) => right.cells[at] !== boards[generation].cells[at],
    );
    departures.push({ edges, generation, right, wrong });
  }
  const [{ edges, generation, right, wrong }, other] = departures.sort(
    (a, b) =>
      b.generation - a.generation ||
      Number(b.edges === likely) - Number(a.edges === likely) ||
      a.wrong.length - b.wrong.length,
  );
  // While the edges are in doubt, a cell that is wrong either way makes the better example.
  const doubtful = edges !== likely && other?.generation === generation;
  const example =
    wrong.find((at) => !doubtful || other.right.cells[at] === right.cells[at]) ?? wrong[0];

  const previous = boards[generation - 1];
  const printed = boards[generation];
  const positionOf = (at: number): { x: number; y: number } => ({
    x: at % right.width,
    y: Math.floor(at / right.width),
  });
  const cell = positionOf(example);
  const { sentence } = explainBlock(rule, blockAt(previous, cell.x, cell.y, allSides(edges)));
  return {
    generation,
    line: lines[generation],
    edges,
    previous,
    printed,
    right,
    wrongCells: wrong.map(positionOf),
    cell,
    sentence: `${sentence} The program printed it ${printed.cells[example] ? 'alive' : 'dead'}.`,
  };
}
