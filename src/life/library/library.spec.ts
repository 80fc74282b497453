import { census } from '../analysis/census';
import { identify } from '../analysis/identify';
import { finish } from '../common/task';
import { createEngine } from '../engines/create-engine';
import { advanceTo } from '../engines/engine';
import { combine, sameCells } from '../patterns/operations';
import { boundsOf, cellsOf, populationOf, translate, type Pattern } from '../patterns/pattern';
import type { Universe } from '../patterns/universe';
import { LIBRARY, type Claim } from './library';
import { readEntry } from './read-entry';

/** By then every puffer has shed its start-up debris, and its trail has calmed down. */
const WARM_UP = 8000;

/** The patterns at some ascending generations. */
function run(universe: Universe, generations: number[]): Pattern[] {
  const engine = createEngine(universe);
  return generations.map((generation) => {
    finish(advanceTo(engine, BigInt(generation)));
    return engine.snapshot();
  });
}

const count = (pattern: Pattern) => Number(populationOf(pattern));
const longerFirst = (moves: bigint[]) =>
  moves.map((move) => Math.abs(Number(move))).sort((a, b) => b - a);

/** The move that turns one pattern into the other, if there is one. */
function moveBetween(from: Pattern, to: Pattern): number[] | null {
  const a = boundsOf(from)!;
  const b = boundsOf(to);
  return b && sameCells(translate(from, b.x - a.x, b.y - a.y), to)
    ? longerFirst([b.x - a.x, b.y - a.y])
    : null;
}

function expectCycle(start: Universe, period: number, cells: readonly number[]) {
  const phases = run(
    start,
    Array.from({ length: period }, (_, at) => at + 1),
  );
  expect(phases.map((phase) => moveBetween(start.pattern, phase))).toEqual([
    ...Array(period - 1).fill(null),
    cells,
  ]);
}

function expectClaim(start: Universe, claim: Claim) {
  switch (claim.kind) {
    case 'still-life':
      expect(count(start.pattern)).toBe(claim.population);
      return expectCycle(start, 1, [0, 0]);
    case 'oscillator':
      return expectCycle(start, claim.period, [0, 0]);
    case 'spaceship':
      return expectCycle(start, claim.period, claim.cells);
    case 'methuselah': {
      expect(String(finish(census(start)).settledAt)).toBe(String(claim.lifespan));
      return expect(count(run(start, [claim.lifespan])[0])).toBe(claim.finalPopulation);
    }
    case 'reaches':
      return expect(count(run(start, [claim.generation])[0])).toBe(claim.population);
    case 'gun': {
      const [before, after] = run(start, [10 * claim.period, 11 * claim.period]);
      expect(count(combine(before, after, 'erase'))).toBe(0);
      const { objects } = finish(census({ ...start, pattern: combine(after, before, 'erase') }));
      return expect(objects.map((row) => [row.name, row.count])).toEqual([
        ['Glider', claim.gliders],
      ]);
    }
    case 'puffer': {
      // Six periods are a whole number of those of the oscillators in the trail.
      const patterns = run(
        start,
        [0, 1, 6, 7, 12, 13].map((laps) => WARM_UP + laps * claim.period),
      );
      const growth = patterns.slice(2).map((pattern, at) => count(pattern) - count(patterns[at]));
      expect(growth[0]).toBeGreaterThan(0);
      expect(growth).toEqual(Array(4).fill(growth[0]));
      // The front repeats further on, and it is too large to do so by chance.
      const [long, short] = claim.cells.map(BigInt);
      const moves = [1n, -1n].flatMap((a) =>
        [1n, -1n].flatMap((b) => [
          [a * long, b * short],
          [a * short, b * long],
        ]),
      );
      const lost = moves.map(([dx, dy]) =>
        count(combine(translate(patterns[0], dx, dy), patterns[1], 'erase')),
      );
      return expect(Math.min(...lost)).toBeLessThan(count(patterns[0]) / 3);
    }
    case 'replicator': {
      let [rest] = run(start, [claim.period]);
      expect(count(rest)).toBeGreaterThanOrEqual(2 * count(start.pattern));
      const [first] = cellsOf(start.pattern);
      while (rest.root) {
        const corner = [...cellsOf(rest)].reduce((a, b) =>
          b.y < a.y || (b.y === a.y && b.x < a.x) ? b : a,
        );
        const without = combine(
          rest,
          translate(start.pattern, corner.x - first.x, corner.y - first.y),
          'erase',
        );
        expect(count(rest) - count(without)).toBe(count(start.pattern));
        rest = without;
      }
    }
  }
}

describe('the library', () => {
  it('has at least 60 entries, each with its own id and name', () => {
    expect(LIBRARY.length).toBeGreaterThanOrEqual(60);
    expect(new Set(LIBRARY.map(({ id }) => id)).size).toBe(LIBRARY.length);
    expect(new Set(LIBRARY.map(({ name }) => name)).size).toBe(LIBRARY.length);
  });

  it.each(LIBRARY)('$name does what it claims', (entry) => {
    const start = finish(readEntry(entry));
    expect(start.rule.name).toBe(entry.rule);
    expectClaim(start, entry.claim);
    // Under History, Identify looks past the marks and names the live cells.
    if (entry.claim.kind !== 'methuselah' && start.rule.kind !== 'history')
      expect(finish(identify(start, 60)).name).toBe(entry.name);
  });
});
