import fc from 'fast-check';
import { MEGABYTE } from '../../common/limits';
import { OutOfMemory } from '../../errors/life-error';
import { EMPTY } from '../../patterns/pattern';
import { drawn } from '../../patterns/testing/cells';
import type { Rule } from '../../rules/rule';
import { anyGeneration, anyRule, planeEdges } from '../testing/arbitraries';
import { expectSamePattern, expectSameUniverse } from '../testing/compare';
import { describeConformance } from '../testing/conformance';
import { GLIDER, soup, started } from '../testing/runs';
import { TileEngine } from '../tiles/tile-engine';
import { Converter } from './converter';
import { HashLifeEngine } from './hashlife-engine';
import { nodeShiftFor } from './layout';
import { leafShapeOf } from './machine';

/** The converter forgets its addresses once for each collection. */
const collections = jest.spyOn(Converter.prototype, 'forget');

/** Room for about two thousand nodes, half of which a jump keeps in reserve. */
const tinyLimit = (rule: Rule): number => 2 ** 17 + (2048 << nodeShiftFor(leafShapeOf(rule)));

describe('with room for two thousand nodes', () => {
  let sessions = 0;

  describeConformance('HashLife', {
    // The sessions are short, so each starts with a different amount of garbage.
    create(ruleAndEdges) {
      const engine = new HashLifeEngine(ruleAndEdges, tinyLimit(ruleAndEdges.rule));
      for (let side = 1, last = 36 + (sessions++ % 8); side < last; side++) {
        engine.restore(soup(side), 0n);
        engine.advance(1n, Infinity);
      }
      engine.restore(EMPTY, 0n);
      return engine;
    },
    edges: planeEdges,
    maxBytes: ({ rule }) => tinyLimit(rule),
    runs: 5,
  });

  it('jumps as far as the pattern fits, under any rule', () => {
    const run = (rule: Rule, generation: bigint, distance: bigint) => {
      const options = { ruleAndEdges: rule.name, generation };
      const engine = started(HashLifeEngine, soup(90), { ...options, maxBytes: tinyLimit(rule) });
      try {
        engine.advance(generation + distance, Infinity);
      } catch (error) {
        if (!(error instanceof OutOfMemory) || engine.generation === generation) throw error;
      }
      const tiles = started(TileEngine, soup(90), options);
      tiles.advance(engine.generation, Infinity);
      expectSameUniverse(engine, tiles);
    };
    collections.mockClear();
    const distance = fc.constantFrom(64n, 100n, 128n);
    fc.assert(fc.property(anyRule, anyGeneration, distance, run), { seed: 4, numRuns: 25 });
    expect(collections.mock.calls.length).toBeGreaterThan(100);
  });
});

describe('under a small limit', () => {
  beforeEach(() => collections.mockClear());

  it.each([0.25, 0.5, 1])('collects in the middle of a jump, within %f MB', (megabytes) => {
    const maxBytes = megabytes * MEGABYTE;
    const engine = started(HashLifeEngine, soup(200), { maxBytes });
    const tiles = started(TileEngine, soup(200));
    for (const each of [engine, tiles]) each.advance(512n, Infinity);
    expectSameUniverse(engine, tiles);
    expect(collections.mock.calls.length).toBeGreaterThan(0);
    expect(engine.memoryBytes()).toBeLessThanOrEqual(maxBytes);
  });

  it('takes reads and edits at each point of a collection', () => {
    const engine = started(HashLifeEngine, soup(150), { maxBytes: MEGABYTE / 4 });
    const tiles = started(TileEngine, soup(150));
    for (let delay = 0; delay < 24; delay++) {
      collections.mockClear();
      const target = engine.generation + 9999n;
      while (collections.mock.calls.length === 0) engine.advance(target, 0);
      for (let slice = 0; slice < delay; slice++) engine.advance(target, 0);
      tiles.advance(engine.generation, Infinity);
      expectSameUniverse(engine, tiles);
      for (const each of [engine, tiles]) {
        each.write([{ x: BigInt(delay), y: 3n, state: 1 }]);
        each.advance(each.generation + 2n, Infinity);
      }
      expectSameUniverse(engine, tiles);
    }
  });

  it('stops on a whole generation when the pattern outgrows it, and can start again', () => {
    const options = { ruleAndEdges: 'B34/S34', maxBytes: MEGABYTE / 4 };
    const engine = started(HashLifeEngine, soup(200), options);
    expect(() => engine.advance(2n ** 40n, Infinity)).toThrow(OutOfMemory);
    expect(engine.generation > 0n).toBe(true);
    const tiles = started(TileEngine, soup(200), { ruleAndEdges: options.ruleAndEdges });
    tiles.advance(engine.generation, Infinity);
    expectSameUniverse(engine, tiles);

    engine.restore(drawn(['xx', 'xx']), 0n);
    expect(engine.advance(10n ** 9n, Infinity)).toBe(true);
    expect(String(engine.population())).toBe('4');
  });

  it('can still save a pattern that it cannot load', () => {
    const engine = started(HashLifeEngine, soup(900), { maxBytes: MEGABYTE / 4 });
    expect(() => engine.advance(1n, Infinity)).toThrow(OutOfMemory);
    expectSamePattern(engine.snapshot(), soup(900));
  });
});

it('takes little memory for a small pattern, whatever the limit', () => {
  const engine = started(HashLifeEngine, drawn(GLIDER));
  engine.advance(1000n, Infinity);
  expect(engine.memoryBytes()).toBeLessThan(4 * MEGABYTE);
});
