import { finish } from '../common/task';
import { LIBRARY } from '../library/library';
import { readEntry } from '../library/read-entry';
import { boundsOf } from '../patterns/pattern';
import type { PatternInfo, Universe } from '../patterns/universe';
import { makeEdges, type Edges } from '../rules/edges';
import type { SetupNumber } from './api';
import { centred } from './ghost';

const SETUPS = { 1: 'r-pentomino', 2: 'gosper-glider-gun', 3: 'pulsar' };

/** A setup in the middle of the given board, which is enlarged if the pattern needs more room. */
export function setup(
  number: SetupNumber,
  edges: Edges,
): { universe: Universe; info: PatternInfo } {
  const [entry] = LIBRARY.filter(({ id }) => id === SETUPS[number]);
  const universe = finish(readEntry(entry));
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
    info: { name: entry.name, author: entry.discoverer ?? '', comments: [entry.description] },
  };
}
