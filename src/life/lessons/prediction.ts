import { LIMITS } from '../common/limits';
import type { Task } from '../common/task';
import { createEngine } from '../engines/create-engine';
import { advanceTo, snapshotTask } from '../engines/engine';
import type { Cell, Point, Rect } from '../patterns/geometry';
import { combine, inside, withCells } from '../patterns/operations';
import { cellsOf, populationOf, stateAt } from '../patterns/pattern';
import type { Universe } from '../patterns/universe';
import { inspect } from '../session/inspect';
import { describePlace, stateName } from '../view/words';

export interface WrongCell extends Point {
  readonly place: string;
  /** The name of the state that the student expects. */
  readonly expected: string;
  /** The inspector's explanation. */
  readonly sentence: string;
}

export interface PredictionVerdict {
  readonly wrongCount: bigint;
  /** In reading order, and no more than the limit. */
  readonly wrong: readonly WrongCell[];
}

/** `guesses` are the cells that the student expects to change. With an `area`, only that counts. */
export function* judgePrediction(
  universe: Universe,
  guesses: readonly Cell[],
  area: Rect | null = null,
): Task<PredictionVerdict> {
  const { pattern, generation, rule, edges } = universe;
  const engine = createEngine(universe);
  yield* advanceTo(engine, generation + 1n);
  const predicted = withCells(pattern, guesses);
  const everywhere = combine(yield* snapshotTask(engine), predicted, 'differ');
  const differing = area ? inside(everywhere, area) : everywhere;

  engine.restore(pattern, generation);
  const wrong: WrongCell[] = [];
  for (const { x, y } of cellsOf(differing)) {
    if (wrong.length === LIMITS.explainedCells) break;
    wrong.push({
      ...{ x, y, place: describePlace({ x, y }, edges) },
      expected: stateName(rule, stateAt(predicted, x, y)),
      sentence: inspect(engine, universe, { x, y })?.sentence ?? '',
    });
    yield;
  }
  wrong.sort((a, b) => Number(a.y - b.y || a.x - b.x));
  return { wrongCount: populationOf(differing), wrong };
}
