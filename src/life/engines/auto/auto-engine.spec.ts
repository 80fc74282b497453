import { LIMITS, MEGABYTE } from '../../common/limits';
import { OutOfMemory } from '../../errors/life-error';
import { branch } from '../../patterns/pattern';
import { drawn, listed } from '../../patterns/testing/cells';
import { parseRulestring } from '../../rules/rulestring';
import type { Engine, EngineName } from '../engine';
import { HashLifeEngine } from '../hashlife/hashlife-engine';
import { planeEdges } from '../testing/arbitraries';
import { expectSameUniverse } from '../testing/compare';
import { describeConformance } from '../testing/conformance';
import { GLIDER, soup, started } from '../testing/runs';
import { TileEngine } from '../tiles/tile-engine';
import { AutoEngine } from './auto-engine';

/** Stops the clock, but for the cost that `msFor` puts on each call of an engine's `advance`. */
function fakeCosts(
  msFor: (name: EngineName, generations: number) => number,
  inSmallSteps: EngineName[] = ['tiles'],
): void {
  let now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => now);
  for (const { prototype } of [TileEngine, HashLifeEngine]) {
    const { advance } = prototype as Engine;
    jest.spyOn(prototype as Engine, 'advance').mockImplementation(function (
      this: Engine,
      target,
      budgetMs,
    ) {
      const from = this.generation;
      // With the clock stopped, an engine would run all the way in one call.
      const end = inSmallSteps.includes(this.name) && target > from + 2n ? from + 2n : target;
      advance.call(this, end, budgetMs);
      now += msFor(this.name, Number(this.generation - from));
      return this.generation >= target;
    });
  }
}

afterEach(() => jest.restoreAllMocks());

describe('when whichever engine leads is slow', () => {
  const switches = new Map<EngineName, number>();
  let engine: AutoEngine;
  let leader: EngineName;

  beforeEach(() =>
    fakeCosts((name, generations) => {
      if (engine.name !== leader) switches.set(engine.name, (switches.get(engine.name) ?? 0) + 1);
      leader = engine.name;
      return generations * (name === leader ? 200 : 0.3);
    }),
  );

  // Each test must have compared the engines across switches in both directions.
  beforeEach(() => switches.clear());
  afterEach(() => {
    expect(switches.get('hashlife')).toBeGreaterThan(0);
    expect(switches.get('tiles')).toBeGreaterThan(0);
  });

  describeConformance('Auto', {
    create: (ruleAndEdges) => {
      leader = 'tiles';
      return (engine = new AutoEngine(ruleAndEdges, 4 * MEGABYTE));
    },
    edges: planeEdges,
    maxBytes: () => 4 * MEGABYTE,
    runs: 6,
  });
});

function stepOn(engine: Engine, steps: number, stride = 1n): void {
  for (let step = 0; step < steps; step++) {
    const target = engine.generation + stride;
    while (!engine.advance(target, 4));
  }
}

describe('the choice', () => {
  it('stays with tiles while they are faster, and spends little on trials', () => {
    const spent = { tiles: 0, hashlife: 0, grid: 0, reference: 0 };
    fakeCosts((name, generations) => {
      const ms = generations * (name === 'tiles' ? 1 : 3);
      spent[name] += ms;
      return ms;
    });
    const engine = started(AutoEngine, drawn(GLIDER));
    stepOn(engine, 2000);
    expect(engine.name).toBe('tiles');
    expect(spent.hashlife).toBeGreaterThan(0);
    expect(spent.hashlife).toBeLessThan(spent.tiles / 10);
  });

  it('goes to HashLife for leaps, and back for single steps', () => {
    fakeCosts((name, generations) => (name === 'tiles' ? generations / 4 : 1));
    const engine = started(AutoEngine, drawn(GLIDER));
    stepOn(engine, 10, 256n);
    expect(engine.name).toBe('hashlife');
    stepOn(engine, 400);
    expect(engine.name).toBe('tiles');
    expect(listed(engine.snapshot())).toEqual(listed(drawn(GLIDER, 740n, 740n)));
  });

  it('gives up on HashLife for a far target once its warm-up is over, and not before', () => {
    const spent = { tiles: 0, hashlife: 0, grid: 0, reference: 0 };
    fakeCosts(
      (name, generations) => {
        const ms = generations * (name === 'tiles' ? 0.2 : 0.5);
        spent[name] += ms;
        return ms;
      },
      ['tiles', 'hashlife'],
    );
    const engine = started(AutoEngine, drawn(GLIDER));
    engine.advance(20_000n, 4);
    expect(engine.name).toBe('hashlife');
    while (engine.name === 'hashlife' && !engine.advance(20_000n, 4));
    expect(engine.name).toBe('tiles');
    expect(spent.hashlife).toBeGreaterThan(1000);
    expect(spent.hashlife).toBeLessThan(4000);
  });

  it('follows the clock that it is given', () => {
    const trials = jest.spyOn(HashLifeEngine.prototype, 'advance');
    const run = (now: () => number) => {
      const engine = new AutoEngine(parseRulestring('B3/S23'), 64 * MEGABYTE, undefined, now);
      engine.restore(drawn(GLIDER), 0n);
      stepOn(engine, 200);
    };
    run(() => 0);
    expect(trials).not.toHaveBeenCalled();
    let now = 0;
    run(() => (now += 10));
    expect(trials).toHaveBeenCalled();
  });

  it('reaches generation 10^30 on the real clock', () => {
    const engine = started(AutoEngine, drawn(GLIDER));
    engine.advance(10n ** 30n, Infinity);
    const far = 10n ** 30n / 4n;
    expect(listed(engine.snapshot())).toEqual(listed(drawn(GLIDER, far, far)));
  });

  it('never expands a large shared tree', () => {
    let { root } = drawn(['xx', 'xx']);
    for (let count = 0; count < 9; count++) root = branch([root, root, root, root]);
    const engine = started(AutoEngine, { root, x: 0n, y: 0n });
    expect(engine.name).toBe('hashlife');
    expect(engine.memoryBytes()).toBeLessThan(LIMITS.defaultEngineBytes / 100);
  });

  it('does not expand it either when a long jump is given up for a single step', () => {
    let { root } = soup(60);
    for (let count = 0; count < 6; count++) root = branch([root, root, root, root]);
    let msPerCall = 0.3;
    fakeCosts(() => msPerCall);
    const engine = started(AutoEngine, { root, x: 0n, y: 0n });
    stepOn(engine, 1, 64n);
    msPerCall = 1000;
    expect(engine.advance(2n ** 40n, 0)).toBe(false);
    msPerCall = 0.3;
    stepOn(engine, 20);
    expect(engine.name).toBe('hashlife');
  });

  it('gives HashLife an edit that is too far away for tiles', () => {
    const engine = started(AutoEngine, drawn(['x']));
    engine.write([{ x: 2n ** 90n, y: 0n, state: 1 }]);
    expect(listed(engine.snapshot())).toEqual(['0,0', `${2n ** 90n},0`]);
  });
});

describe('when memory runs out', () => {
  /** With no time passing there are no races, so only memory can cause a switch. */
  beforeEach(() => fakeCosts(() => 0));

  it('falls from tiles to HashLife, which shares the copies of a replicator', () => {
    const options = { ruleAndEdges: 'B1357/S1357', maxBytes: MEGABYTE / 2 };
    const engine = started(AutoEngine, drawn(['x']), options);
    engine.advance(2047n, Infinity);
    expect(engine.name).toBe('hashlife');
    // OEIS A160239: generation 2^n − 1 has (5 × 4^n − 2 × (−2)^n) / 3 cells.
    expect(Number(engine.population())).toBe((5 * 4 ** 11 - 2 * (-2) ** 11) / 3);
    expect(engine.memoryBytes()).toBeLessThanOrEqual(options.maxBytes);
  });

  it('tries both on a chaotic pattern, and then stops on a whole generation', () => {
    const options = { ruleAndEdges: 'B2/S', maxBytes: MEGABYTE / 4 };
    const engine = started(AutoEngine, soup(100), options);
    const alone = started(TileEngine, soup(100), options);
    for (const each of [engine, engine, alone]) {
      expect(() => stepOn(each, 1, 10n ** 6n)).toThrow(OutOfMemory);
    }
    expect(engine.generation >= alone.generation).toBe(true);
    const roomy = started(TileEngine, soup(100), { ruleAndEdges: options.ruleAndEdges });
    stepOn(roomy, 1, engine.generation);
    expectSameUniverse(engine, roomy);
  });
});
