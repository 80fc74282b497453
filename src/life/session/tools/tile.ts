import { max } from '../../common/integers';
import { LIMITS } from '../../common/limits';
import type { Task } from '../../common/task';
import { LifeError } from '../../errors/life-error';
import { encloses, type Point } from '../../patterns/geometry';
import { combine, combineInSlices } from '../../patterns/operations';
import { EMPTY, translate, type Pattern } from '../../patterns/pattern';
import { TILE_SIDE } from '../../patterns/tile';
import { boardRect } from '../../rules/edges';
import type { Commands } from '../api';
import type { BoardDocument } from '../document';
import { selectedCells } from '../selection';

/** Copies in a line, `pitch` apart. Each round doubles them. */
function* repeated(pattern: Pattern, copies: number, pitch: Point): Task<Pattern> {
  const shifted = (cells: Pattern, places: number): Pattern =>
    translate(cells, BigInt(places) * pitch.x, BigInt(places) * pitch.y);
  let line = EMPTY;
  let count = 0;
  for (const bit of copies.toString(2)) {
    line = combine(line, shifted(line, count), 'add');
    count *= 2;
    if (bit === '1') line = combine(line, shifted(pattern, count++), 'add');
    yield count / copies;
  }
  return line;
}

export function* tile(document: BoardDocument, command: Commands['tile']): Task<void> {
  const { live, selection } = document;
  if (!selection) return;
  const { columns, rows, gap } = command;
  const across = selection.area.width + gap.width;
  const down = selection.area.height + gap.height;
  const width = BigInt(columns) * across - gap.width;
  const height = BigInt(rows) * down - gap.height;
  const area = { ...selection.area, width, height };
  // A thin strip takes as much memory as one that is a whole tile thick.
  const side = BigInt(TILE_SIDE);
  if (max(width, side) * max(height, side) > LIMITS.selectionArea) {
    throw new LifeError('tiling-too-large', { width, height });
  }
  const board = boardRect(live.ruleAndEdges.edges);
  if (!encloses(board, selection.area)) throw new LifeError('selection-off-board');
  if (!encloses(board, area)) {
    const fitting = (room: bigint, pitch: bigint, wanted: number): number =>
      Math.min(wanted, Number(room / pitch));
    throw new LifeError('tiling-off-board', {
      columns: fitting(board.x + board.width - area.x + gap.width, across, columns),
      rows: fitting(board.y + board.height - area.y + gap.height, down, rows),
    });
  }
  const universe = yield* live.snapshotInSlices();
  const cells = selectedCells(universe, selection);
  if (!cells.root) throw new LifeError('no-cells', { verb: 'tile' });
  const row = yield* repeated(cells, columns, { x: across, y: 0n });
  const copies = yield* repeated(row, rows, { x: 0n, y: down });
  const pattern = yield* combineInSlices(universe.pattern, copies, 'add');
  yield;
  document.edit({ pattern }, { area });
}
