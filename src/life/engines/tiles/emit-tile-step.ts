import type { FunctionBody, Local } from '../../kernel/assembler';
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
import type { Planes, StepLogic } from '../../kernel/rule-logic';
import { PLANE_BYTES, upTo } from '../../kernel/tile-tools';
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
    private readonly step: StepLogic,
    planes: number,
    private readonly narrow: boolean,
  ) {
    this.planeOffsets = upTo(planes).map((plane) => plane * PLANE_BYTES);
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

    const stepTwice = (rows: Code[][]): void => {
      const own = [0, 1].map((y) => this.planesAt(cursors[1], y));
      this.step.next(body, rows, own).forEach((planes, y) =>
        planes.forEach((next, plane) => {
          const cells = this.narrow ? body.local('v128', v128.and(next, onBoard)) : next;
          const place = rowOffset(y) + this.planeOffsets[plane];
          body.set(changes, v128.or(changes, v128.xor(cells, v128.load(target, place))));
          body.emit(v128.store(target, cells, place));
        }),
      );
    };
    // The loop hands two rows on to its next round.
    const keep = (row: Code[]): Local[] => row.map((wire) => body.local('v128', wire));

    // Above rows 0 and 32 lie the north tile's row 63 and this tile's row 31. Likewise at the end.
    const above = keep(this.sumAcross(tilesOf(0), cursors, 31));
    const middle = keep(this.sumAt(cursors, 0));
    body.times(15, () => {
      const next = this.sumAt(cursors, 1);
      const below = this.sumAt(cursors, 2);
      stepTwice([above, middle, next, below]);
      above.forEach((wire, at) => body.set(wire, next[at]));
      middle.forEach((wire, at) => body.set(wire, below[at]));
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

  private planesAt(tile: Code, y: number): Planes {
    return (plane) =>
      this.body.local('v128', v128.load(tile, this.planeOffsets[plane] + rowOffset(y)));
  }

  /** Sums rows y and y + 32. The addresses are those of a tile and the two beside it. */
  private sumAt(tiles: Code[], y: number): Code[] {
    return this.sum(tiles.map((tile) => this.signalsAt(tile, y)));
  }

  /** Sums row y + 32 of some tiles, and row y of the tiles below them. */
  private sumAcross(upper: Code[], lower: Code[], y: number): Code[] {
    const pairs = upper.map((tile, column) => {
      const below = this.signalsAt(lower[column], y);
      return this.signalsAt(tile, y).map((signal, at) =>
        this.body.local('v128', shuffleLanes(signal, below[at], [1, 2])),
      );
    });
    return this.sum(pairs);
  }

  private signalsAt(tile: Code, y: number): Code[] {
    return this.step.signals(this.body, this.planesAt(tile, y));
  }

  private sum([westTile, centre, eastTile]: Code[][]): Code[] {
    const { body, narrow } = this;
    const west = centre.map((signal, at) => {
      const fromWest = i64x2.shr(westTile[at], narrow ? i32.sub(this.westWidth, 1) : 63);
      return body.local('v128', v128.or(i64x2.shl(signal, 1), fromWest));
    });
    const east = centre.map((signal, at) => {
      const first = i64x2.shl(eastTile[at], 63);
      const fromEast = narrow ? i64x2.shr(first, i32.sub(64, this.width)) : first;
      return body.local('v128', v128.or(i64x2.shr(signal, 1), fromEast));
    });
    return this.step.row(body, west, centre, east);
  }
}
