import type { Task } from '../../common/task';
import { listCells, patternOf } from '../objects/cells';
import { countObjects } from '../objects/count';
import { nameOfStart } from '../objects/names';
import type { Orbit } from '../objects/orbit';
import { settle } from '../objects/settle';
import { speedOf } from '../objects/species';
import { DEFAULT_MAX_GENERATIONS, type CensusRow, type Emission, type Emitter } from '../results';
import { coreOf, type Cycle } from './cycle';
import { nameOfEmitter } from './emitter-names';
import { isInPlace } from './in-place';
import type { PlaneRun } from './plane-run';

export interface Found {
  readonly emitter: Emitter;
  /** It is there from the start, and is not made later. */
  readonly inPlace: boolean;
}

/** Null if the cycle, on balance, emits nothing. */
export function* emitterOf(run: PlaneRun, cycle: Cycle): Task<Found | null> {
  const { period, dx, dy, snapshot } = cycle;
  const emits = yield* emissionsOf(run, cycle);
  if (emits.length === 0) return null;
  const leavesTrail = emits.some(({ kind }) => kind !== 'spaceship');
  const core = coreOf(cycle);
  const inPlace = isInPlace(yield* listCells(run.first.pattern, run.origin), cycle, core);
  const asListed = inPlace ? yield* nameOfStart(run.start) : null;
  const emitter: Emitter = {
    kind: !dx && !dy ? 'gun' : leavesTrail ? 'puffer' : 'rake',
    period,
    dx,
    dy,
    speed: speedOf(cycle),
    name: asListed ?? (yield* nameOfEmitter(run.spaceAt(snapshot.time), cycle, core)),
    emits,
  };
  return { emitter, inPlace };
}

/** Debris from the start is both gone and come, so it cancels out. */
function* emissionsOf(run: PlaneRun, { snapshot, gone, come }: Cycle): Task<Emission[]> {
  const generation = run.start.generation + BigInt(snapshot.time);
  function* count(orbits: readonly Orbit[]): Task<readonly CensusRow[]> {
    const pattern = patternOf(orbits.map(({ start }) => start));
    const outcome = yield* settle(
      { ...run.start, generation, pattern },
      Number(DEFAULT_MAX_GENERATIONS),
    );
    return outcome.settledAt === null ? [] : yield* countObjects(run.start.rule, outcome);
  }
  const keyOf = (row: CensusRow): string =>
    row.apgcode ?? [row.period, row.speed, row.population].join();
  const debris = new Map<string, number>();
  for (const row of yield* count(gone)) {
    debris.set(keyOf(row), (debris.get(keyOf(row)) ?? 0) + row.count);
  }
  const emits: Emission[] = [];
  for (const row of yield* count(come)) {
    const { apgcode, name, kind, period, speed, population, specimen } = row;
    const cancelled = Math.min(row.count, debris.get(keyOf(row)) ?? 0);
    debris.set(keyOf(row), (debris.get(keyOf(row)) ?? 0) - cancelled);
    const count = row.count - cancelled;
    if (count) emits.push({ apgcode, name, count, kind, period, speed, population, specimen });
  }
  return emits.sort((a, b) => b.count - a.count);
}
