import fc from 'fast-check';
import { LIMITS } from '../../common/limits';
import { OutOfMemory } from '../../errors/life-error';
import { finish } from '../../common/task';
import { centredOn, intersection, ORIGIN } from '../../patterns/geometry';
import { combine, solid } from '../../patterns/operations';
import { branch, cellsOf, type Pattern } from '../../patterns/pattern';
import { randomSoup, xorshiftSoup } from '../../patterns/soup';
import { drawn, listed } from '../../patterns/testing/cells';
import { boardRect } from '../../rules/edges';
import { parseRulestring } from '../../rules/rulestring';
import { GridEngine } from '../grid/grid-engine';
import { nearestOnBoard } from '../testing/arbitraries';
import { expectSamePattern, expectSameUniverse } from '../testing/compare';
import { TileEngine } from './tile-engine';

const GLIDER = ['.x.', '..x', 'xxx'];
const square = (side: bigint) => centredOn(ORIGIN, { width: side, height: side });

function holding(
  pattern: Pattern,
  ruleAndEdges = 'B3/S23',
  maxBytes: number = LIMITS.defaultEngineBytes,
) {
  const engine = new TileEngine(parseRulestring(ruleAndEdges), maxBytes);
  engine.restore(pattern, 0n);
  return engine;
}

function gridHolding(pattern: Pattern, ruleAndEdges: string) {
  const engine = new GridEngine(parseRulestring(ruleAndEdges), LIMITS.defaultEngineBytes);
  engine.restore(pattern, 0n);
  return engine;
}

describe('The tiled engine', () => {
  it.each([
    ['the R-pentomino', drawn(['.xx', 'xx.', '.x.']), 1103, 116],
    ['the acorn', drawn(['.x.....', '...x...', 'xx..xxx']), 5206, 633],
    ['diehard', drawn(['......x.', 'xx......', '.x...xxx']), 130, 0],
    ['soup(2048)', finish(xorshiftSoup(square(2048n), 12345, (n) => n % 3 === 0)), 1000, 186_890],
  ])('takes %s to its known population', (_name, pattern, generations, population) => {
    const engine = holding(pattern);
    engine.advance(BigInt(generations), Infinity);
    expect(Number(engine.population())).toBe(population);
  });

  // Tiles need long runs to fall asleep and be removed, and the reference is too slow for those.
  // The grid engine has no such state, and runs on a board whose far sides the cells never reach.
  it.each(['B3/S23', 'B36/S125', 'B017/S01', 'B01245/S0125', '23/3/5', 'B3/S23-a4i'])(
    'sleeps and wakes rightly through long runs of %s, with edits and interruptions',
    (rule) => {
      const near = fc.oneof(fc.bigInt(-90n, 90n), fc.constantFrom(-70n, -7n, -6n, 57n, 58n));
      const move = fc.record({
        generations: fc.bigInt(1n, 90n),
        slices: fc.nat(12),
        place: fc.record({ x: near, y: near }),
        stamp: fc.constantFrom([], ['x'], ['xxx'], GLIDER),
        erased: fc.nat(3),
      });
      const boards = ['P0,0', 'T0,68', 'T70,0', 'P0,129', 'P130,0', 'T0,65', 'T65,0', 'T0,128'];
      for (const [seed, edges] of boards.entries()) {
        const ruleAndEdges = parseRulestring(`${rule}:${edges}`);
        const area = intersection(square(140n), boardRect(ruleAndEdges.edges))!;
        const start = finish(randomSoup(area, seed, 0.13));
        const engine = holding(start, `${rule}:${edges}`);
        const oracle = gridHolding(start, `${rule}:${edges.replace(/(?<!\d)0/g, '1700')}`);
        for (const step of fc.sample(move, { seed, numRuns: 8 })) {
          engine.advance(engine.generation + step.generations, Infinity);
          for (let slice = 0; slice < step.slices; slice++)
            engine.advance(engine.generation + 1n, 0);
          oracle.advance(engine.generation, Infinity);
          expectSameUniverse(engine, oracle);
          const living = cellsOf(oracle.snapshot());
          const edits = [
            ...Array.from({ length: step.erased }, () => living.next().value)
              .filter((cell) => cell)
              .map((cell) => ({ ...cell, state: 0 })),
            ...[...cellsOf(drawn(step.stamp, step.place.x, step.place.y))].map((cell) => ({
              ...nearestOnBoard(ruleAndEdges.edges, cell),
              state: 1,
            })),
          ];
          for (const each of [engine, oracle]) each.write(edits);
        }
      }
    },
  );

  it('does no work on still lifes and blinkers', () => {
    let row = drawn(['', '', '', '...xx...xxx', '...xx']).root;
    for (let level = 0; level < 4; level++) row = branch([row, row, row, row]);
    const engine = holding({ root: row, ...ORIGIN });
    engine.advance(40n, Infinity);
    let slices = 1;
    while (!engine.advance(41n, 0)) slices++;
    // A slice without a budget steps one tile at most, and there are 256.
    expect(slices).toBeLessThan(32);
    expect(Number(engine.population())).toBe(256 * 7);
  });

  it('flies a glider far from the origin, and leaves no tiles behind it', () => {
    const far = 10n ** 30n;
    const engine = holding(drawn(GLIDER, far, -far), 'B3/S23', 16_000);
    engine.advance(40_000n, Infinity);
    expect(listed(engine.snapshot())).toEqual(listed(drawn(GLIDER, far + 10_000n, 10_000n - far)));
  });

  it('runs clusters that are 2^50 apart, and refuses those much further', () => {
    const pair = (apart: bigint, moved = 0n) =>
      combine(drawn(GLIDER, moved, moved), drawn(GLIDER, moved + apart, moved - apart), 'add');
    const engine = holding(pair(2n ** 50n));
    engine.advance(400n, Infinity);
    expect(() => engine.restore(pair(2n ** 60n), 0n)).toThrow('apart');
    const cells = [0n, 2n ** 60n].map((x) => ({ x, y: 0n, state: 1 }));
    expect(() => engine.write(cells)).toThrow('apart');
    expect(Number(engine.generation)).toBe(400);
    expectSamePattern(engine.snapshot(), pair(2n ** 50n, 100n));
  });

  it('refuses a shared tree that cannot fit, and keeps its cells', () => {
    const engine = holding(drawn(GLIDER));
    let dust = drawn(['x']).root;
    for (let level = 0; level < 40; level++) dust = branch([dust, null, null, dust]);
    expect(() => engine.restore({ root: dust, ...ORIGIN }, 0n)).toThrow(OutOfMemory);
    expect(() => engine.restore(solid(square(2n ** 600n)), 0n)).toThrow(OutOfMemory);
    expect(listed(engine.snapshot())).toEqual(listed(drawn(GLIDER)));
  });

  it('keeps the last whole generation when memory runs out, under every limit', () => {
    const start = finish(randomSoup(square(40n), 3, 0.3));
    const oracle = gridHolding(start, 'B2/S:P900,900');
    for (let maxBytes = 5000; maxBytes < 60_000; maxBytes += 1187) {
      const engine = holding(start, 'B2/S', maxBytes);
      for (let attempt = 0; attempt < 2; attempt++) {
        expect(() => engine.advance(400n, Infinity)).toThrow(OutOfMemory);
      }
      const beyond = [0n, 5000n, 6000n, 7000n].map((x) => ({ x, y: 0n, state: 1 }));
      expect(() => engine.write(beyond)).toThrow(OutOfMemory);
      oracle.advance(engine.generation, Infinity);
      expectSameUniverse(engine, oracle);
      expect(engine.memoryBytes()).toBeLessThanOrEqual(maxBytes);
    }
  });

  it('refuses a finite board', () => {
    expect(() => holding(drawn(GLIDER), 'B3/S23:T8,8')).toThrow('infinite side');
  });
});
