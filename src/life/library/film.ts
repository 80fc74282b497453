import { listCells, shifted, sizeOf, type Cells } from '../analysis/objects/cells';
import { MEGABYTE } from '../common/limits';
import type { Task } from '../common/task';
import { createEngine } from '../engines/create-engine';
import { advanceTo } from '../engines/engine';
import { boundsOf, populationOf, type Pattern } from '../patterns/pattern';
import type { Universe } from '../patterns/universe';
import type { Film } from '../view/film';

/** Past one of these, a film ends early. */
const MAX_POPULATION = 20_000n;
const MAX_SIDE = 4096n;
const MAX_CELLS_IN_ALL = 1_500_000;
const MAX_ENGINE_BYTES = 64 * MEGABYTE;

export function isFilmable(pattern: Pattern): boolean {
  const { width = 0n, height = 0n } = boundsOf(pattern) ?? {};
  return populationOf(pattern) <= MAX_POPULATION && width <= MAX_SIDE && height <= MAX_SIDE;
}

/** The move that turns the first cells into the second, if there is one. */
function moveBetween(from: Cells, to: Cells): Film['loop'] {
  if (from.length !== to.length || from.length === 0) return null;
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  return shifted(from, dx, dy).every((value, at) => value === to[at]) ? { dx, dy } : null;
}

/** Runs a pattern for a preview, until it is back or the generations are over. */
export function* filmOf(universe: Universe, generations: number): Task<Film> {
  const origin = boundsOf(universe.pattern);
  if (!origin || !isFilmable(universe.pattern)) return { frames: [], loop: null };
  const frames = [yield* listCells(universe.pattern, origin)];
  if (generations === 0) return { frames, loop: null };
  const engine = createEngine(universe, { maxBytes: MAX_ENGINE_BYTES });
  for (let time = 1, inAll = 0; time <= generations && inAll < MAX_CELLS_IN_ALL; time++) {
    yield* advanceTo(engine, universe.generation + BigInt(time));
    const pattern = engine.snapshot();
    if (!isFilmable(pattern)) break;
    const cells = yield* listCells(pattern, origin);
    const loop = moveBetween(frames[0], cells);
    if (loop) return { frames, loop };
    frames.push(cells);
    if (cells.length === 0) break;
    inAll += sizeOf(cells);
  }
  return { frames, loop: null };
}
