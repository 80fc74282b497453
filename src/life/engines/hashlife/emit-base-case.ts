import type { FunctionBody, Local } from '../../kernel/assembler';
import { emitLive, emitNextStates, emitRow, emitTableTwice } from '../../kernel/emit-rule';
import { i32, i32x4, shuffleLanes, v128, type Code } from '../../kernel/instructions';
import { mapRow, type Row } from '../../kernel/logic';
import { planesFor } from '../../patterns/tile';
import { storedTables, type Rule } from '../../rules/rule';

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
function emitGeneration(body: FunctionBody, rule: Rule, table: Uint8Array, cells: Local[][]): void {
  const planesAt = (y: number): Code[] => cells.map((plane) => plane[y]);
  const rows = cells[0].map((_, y) => {
    const live = emitLive(body, planesAt(y));
    const [west, east] = [i32x4.shl, i32x4.shr].map((move) => body.local('v128', move(live, 1)));
    return emitRow(body, west, live, east);
  });
  const rotated = (row: Row<Code>, lanes: number[]): Row<Code> =>
    mapRow(row, (wire) => body.local('v128', shuffleLanes(wire, wire, lanes)));
  const padded = [rotated(rows[7], [3, 0, 1, 2]), ...rows, rotated(rows[0], [1, 2, 3, 0])];
  for (let top = 0; top < rows.length; top += 2) {
    const [above, upper, lower, below] = padded.slice(top);
    emitTableTwice(body, table, [above, upper, lower, below]).forEach((result, down) => {
      const next = emitNextStates(body, rule.states, planesAt(top + down), result);
      cells.forEach((plane, at) => body.set(plane[top + down], next[at]));
    });
  }
}

/**
 * Runs a square of four leaves for 0 to 8 generations, and gives the vectors of the central leaf.
 * `parity` is that of the first generation. Both it and `generations` are used up.
 */
export function emitBaseCase(
  body: FunctionBody,
  rule: Rule,
  leaves: readonly Code[],
  generations: Local,
  parity: Local,
): Code[] {
  const cells = Array.from({ length: planesFor(rule.states - 1) }, (_, plane) =>
    loadPlane(body, leaves, plane),
  );
  const [even, odd] = storedTables(rule);
  const stepBy = (table: Uint8Array) => (): void => emitGeneration(body, rule, table, cells);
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
