import type { Task } from '../common/task';
import { createEngine } from '../engines/create-engine';
import { advanceTo } from '../engines/engine';
import { populationUnder } from '../families/history/live-cells';
import type { SweepSpec, Trial } from './plan';
import type { TrialResult } from './report';
import { startOfTrial } from './start';

export function* runTrial(
  spec: Pick<SweepSpec, 'rule' | 'generations'>,
  trial: Trial,
): Task<TrialResult> {
  const start = yield* startOfTrial(spec, trial);
  const engine = createEngine(start);
  yield* advanceTo(engine, BigInt(spec.generations));
  const population = Number(populationUnder(start.rule, engine));
  const { width, height } = start.edges;
  return { ...trial, population, finalDensity: population / (width * height) };
}
