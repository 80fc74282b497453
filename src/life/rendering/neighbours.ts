import { countBits } from '../common/integers';
import type { Engine } from '../engines/engine';
import { contains, type Point } from '../patterns/geometry';
import type { Region } from '../patterns/raster';
import { boardRect, resolveCell } from '../rules/edges';
import type { RuleAndEdges } from '../rules/rulestring';
import { BLOCK, NEIGHBOUR_BITS, nextState, storedTables } from '../rules/rule';
import type { Inspection } from '../session/frame';
import { BORN, DIES } from '../view/picture';

export function inspect(
  engine: Engine,
  { rule, edges }: RuleAndEdges,
  cell: Point,
): Inspection | null {
  if (!contains(boardRect(edges), cell)) return null;
  const neighbours: Point[] = [];
  let block = 0;
  for (const { dx, dy, bit } of BLOCK) {
    const other = resolveCell(edges, cell.x + BigInt(dx), cell.y + BigInt(dy));
    if (other && engine.stateAt(other.x, other.y) === 1) block |= bit;
    if (other && bit & NEIGHBOUR_BITS[rule.neighbourhood]) neighbours.push(other);
  }
  return { cell, state: engine.stateAt(cell.x, cell.y), block, neighbours };
}

/** Which cells are alive in a region of the board and in the ring around it. */
function aliveWithRing(
  engine: Engine,
  ruleAndEdges: RuleAndEdges,
  region: Region,
  cells: Uint8Array,
): Uint8Array {
  const { width, height } = region;
  const alive = new Uint8Array((width + 2) * (height + 2));
  for (let row = -1, at = 0; row <= height; row++) {
    for (let column = -1; column <= width; column++, at++) {
      if (row >= 0 && row < height && column >= 0 && column < width) {
        alive[at] = Number(cells[row * width + column] === 1);
        continue;
      }
      const cell = resolveCell(
        ruleAndEdges.edges,
        region.x + BigInt(column),
        region.y + BigInt(row),
      );
      alive[at] = Number(cell !== null && engine.stateAt(cell.x, cell.y) === 1);
    }
  }
  return alive;
}

/** Fills in each cell's live neighbours, and whether it is about to be born or to die. */
export function fillNeighbourLayers(
  engine: Engine,
  ruleAndEdges: RuleAndEdges,
  region: Region,
  { cells, counts, fates }: { cells: Uint8Array; counts?: Uint8Array; fates?: Uint8Array },
): void {
  if (cells.length === 0) return;
  const { rule } = ruleAndEdges;
  const alive = aliveWithRing(engine, ruleAndEdges, region, cells);
  const table = storedTables(rule)[Number(engine.generation & 1n)];
  const span = region.width + 2;
  for (let at = 0; at < cells.length; at++) {
    const centre = (Math.floor(at / region.width) + 1) * span + (at % region.width) + 1;
    let block = 0;
    for (const { dx, dy, bit } of BLOCK) if (alive[centre + dy * span + dx]) block |= bit;
    if (counts) counts[at] = countBits(block & NEIGHBOUR_BITS[rule.neighbourhood]);
    const lives = cells[at] === 1;
    const willLive = nextState(cells[at], table[block], rule.states) === 1;
    if (fates && lives !== willLive) fates[at] = willLive ? BORN : DIES;
  }
}
