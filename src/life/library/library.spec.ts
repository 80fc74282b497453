import { census } from '../analysis/census';
import { identify } from '../analysis/identify';
import { finish } from '../common/task';
import { createEngine } from '../engines/create-engine';
import { advanceTo } from '../engines/engine';
import { combine, sameCells } from '../patterns/operations';
import { boundsOf, cellsOf, populationOf, translate, type Pattern } from '../patterns/pattern';
import type { Universe } from '../patterns/universe';
import { library, type Claim } from './library';
import { populationOfEntry, readEntry } from './read-entry';
import { hasParent } from './testing/parents';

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
    case 'quadratic': {
      // Equal steps of time add equal numbers of cells to a gun or a puffer.
      const [a, b, c] = run(start, [1500, 3000, 4500]).map(count);
      return expect((c - b) / (b - a)).toBeGreaterThan(1.2);
    }
    case 'reflector': {
      const [later, muchLater] = run(start, [400, 800]);
      const frame = combine(later, combine(later, muchLater, 'erase'), 'erase');
      expectCycle({ ...start, pattern: frame }, 1, [0, 0]);
      const [before, after] = [start.pattern, later].map((all) => {
        const pattern = combine(all, frame, 'erase');
        const { name, dx, dy } = finish(identify({ ...start, pattern }, 60));
        expect([name, count(all)]).toEqual(['Glider', count(frame) + 5]);
        return { dx: dx!, dy: dy! };
      });
      const cosine = (before.dx * after.dx + before.dy * after.dy) / 2;
      return expect((Math.acos(cosine) * 180) / Math.PI).toBe(claim.degrees);
    }
    case 'orphan':
      return expect(hasParent(start.pattern)).toBe(false);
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
  it('has at least 250 entries, each with its own id and name', () => {
    expect(library().length).toBeGreaterThanOrEqual(250);
    expect(new Set(library().map(({ id }) => id)).size).toBe(library().length);
    expect(new Set(library().map(({ name }) => name)).size).toBe(library().length);
  });

  it.each(library())('$name does what it claims', (entry) => {
    const start = finish(readEntry(entry));
    expect(start.rule.name).toBe(entry.rule);
    expect(populationOfEntry(entry)).toBe(count(start.pattern));
    expectClaim(start, entry.claim);
    // Under History, Identify looks past the marks and names the live cells.
    if (start.rule.kind === 'history') return;
    const { claim } = entry;
    const wait = claim.kind === 'oscillator' || claim.kind === 'spaceship' ? 3 * claim.period : 0;
    expect(finish(identify(start, Math.max(60, wait))).start.name).toBe(entry.name);
  });

  it('would find the parent of a pattern that has one', () => {
    const loafer = finish(readEntry(library().find(({ id }) => id === 'loafer')!));
    expect(hasParent(loafer.pattern)).toBe(true);
  });
});
