import type { FunctionBody, Local } from '../../kernel/assembler';
import { i32, i32x4, shuffleLanes, v128, type Code } from '../../kernel/instructions';
import type { RuleLogic, StepLogic } from '../../kernel/rule-logic';
import { upTo } from '../../kernel/tile-tools';

// A plane of 32 × 32 cells is eight vectors. Vector y holds the rows y, y + 8, y + 16 and y + 24,
// so a cell's neighbours above and below are the same bit of the adjoining vectors.

function loadPlane(body: FunctionBody, leaves: readonly Code[], plane: number): Local[] {
  const vector = (value: Code): Local => body.local('v128', value);
  return [0, 16].flatMap((half) => {
    const [nw, ne, sw, se] = leaves.map((leaf) => vector(v128.load(leaf, 32 * plane + half)));
    return [0, 4].flatMap((first) => {
      const sideBySide = [0, 8, 1, 9, 2, 10, 3, 11].map((lane) => first + lane);
      const north = vector(shuffleLanes(nw, ne, sideBySide));
      const south = vector(shuffleLanes(sw, se, sideBySide));
      return [0, 1].map((row) => vector(shuffleLanes(north, south, [row, row + 2])));
    });
  });
}

/** The central 16 × 16 cells, as the two vectors of a leaf's plane. */
function centreOf(rows: readonly Code[]): Code[] {
  const middle = [5, 6, 9, 10];
  const words = rows.map((row) => v128.shuffle(row, row, [middle, middle, middle, middle].flat()));
  const [a, b, c, d] = [0, 2, 4, 6].map((y) => shuffleLanes(words[y], words[y + 1], [0, 4, 1, 5]));
  return [shuffleLanes(a, b, [0, 2]), shuffleLanes(c, d, [0, 2])];
}

/** One generation. The outermost cells turn out wrong, and the error moves one cell inwards each time. */
function emitGeneration(body: FunctionBody, step: StepLogic, cells: Local[][]): void {
  const rows = cells[0].map((_, y) => {
    const signals = step.signals(body, (plane) => body.local('v128', cells[plane][y]));
    const [west, east] = [i32x4.shl, i32x4.shr].map((move) =>
      signals.map((signal) => body.local('v128', move(signal, 1))),
    );
    return step.row(body, west, signals, east);
  });
  const rotated = (row: Code[], lanes: number[]): Code[] =>
    row.map((wire) => body.local('v128', shuffleLanes(wire, wire, lanes)));
  const padded = [rotated(rows[7], [3, 0, 1, 2]), ...rows, rotated(rows[0], [1, 2, 3, 0])];
  for (let top = 0; top < rows.length; top += 2) {
    const own = [top, top + 1].map((y) => (plane: number) => body.local('v128', cells[plane][y]));
    step
      .next(body, padded.slice(top, top + 4), own)
      .forEach((next, down) => cells.forEach((plane, at) => body.set(plane[top + down], next[at])));
  }
}

/**
 * Runs a square of four leaves for 0 to 8 generations, and gives the vectors of the central leaf.
 * `parity` is that of the first generation. Both it and `generations` are used up.
 */
export function emitBaseCase(
  body: FunctionBody,
  logic: RuleLogic,
  leaves: readonly Code[],
  generations: Local,
  parity: Local,
): Code[] {
  const cells = upTo(logic.planes).map((plane) => loadPlane(body, leaves, plane));
  const [even, odd = even] = logic.steps;
  const stepBy = (step: StepLogic) => (): void => emitGeneration(body, step, cells);
  body.when(generations, () =>
    body.repeat(() => {
      if (even === odd) {
        stepBy(even)();
      } else {
        body.when(parity, stepBy(odd), stepBy(even));
        body.set(parity, i32.eqz(parity));
      }
      body.set(generations, i32.sub(generations, 1));
      return generations;
    }),
  );
  return cells.flatMap(centreOf);
}
