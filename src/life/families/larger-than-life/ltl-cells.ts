import { bitLength } from '../../common/integers';
import type { Task } from '../../common/task';
import { DATA_START, type KernelMemory } from '../../kernel/kernel-memory';
import {
  EVERYWHERE,
  forEachLeaf,
  putTile,
  TILES_PER_SLICE,
  type TileFilter,
  type TileSource,
  type TileVisitor,
} from '../../kernel/tile-source';
import { SPARE_TILE } from '../../kernel/tile-tools';
import { cutSquare } from '../../patterns/align';
import { contains, ORIGIN, type Extent, type Point, type Rect } from '../../patterns/geometry';
import type { Pattern } from '../../patterns/pattern';
import { planesFor, TILE_LEVEL, TILE_SIDE } from '../../patterns/tile';
import type { LtlRule } from '../../rules/rule';
import { LtlLayout } from './layout';
import type { LtlKernel } from './ltl-kernel';

/** The cells of the last whole generation, in a window: the board, or the part of the plane in use. */
export class LtlCells implements TileSource {
  readonly planes: number;
  origin: Rect = { ...ORIGIN, width: 0n, height: 0n };
  layout: LtlLayout;
  /** Which buffer holds them. */
  parity = 0;

  constructor(
    readonly memory: KernelMemory<LtlKernel>,
    private readonly rule: LtlRule,
    private readonly wraps: boolean,
  ) {
    this.planes = planesFor(rule.states - 1);
    this.layout = new LtlLayout(0, 0, wraps, rule.range);
  }

  /** Takes a window with the cells of a pattern. Changes nothing if it throws `OutOfMemory`. */
  load(window: Rect, pattern: Pattern): void {
    const { memory, rule, planes } = this;
    const layout = new LtlLayout(
      Number(window.width),
      Number(window.height),
      this.wraps,
      rule.range,
    );
    const used = Math.min(memory.size, layout.totalBytes);
    memory.enterToWrite();
    if (!(layout.totalBytes <= memory.size)) memory.grow(layout.totalBytes || Infinity);
    const { bytes, words, kernel } = memory;
    // A shared memory is filled one element at a time, so words are quicker than bytes.
    words.fill(0, DATA_START / 4, (DATA_START + used) / 4);
    bytes.fill(0xff, layout.maskRow, layout.maskRow + layout.width);
    layout.publish(words, 1);
    this.layout = layout;
    this.origin = window;
    const level = Math.max(
      TILE_LEVEL,
      bitLength(BigInt(Math.max(layout.width, layout.height) - 1)),
    );
    forEachLeaf(cutSquare(pattern, window, level), (column, row, tile) => {
      putTile(words, SPARE_TILE, planes, tile);
      kernel.writeTile(
        layout.addressOf(this.parity, column * TILE_SIDE, row * TILE_SIDE),
        SPARE_TILE,
      );
    });
  }

  /** Null outside the window. */
  addressOf(cell: Point): number | null {
    const { origin, layout, parity } = this;
    if (!contains(origin, cell)) return null;
    return layout.addressOf(parity, Number(cell.x - origin.x), Number(cell.y - origin.y));
  }

  forEachTile({ left, top, right, bottom }: Extent, visit: TileVisitor, wants?: TileFilter): void {
    const { layout, parity } = this;
    for (let row = Math.max(0, top); row <= bottom && row * TILE_SIDE < layout.height; row++) {
      for (
        let column = Math.max(0, left);
        column <= right && column * TILE_SIDE < layout.width;
        column++
      ) {
        if (wants && !wants(column, row)) continue;
        const x = column * TILE_SIDE;
        this.memory.kernel.readTile(layout.addressOf(parity, x, row * TILE_SIDE), x, SPARE_TILE);
        visit(column, row, SPARE_TILE);
      }
    }
  }

  *everyTile(visit: TileVisitor): Task<void> {
    const { width, height } = this.layout;
    const rows = Math.ceil(TILES_PER_SLICE / Math.ceil(width / TILE_SIDE));
    for (let top = 0; top * TILE_SIDE < height; top += rows) {
      if (top > 0) yield (top * TILE_SIDE) / height;
      this.memory.enter();
      this.forEachTile({ ...EVERYWHERE, top, bottom: top + rows - 1 }, visit);
    }
  }
}
