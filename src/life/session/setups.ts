import { finish } from '../common/task';
import { SETUPS } from '../library/setups';
import { readEntry } from '../library/read-entry';
import { boundsOf } from '../patterns/pattern';
import type { PatternInfo, Universe } from '../patterns/universe';
import { makeEdges, type Edges } from '../rules/edges';
import type { SetupNumber } from './api';
import { centred } from './ghost';

/** A setup in the middle of the given board, which is enlarged if the pattern needs more room. */
export function setup(
  number: SetupNumber,
  edges: Edges,
): { universe: Universe; info: PatternInfo } {
  const entry = SETUPS[number];
  const universe = finish(readEntry({ ...entry, rule: 'B3/S23' }));
  const bounds = boundsOf(universe.pattern);
  const needs = [Number(bounds?.width), Number(bounds?.height)];
  const margin = 2 + Math.floor(Math.max(...needs) / 8);
  let [width, height] = [edges.width, edges.height].map(
    (size, at) => size && Math.max(size, needs[at] + 2 * margin),
  );
  if (edges.kind === 'sphere') width = height = Math.max(width, height);
  return {
    universe: {
      ...universe,
      pattern: centred(universe.pattern),
      edges: makeEdges({ ...edges, width, height }),
    },
    info: { name: entry.name, author: entry.discoverer, comments: [entry.description] },
  };
}
