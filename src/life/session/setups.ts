import { SETUPS } from '../library/setups';
import { fromCells } from '../patterns/builder';
import type { Cell } from '../patterns/geometry';
import { boundsOf, type Pattern } from '../patterns/pattern';
import type { PatternInfo, Universe } from '../patterns/universe';
import { makeEdges, type Edges } from '../rules/edges';
import { LIFE } from '../rules/life';
import type { SetupNumber } from './api';
import { centred } from './ghost';

/** The first visit shows a setup, and should not have to fetch the readers of files for it. */
function cellsOfSetup(rle: string): Pattern {
  const rows = rle.replace(/(\d+)(.)/g, (_, count, item) => item.repeat(count)).split('$');
  const cells = rows.flatMap((row, y): Cell[] =>
    [...row.matchAll(/o/g)].map(({ index }) => ({ x: BigInt(index), y: BigInt(y), state: 1 })),
  );
  return fromCells(cells);
}

/** A setup in the middle of the given board, which is enlarged if the pattern needs more room. */
export function setup(
  number: SetupNumber,
  edges: Edges,
): { universe: Universe; info: PatternInfo } {
  const entry = SETUPS[number];
  const pattern = cellsOfSetup(entry.rle);
  const bounds = boundsOf(pattern);
  const needs = [Number(bounds?.width), Number(bounds?.height)];
  const margin = 2 + Math.floor(Math.max(...needs) / 8);
  let [width, height] = [edges.width, edges.height].map(
    (size, at) => size && Math.max(size, needs[at] + 2 * margin),
  );
  if (edges.kind === 'sphere') width = height = Math.max(width, height);
  return {
    universe: {
      rule: LIFE,
      generation: 0n,
      pattern: centred(pattern),
      edges: makeEdges({ ...edges, width, height }),
    },
    info: { name: entry.name, author: entry.discoverer, comments: [entry.description] },
  };
}
