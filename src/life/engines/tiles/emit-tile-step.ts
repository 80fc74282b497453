import type { FunctionBody, Local } from '../../kernel/assembler';
import type { Block } from '../../kernel/circuit';
import {
  emitLive,
  emitNextStates,
  emitRow,
  emitTable,
  keepRow,
  replaceRow,
} from '../../kernel/emit-rule';
import {
  codeOf,
  i32,
  i32x4,
  i64,
  i64x2,
  select,
  shuffleLanes,
  v128,
  ZERO_VECTOR,
  type Code,
  type Operand,
} from '../../kernel/instructions';
import { combineRows, type Row } from '../../kernel/logic';
import { PLANE_BYTES, upTo } from '../../kernel/tile-tools';
import { DATA_START } from '../../kernel/workspace';
import { planesFor } from '../../patterns/tile';
import { HEIGHT, LINKS, NORTH_HEIGHT, recordBytes, WEST_WIDTH, WIDTH } from './record';

const [ROW_BYTES, PAIR_BYTES] = [8, 16];
/** Pairs of rows in one round of the main loop. Each round ends by moving sums between registers. */
const PAIRS_PER_ROUND = 6;
const ALL_ONES = v128.constant([-1, -1, -1, -1]);

/** Emits the step of one tile. A vector holds a pair of rows. */
export class TileStepWriter {
  private readonly planeOffsets: number[];
  private readonly width: Code;
  private readonly westWidth: Code;

  /** Only a `narrow` kernel pays for tiles that are less than 64 cells wide. */
  constructor(
    private readonly body: FunctionBody,
    private readonly record: Code,
    private readonly table: Uint8Array,
    private readonly states: number,
    private readonly narrow: boolean,
  ) {
    this.planeOffsets = upTo(planesFor(states - 1)).map((plane) => plane * PLANE_BYTES);
    const widthAt = (field: number): Code =>
      narrow ? body.local('i32', i32.load8(record, field)) : codeOf(64);
    this.width = widthAt(WIDTH);
    this.westWidth = widthAt(WEST_WIDTH);
  }

  /**
   * Writes the next generation over the one before the last. `from` and `to` are the offsets of
   * the buffers in a record. Gives the `Directions` of the tiles that can see a difference.
   */
  write(from: Code, to: Code): Code {
    const { body, record } = this;
    const height = body.local('i32', i32.load8(record, HEIGHT));
    const lastRowOf = (rows: Code): Code => i32.mul(i32.sub(rows, 1), ROW_BYTES);
    const lastRow = body.local('i32', lastRowOf(height));
    const tilesOf = (row: number, offset: Code): Local[] =>
      upTo(3).map((column) => body.local('i32', i32.add(this.neighbour(3 * row + column), offset)));
    const cursors = tilesOf(1, from);
    const target = body.local('i32', i32.add(record, to));
    const edgeRows = [target, i32.add(target, lastRow)].map((row) => body.local('i32', row));
    const before = edgeRows.map((row) =>
      this.planeOffsets.map((plane) => body.local('i64', i64.load(row, plane))),
    );
    const onBoard = this.narrow
      ? body.local('v128', i64x2.shr(ALL_ONES, i32.sub(64, this.width)))
      : ALL_ONES;
    const changes = body.local('v128', ZERO_VECTOR);

    const northRow = i32.add(from, lastRowOf(i32.load8(record, NORTH_HEIGHT)));
    const north = tilesOf(0, body.local('i32', northRow));
    const above = keepRow(body, this.sumRows(north, cursors));
    const middle = keepRow(body, this.sumPair(cursors, 0));
    const stepPair = (block: Block<Code>, offset: number, mask: Code | null): void => {
      const result = emitTable(body, this.table, block);
      const planes = this.states > 2 ? this.load(cursors[1], offset) : [];
      const masked = mask ? body.local('v128', v128.and(result, mask)) : result;
      emitNextStates(body, this.states, planes, masked).forEach((cells, plane) => {
        const at = offset + this.planeOffsets[plane];
        body.set(changes, v128.or(changes, v128.xor(cells, v128.load(target, at))));
        body.emit(v128.store(target, cells, at));
      });
    };
    const stepPairs = (pairs: number): void => {
      let [upper, own]: Row<Code>[] = [above, middle];
      for (const pair of upTo(pairs)) {
        const next = this.sumPair(cursors, (pair + 1) * PAIR_BYTES);
        const lower = combineRows(own, next, (a, b) =>
          body.local('v128', shuffleLanes(a, b, [1, 2])),
        );
        stepPair([upper, own, lower], pair * PAIR_BYTES, this.narrow ? onBoard : null);
        [upper, own] = [lower, next];
      }
      replaceRow(body, above, upper);
      replaceRow(body, middle, own);
      for (const address of [...cursors, target]) body.increase(address, pairs * PAIR_BYTES);
    };

    const pairsLeft = body.local('i32', i32.shr(i32.sub(height, 1), 1));
    for (const pairs of [PAIRS_PER_ROUND, 1]) {
      body.when(i32.ge(pairsLeft, pairs), () =>
        body.repeat(() => {
          stepPairs(pairs);
          body.increase(pairsLeft, -pairs);
          return i32.ge(pairsLeft, pairs);
        }),
      );
    }

    // With an odd height, the last pair is one row of the tile and one that must stay empty.
    const isEven = body.local('i32', i32.eqz(i32.and(height, 1)));
    const south = tilesOf(2, from);
    const second = cursors.map((own, at) => select(isEven, i32.add(own, ROW_BYTES), south[at]));
    const rowsOnBoard = shuffleLanes(ALL_ONES, i32x4.splat(i32.sub(0, isEven)), [0, 2]);
    stepPair([above, middle, this.sumRows(second, south)], 0, v128.and(onBoard, rowsOnBoard));

    const [top, bottom] = edgeRows.map((row, side) =>
      this.planeOffsets
        .map((plane, at) => i64.xor(before[side][at], i64.load(row, plane)))
        .reduce((a, b) => i64.or(a, b)),
    );
    const anywhere = i64.or(i64x2.lane(changes, 0), i64x2.lane(changes, 1));
    return [top, anywhere, bottom]
      .map((changed, row) => i32.shl(this.tilesThatSee(changed), 3 * row))
      .reduce((a, b) => i32.or(a, b));
  }

  private neighbour(direction: number): Code {
    const slot = i32.load(this.record, LINKS + 4 * direction);
    return i32.add(i32.mul(slot, recordBytes(this.planeOffsets.length)), DATA_START);
  }

  /** Three bits: whether a row has a change at its west end, anywhere, and at its east end. */
  private tilesThatSee(changed: Code): Code {
    const row = this.body.local('i64', changed);
    const cellAt = (x: Operand): Code => i32.and(i64.toI32(i64.shr(row, i64.fromI32(x))), 1);
    const east = i32.shl(cellAt(i32.sub(this.width, 1)), 2);
    return i32.or(i32.or(cellAt(0), east), i32.shl(i32.eqz(i64.eqz(row)), 1));
  }

  private load(address: Code, offset = 0): Code[] {
    return this.planeOffsets.map((plane) =>
      this.body.local('v128', v128.load(address, plane + offset)),
    );
  }

  /** Sums two rows that follow each other. The addresses are in a tile and the two beside it. */
  private sumPair(addresses: Code[], offset: number): Row<Code> {
    return this.sum(addresses.map((address) => emitLive(this.body, this.load(address, offset))));
  }

  /** Sums two rows from different places. */
  private sumRows(first: Code[], second: Code[]): Row<Code> {
    const live = (address: Code): Code => emitLive(this.body, this.load(address));
    return this.sum(
      first.map((address, at) =>
        this.body.local('v128', shuffleLanes(live(address), live(second[at]), [0, 2])),
      ),
    );
  }

  private sum([westTile, centre, eastTile]: Code[]): Row<Code> {
    const fromWest = i64x2.shr(westTile, this.narrow ? i32.sub(this.westWidth, 1) : 63);
    const fromEast = this.narrow
      ? i64x2.shr(i64x2.shl(eastTile, 63), i32.sub(64, this.width))
      : i64x2.shl(eastTile, 63);
    const west = this.body.local('v128', v128.or(i64x2.shl(centre, 1), fromWest));
    const east = this.body.local('v128', v128.or(i64x2.shr(centre, 1), fromEast));
    return emitRow(this.body, west, centre, east);
  }
}
