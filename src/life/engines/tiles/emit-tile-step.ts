import type { FunctionBody, Local } from '../../kernel/assembler';
import {
  emitLive,
  emitNextStates,
  emitRow,
  emitTableTwice,
  keepRow,
  replaceRow,
} from '../../kernel/emit-rule';
import {
  codeOf,
  everyByte,
  i32,
  i64,
  i64x2,
  shuffleLanes,
  v128,
  ZERO_VECTOR,
  type Code,
  type Operand,
} from '../../kernel/instructions';
import { DATA_START } from '../../kernel/kernel-memory';
import type { DoubleBlock, Row } from '../../kernel/logic';
import { PLANE_BYTES, upTo } from '../../kernel/tile-tools';
import { planesFor } from '../../patterns/tile';
import { LINKS, recordBytes, rowOffset, WEST_WIDTH, WIDTH } from './record';

/** Emits the step of one tile, which walks down its upper and lower half side by side. */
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
    const { body } = this;
    const tilesOf = (row: number): Local[] =>
      upTo(3).map((column) => body.local('i32', i32.add(this.neighbour(3 * row + column), from)));
    const cursors = tilesOf(1);
    const target = body.local('i32', i32.add(this.record, to));
    const edgeRows = (): Code[][] =>
      [rowOffset(0), rowOffset(63)].map((row) =>
        this.planeOffsets.map((plane) =>
          body.local('i64', i64.load(i32.add(this.record, to), plane + row)),
        ),
      );
    const before = edgeRows();
    const onBoard = body.local('v128', i64x2.shr(everyByte(0xff), i32.sub(64, this.width)));
    const changes = body.local('v128', ZERO_VECTOR);

    const stepTwice = (rows: DoubleBlock<Code>): void =>
      emitTableTwice(body, this.table, rows).forEach((result, at) => {
        const offset = rowOffset(at);
        const planes = this.states > 2 ? this.load(cursors[1], offset) : [];
        const masked = this.narrow ? body.local('v128', v128.and(result, onBoard)) : result;
        emitNextStates(body, this.states, planes, masked).forEach((cells, plane) => {
          const place = offset + this.planeOffsets[plane];
          body.set(changes, v128.or(changes, v128.xor(cells, v128.load(target, place))));
          body.emit(v128.store(target, cells, place));
        });
      });

    // Above rows 0 and 32 lie the north tile's row 63 and this tile's row 31. Likewise at the end.
    const above = keepRow(body, this.sumAcross(tilesOf(0), cursors, 31));
    const middle = keepRow(body, this.sumAt(cursors, 0));
    body.times(15, () => {
      const next = this.sumAt(cursors, 1);
      const below = this.sumAt(cursors, 2);
      stepTwice([above, middle, next, below]);
      replaceRow(body, above, next);
      replaceRow(body, middle, below);
      for (const address of [...cursors, target]) body.increase(address, rowOffset(2));
    });
    const starts = cursors.map((cursor) => i32.sub(cursor, rowOffset(30)));
    stepTwice([above, middle, this.sumAt(cursors, 1), this.sumAcross(starts, tilesOf(2), 0)]);

    const [top, bottom] = edgeRows().map((planes, side) =>
      planes.map((row, at) => i64.xor(row, before[side][at])).reduce((a, b) => i64.or(a, b)),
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

  private load(address: Code, offset: number): Code[] {
    return this.planeOffsets.map((plane) =>
      this.body.local('v128', v128.load(address, plane + offset)),
    );
  }

  /** Sums rows y and y + 32. The addresses are those of a tile and the two beside it. */
  private sumAt(tiles: Code[], y: number): Row<Code> {
    return this.sum(tiles.map((tile) => this.liveAt(tile, y)));
  }

  /** Sums row y + 32 of some tiles, and row y of the tiles below them. */
  private sumAcross(upper: Code[], lower: Code[], y: number): Row<Code> {
    const pairs = upper.map((tile, at) =>
      shuffleLanes(this.liveAt(tile, y), this.liveAt(lower[at], y), [1, 2]),
    );
    return this.sum(pairs.map((pair) => this.body.local('v128', pair)));
  }

  private liveAt(tile: Code, y: number): Code {
    return emitLive(this.body, this.load(tile, rowOffset(y)));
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
