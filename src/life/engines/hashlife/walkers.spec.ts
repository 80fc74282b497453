import fc from 'fast-check';
import { MEGABYTE } from '../../common/limits';
import { OutOfMemory } from '../../errors/life-error';
import '../../families/families';
import { mapStates } from '../../patterns/operations';
import { parseRulestring } from '../../rules/rulestring';
import { usePool } from '../../threads/testing/pools';
import { ThreadPool } from '../../threads/thread-pool';
import { createEngine, type EngineOptions } from '../create-engine';
import { anyGeneration, anyRule, planeEdges } from '../testing/arbitraries';
import { expectSameUniverse } from '../testing/compare';
import { describeConformance, SEED } from '../testing/conformance';
import { soup } from '../testing/runs';
import { Converter } from './converter';
import { HashLifeEngine } from './hashlife-engine';
import { Walkers } from './walkers';

const LIFE_SOUP = { ...parseRulestring('B3/S23'), pattern: soup(512), generation: 0n };
/** After 2^14 generations, from bgolly. */
const POPULATION = 9945;

function populationOfSoup(options: EngineOptions): number {
  const engine = createEngine(LIFE_SOUP, { choice: 'hashlife', ...options });
  while (!engine.advance(2n ** 14n, 4));
  return Number(engine.population());
}

// A busy machine would otherwise soon leave the jump to the first walker.
beforeAll(() => void jest.spyOn(Walkers.prototype, 'shouldShare').mockReturnValue(true));

describe.each([2, 5])('HashLife on %i threads', (threads) => {
  const { pool } = usePool(threads);
  describeConformance('it', {
    create: (ruleAndEdges) => new HashLifeEngine(ruleAndEdges, 16 * MEGABYTE, pool),
    edges: planeEdges,
    maxBytes: () => 16 * MEGABYTE,
    runs: 3,
  });
});

describe('two walkers', () => {
  const { pool } = usePool(2);

  it('both make nodes, and reach the known population', () => {
    const rounds = jest.spyOn(Walkers.prototype, 'runBoth');
    expect(populationOfSoup({ pool })).toBe(POPULATION);
    const walkers = rounds.mock.contexts.at(-1)!;
    expect(Math.min(...walkers.nodeCounts)).toBeGreaterThan(0);
    rounds.mockRestore();
  });

  it('go on through collections', () => {
    const collections = jest.spyOn(Converter.prototype, 'forget');
    expect(populationOfSoup({ pool, maxBytes: 4 * MEGABYTE })).toBe(POPULATION);
    expect(collections).toHaveBeenCalled();
  });

  it(`agree with the tiled engine over jumps that are cancelled and edited (SEED=${SEED})`, () => {
    const move = fc.record({
      distance: fc.constantFrom(4n, 32n, 64n, 100n),
      slices: fc.constantFrom(12, 30, Infinity),
    });
    const rules = fc.oneof(anyRule, fc.constant(parseRulestring('WireWorld').rule));
    const limit = fc.constantFrom(8 * MEGABYTE, 256 * MEGABYTE);
    const moves = fc.array(move, { minLength: 2, maxLength: 3 });
    const property = fc.property(rules, anyGeneration, limit, moves, (...drawn) => {
      const [rule, generation, maxBytes, moves] = drawn;
      let cell = 0;
      const pattern = mapStates(soup(260), () => (++cell % 5 ? rule.states - 1 : 1));
      const universe = { ...LIFE_SOUP, rule, pattern, generation };
      const engine = createEngine(universe, { choice: 'hashlife', pool, maxBytes });
      const tiles = createEngine(universe, { choice: 'tiles' });
      for (const { distance, slices } of moves) {
        const target = engine.generation + distance;
        try {
          for (let left = slices; left > 0 && !engine.advance(target, 0); left--);
        } catch (error) {
          if (!(error instanceof OutOfMemory)) throw error;
        }
        tiles.advance(engine.generation, Infinity);
        expectSameUniverse(engine, tiles);
        for (const each of [engine, tiles]) each.write([{ x: distance, y: 0n, state: 1 }]);
      }
    });
    fc.assert(property, {
      seed: SEED,
      numRuns: 15,
      endOnFailure: true,
    });
  });
});

describe.each(['dies', 'stalls'] as const)('with a helper that %s', (fault) => {
  describe.each([5, 60])('in its chunk %i', (atChunk) => {
    const { pool, faults } = usePool(2, { fault, atChunk });
    it('HashLife loses no cell', () => {
      expect(populationOfSoup({ pool })).toBe(POPULATION);
      expect(faults()).toBeGreaterThan(0);
    });
  });
});

it('does without a helper that never starts', () => {
  const start = () => ({ postMessage() {}, terminate() {} });
  expect(populationOfSoup({ pool: new ThreadPool(start, 2) })).toBe(POPULATION);
});
