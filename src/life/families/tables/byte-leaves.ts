import { own } from '../../engines/hashlife/emit-basics';
import type { StoreEmitter } from '../../engines/hashlife/emit-store';
import { BYTE_CELLS, REGISTER, SCRATCH_LEAF } from '../../engines/hashlife/layout';
import type { Assembler, Call, FunctionBody } from '../../kernel/assembler';
import { i16x8, i32, i8x16, shuffleLanes, v128, type Code } from '../../kernel/instructions';
import { store16 } from '../../kernel/lanes';
import { emitStateBytes, upTo } from '../../kernel/tile-tools';
import { planesFor } from '../../patterns/tile';
import type { TableRule } from '../../rules/rule';
import { emitWalk } from './emit-walk';

// HashLife's leaves under a rule table: 4 × 4 cells in one vector, a byte each, row by row.

/** The base case has 8 × 8 cells, and a square of that size for each of its two generations. */
const SIDE = 8;
const AREA = SIDE * SIDE;

/** Swaps rows for columns, among four vectors of four words. */
function transposeWords(body: FunctionBody, vectors: readonly Code[]): Code[] {
  const [a, b, c, d] = vectors.map((vector) => body.local('v128', vector));
  return [0, 2].flatMap((row) => {
    const lanes = [row, row + 4, row + 1, row + 5];
    const [west, east] = [shuffleLanes(a, b, lanes), shuffleLanes(c, d, lanes)].map((pair) =>
      body.local('v128', pair),
    );
    return [0, 1].map((half) => body.local('v128', shuffleLanes(west, east, [half, half + 2])));
  });
}

/** Defines `leaf`, `unpack` and `evolve`, and returns the call to the last. */
export function defineByteLeaves(
  assembler: Assembler,
  store: StoreEmitter,
  join: Call,
  rule: TableRule,
): Call {
  const planes = upTo(planesFor(rule.states - 1));
  const leafAt = assembler.define('', 1, (body, address) => store.leaf(body, [v128.load(address)]));

  assembler.define('leaf', 0, (body) => {
    // A word of a bit plane holds the rows y and y + 8.
    for (const half of [0, 1]) {
      const rows = emitStateBytes(
        body,
        planes.map((plane) => v128.load(SCRATCH_LEAF + 32 * plane + 16 * half)),
      );
      for (const lower of [0, 1]) {
        transposeWords(
          body,
          rows.filter((_, at) => at % 2 === lower),
        ).forEach((leaf, column) =>
          body.emit(v128.store(BYTE_CELLS + 64 * (half + 2 * lower) + 16 * column, leaf)),
        );
      }
    }
    const around = (first: number, stride: number): number[] =>
      [0, 1, 4, 5].map((at) => first + stride * at);
    return join(
      ...around(0, 2).map((first) =>
        join(...around(first, 1).map((at) => leafAt(BYTE_CELLS + 16 * at))),
      ),
    );
  });

  assembler.define('unpack', 1, (body, square) => {
    for (const band of upTo(4)) {
      const leaves = upTo(4).map((column) =>
        v128.load(
          i32.load(
            i32.load(square, 4 * ((band & 2) + (column >> 1))),
            4 * (2 * (band & 1) + (column & 1)),
          ),
        ),
      );
      transposeWords(body, leaves).forEach((row, down) => {
        const start = SCRATCH_LEAF + 4 * (4 * (band & 1) + down) + (band & 2);
        for (const plane of planes)
          body.emit(store16(start + 32 * plane, i8x16.bitmask(i16x8.shl(row, 7 - plane))));
      });
    }
  });

  return assembler.define('evolve', 6, (body, nw, ne, sw, se, generations) => {
    const cells = body.local('i32', own.address(BYTE_CELLS));
    [
      [nw, ne],
      [sw, se],
    ].forEach(([west, east], half) => {
      for (const row of [0, 2]) {
        const rows = shuffleLanes(v128.load(west), v128.load(east), [
          row,
          row + 4,
          row + 1,
          row + 5,
        ]);
        body.emit(v128.store(cells, rows, SIDE * (4 * half + row)));
      }
    });
    const step = (margin: number) => (): void => {
      emitGeneration(body, rule, cells, margin);
      body.increase(cells, AREA);
    };
    body.when(i32.eq(generations, 2), step(1));
    body.when(generations, step(2));
    const [upper, lower] = [2, 4].map((row) => v128.load(cells, SIDE * row + 2));
    return store.leaf(body, [shuffleLanes(upper, lower, [0, 2, 4, 6])]);
  });
}

/** Steps the cells that are at least `margin` from each side, into the square that follows. */
function emitGeneration(
  body: FunctionBody,
  { tree }: TableRule,
  cells: Code,
  margin: number,
): void {
  const root = body.local('i32', i32.load(REGISTER.constants));
  const above = body.local('i32', i32.add(cells, SIDE * (margin - 1)));
  body.times(SIDE - 2 * margin, () => {
    for (let x = margin; x < SIDE - margin; x++) {
      const states = tree.inputs.map(({ dx, dy }) => i32.load8(above, SIDE * (1 + dy) + x + dx));
      body.emit(i32.store8(above, emitWalk(root, states), AREA + SIDE + x));
    }
    body.increase(above, SIDE);
  });
}
