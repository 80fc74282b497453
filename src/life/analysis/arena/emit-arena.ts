import { Assembler, type FunctionBody, type Local, type Program } from '../../kernel/assembler';
import { emitRow, emitTableTwice } from '../../kernel/emit-rule';
import {
  i32,
  i32x4,
  i64,
  shuffleLanes,
  v128,
  ZERO_VECTOR,
  type Code,
  type Operand,
} from '../../kernel/instructions';
import type { Row } from '../../kernel/logic';
import {
  AWAKE,
  AWAKE_END,
  BUFFER_BYTES,
  CELLS,
  COLUMNS,
  CURRENT,
  FLAGS,
  HALFWAY,
  IS_AWAKE,
  IS_USED,
  MASKS,
  NEIGHBOURS,
  NEIGHBOURS_BYTES,
  RIM,
  TILE_BYTES,
  TILE_WIDTH,
  USED,
  USED_END,
  VECTORS,
  WANTED,
} from './layout';

export interface ArenaKernel {
  /** Makes one or more steps. Gives the number of cells that the last of them changed. */
  run(steps: number): number;
  /** Of the tiles that are listed from the address `list` up to `end`. */
  population(list: number, end: number): number;
  /** Writes their live cells to `WANTED`, each as y × 2^16 + x, and gives the end of that list. */
  listCells(list: number, end: number): number;
  clear(): void;
}

/** `tables` are for even and for odd generations. */
export function emitArena(tables: readonly [Uint8Array, Uint8Array]): Program {
  const assembler = new Assembler();
  assembler.define('run', 1, (body, steps) => {
    body.times(steps, () => emitStep(body, tables));
    // Every tile that changed is awake, and its two buffers hold the cells before and after.
    return sumOver(body, AWAKE, i32.load(AWAKE_END), (cells, at) =>
      i64.xor(i64.load(cells, CELLS + at), i64.load(cells, CELLS + BUFFER_BYTES + at)),
    );
  });
  assembler.define('population', 2, (body, list, end) =>
    sumOver(body, list, end, (cells, at) =>
      i64.load(i32.add(cells, i32.load(CURRENT)), CELLS + at),
    ),
  );
  assembler.define('listCells', 2, emitListCells);
  assembler.define('clear', 0, (body) => {
    eachTile(body, USED, i32.load(USED_END), (tile) => {
      const cells = body.local('i32', i32.mul(tile, TILE_BYTES));
      for (let at = 0; at < TILE_BYTES; at += 16) {
        body.emit(v128.store(cells, ZERO_VECTOR, CELLS + at));
      }
      body.emit(i32.store8(tile, 0, FLAGS));
    });
  });
  return assembler.finish();
}

function eachTile(
  body: FunctionBody,
  list: Operand,
  end: Code,
  visit: (tile: Local) => void,
): void {
  const at = body.local('i32', list);
  const last = body.local('i32', end);
  body.when(i32.lt(at, last), () =>
    body.repeat(() => {
      visit(body.local('i32', i32.load(at)));
      body.increase(at, 4);
      return i32.lt(at, last);
    }),
  );
}

/** Counts the bits that `read` gives for each 8 bytes of a buffer, over a list of tiles. */
function sumOver(
  body: FunctionBody,
  list: Operand,
  end: Code,
  read: (cells: Local, at: number) => Code,
): Code {
  const sum = body.local('i64');
  eachTile(body, list, end, (tile) => {
    const cells = body.local('i32', i32.mul(tile, TILE_BYTES));
    for (let at = 0; at < BUFFER_BYTES; at += 8) {
      body.set(sum, i64.add(sum, i64.popcnt(read(cells, at))));
    }
  });
  return i64.toI32(sum);
}

/**
 * Steps the tiles that are awake into their other buffers, and wakes those that can see a change.
 * A tile falls asleep with both buffers equal, so it needs no copying while they take turns.
 */
function emitStep(body: FunctionBody, tables: readonly Uint8Array[]): void {
  const from = body.local('i32', i32.load(CURRENT));
  const to = body.local('i32', i32.xor(from, BUFFER_BYTES));
  const wantedEnd = body.local('i32', WANTED);
  eachTile(body, AWAKE, i32.load(AWAKE_END), (tile) => {
    body.when(i32.eq(i32.load8(tile, FLAGS), IS_AWAKE), () => {
      body.emit(i32.store(i32.load(USED_END), tile));
      body.emit(i32.store(USED_END, i32.add(i32.load(USED_END), 4)));
    });
    body.emit(i32.store8(tile, IS_USED, FLAGS));
    const cells = body.local('i32', i32.mul(tile, TILE_BYTES));
    const source = body.local('i32', i32.add(cells, from));
    const changes = emitTile(body, tables, source, body.local('i32', i32.add(cells, to)));

    // Which neighbours wake cannot be predicted, so they are listed without a branch.
    const block = body.local('i32', blockThatSees(body, changes));
    const entry = body.local('i32', i32.mul(block, NEIGHBOURS_BYTES));
    const middle = body.local('v128', i32x4.splat(tile));
    for (let at = 0; at < NEIGHBOURS_BYTES; at += 16) {
      body.emit(v128.store(wantedEnd, i32x4.add(middle, v128.load(entry, NEIGHBOURS + at)), at));
    }
    body.increase(wantedEnd, i32.shl(i32.popcnt(block), 2));
  });

  const awakeEnd = body.local('i32', AWAKE);
  eachTile(body, WANTED, wantedEnd, (tile) => {
    const flags = body.local('i32', i32.load8(tile, FLAGS));
    body.emit(i32.store8(tile, i32.or(flags, IS_AWAKE), FLAGS));
    body.emit(i32.store(awakeEnd, tile));
    body.increase(awakeEnd, i32.shl(i32.and(i32.xor(flags, IS_AWAKE), IS_AWAKE), 2));
  });
  body.emit(i32.store(AWAKE_END, awakeEnd));
  body.emit(i32.store(CURRENT, to));
}

/** Two generations of one tile. Gives the cells that changed in its top rows, in all, and in its bottom rows. */
function emitTile(
  body: FunctionBody,
  tables: readonly Uint8Array[],
  source: Local,
  target: Local,
): Code[] {
  const vector = (code: Code): Local => body.local('v128', code);
  const withSides = (down: number, at: number): Code => {
    const load = (across: number): Code =>
      v128.load(source, CELLS + (down * COLUMNS + across) * TILE_BYTES + 16 * at);
    const sides = v128.or(i32x4.shr(load(-1), TILE_WIDTH), i32x4.shl(load(1), TILE_WIDTH));
    return vector(v128.or(sides, load(0)));
  };
  const known: Code[] = [];
  const own = (at: number): Code => (known[at] ??= withSides(0, at));
  const withRim = (at: number): Code => {
    if (at < 0) return shuffleLanes(withSides(-1, at + VECTORS), own(at + VECTORS), [3, 4, 5, 6]);
    if (at < VECTORS) return own(at);
    return shuffleLanes(own(at - VECTORS), withSides(1, at - VECTORS), [1, 2, 3, 4]);
  };

  emitGeneration(
    body,
    tables[0],
    VECTORS + 2,
    (at) => withRim(at - RIM),
    (at, cells) => body.emit(v128.store(0, cells, HALFWAY + 16 * at)),
  );
  const changes: Code[] = [];
  emitGeneration(
    body,
    tables[1],
    VECTORS,
    (at) => v128.load(0, HALFWAY + 16 * at),
    (at, cells) => {
      const next = vector(v128.and(cells, v128.load(0, MASKS + 16)));
      changes.push(vector(v128.xor(next, v128.load(source, CELLS + 16 * at))));
      body.emit(v128.store(target, next, CELLS + 16 * at));
    },
  );
  const union = (parts: Code[]): Code => vector(parts.reduce((a, b) => v128.or(a, b)));
  const top = union(changes.slice(0, RIM));
  const bottom = union(changes.slice(-RIM));
  return [top, union([top, ...changes.slice(RIM, -RIM), bottom]), bottom];
}

/** Makes `count` vectors from two more. Each is written at once, which keeps few registers in use. */
function emitGeneration(
  body: FunctionBody,
  table: Uint8Array,
  count: number,
  read: (at: number) => Code,
  write: (at: number, cells: Code) => void,
): void {
  const rows: Row<Code>[] = [];
  for (let at = 0; at < count; at += 2) {
    while (rows.length < at + 4) {
      const centre = body.local('v128', read(rows.length));
      const west = body.local('v128', i32x4.add(centre, centre));
      rows.push(emitRow(body, west, centre, body.local('v128', i32x4.shr(centre, 1))));
    }
    const block = [rows[at], rows[at + 1], rows[at + 2], rows[at + 3]] as const;
    emitTableTwice(body, table, block).forEach((cells, row) => write(at + row, cells));
  }
}

/** A bit for each tile of the block around this one, column by column, that can see a change. */
function blockThatSees(body: FunctionBody, [top, all, bottom]: Code[]): Code {
  const halves = body.local('v128', v128.or(all, shuffleLanes(all, all, [2, 3, 0, 1])));
  const anyRow = v128.or(halves, shuffleLanes(halves, halves, [1, 0, 3, 2]));
  const raised = shuffleLanes(bottom, bottom, [3, 3, 3, 3]);
  const rows = body.local(
    'v128',
    shuffleLanes(shuffleLanes(top, anyRow, [0, 5, 2, 3]), raised, [0, 1, 6, 7]),
  );
  return [0, 1, 2]
    .map((column) => {
      const seen = v128.and(rows, v128.load(0, MASKS + 16 * column));
      const bits = i32x4.bitmask(i32x4.gtSigned(seen, ZERO_VECTOR));
      return i32.shl(column === 1 ? i32.and(bits, 7) : bits, 3 * column);
    })
    .reduce((a, b) => i32.or(a, b));
}

function emitListCells(body: FunctionBody, list: Local, listEnd: Local): Code {
  const end = body.local('i32', WANTED);
  eachTile(body, list, listEnd, (tile) => {
    const cells = body.local('i32', i32.add(i32.mul(tile, TILE_BYTES), i32.load(CURRENT)));
    const top = i32.mul(i32.div(tile, COLUMNS), 4 * VECTORS);
    const left = i32.sub(i32.mul(i32.rem(tile, COLUMNS), TILE_WIDTH), RIM);
    const corner = body.local('i32', i32.add(i32.shl(top, 16), left));
    const rows = body.local('i32', 0);
    for (let at = 0; at < VECTORS; at++) {
      const occupied = i32x4.gtSigned(v128.load(cells, CELLS + 16 * at), ZERO_VECTOR);
      body.set(rows, i32.or(rows, i32.shl(i32x4.bitmask(occupied), 4 * at)));
    }
    body.eachBit(rows, (word) => {
      const y = i32.add(i32.mul(i32.and(word, 3), VECTORS), i32.shr(word, 2));
      const first = body.local('i32', i32.add(corner, i32.shl(y, 16)));
      body.eachBit(body.local('i32', i32.load(i32.add(cells, i32.shl(word, 2)), CELLS)), (x) => {
        body.emit(i32.store(end, i32.add(first, x)));
        body.increase(end, 4);
      });
    });
  });
  return end;
}
