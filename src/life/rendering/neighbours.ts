import { countBits } from '../common/integers';
import type { Engine } from '../engines/engine';
import type { Region } from '../patterns/raster';
import { resolveCell, type Edges } from '../rules/edges';
import { isAlive, NEIGHBOUR_BITS } from '../rules/rule';
import type { RuleAndEdges } from '../rules/rule-and-edges';
import { liveBlock, transitionOf } from '../rules/transition';
import { BORN, DIES } from '../view/picture';

/** The states of a region of the board, and of the ring around it. */
function withRing(engine: Engine, edges: Edges, region: Region, cells: Uint8Array): Uint8Array {
  const { width, height } = region;
  const states = new Uint8Array((width + 2) * (height + 2));
  for (let row = -1, at = 0; row <= height; row++) {
    for (let column = -1; column <= width; column++, at++) {
      if (row >= 0 && row < height && column >= 0 && column < width) {
        states[at] = cells[row * width + column];
        continue;
      }
      const cell = resolveCell(edges, region.x + BigInt(column), region.y + BigInt(row));
      states[at] = cell ? engine.stateAt(cell.x, cell.y) : 0;
    }
  }
  return states;
}

/** Fills in each cell's live neighbours, and whether it is about to be born or to die. */
export function fillNeighbourLayers(
  engine: Engine,
  { rule, edges }: RuleAndEdges,
  region: Region,
  { cells, counts, fates }: { cells: Uint8Array; counts?: Uint8Array; fates?: Uint8Array },
): void {
  if (cells.length === 0 || rule.kind === 'ltl') return;
  const states = withRing(engine, edges, region, cells);
  const transition = transitionOf(rule, Number(engine.generation & 1n));
  const span = region.width + 2;
  let centre = 0;
  const stateAt = (dx: number, dy: number): number => states[centre + dy * span + dx];
  for (let at = 0; at < cells.length; at++) {
    centre = (Math.floor(at / region.width) + 1) * span + (at % region.width) + 1;
    if (counts)
      counts[at] = countBits(liveBlock(rule, stateAt) & NEIGHBOUR_BITS[rule.neighbourhood]);
    if (!fates) continue;
    const willLive = isAlive(rule, transition(stateAt));
    if (isAlive(rule, cells[at]) !== willLive) fates[at] = willLive ? BORN : DIES;
  }
}
