import { LIMITS } from '../../common/limits';
import { finish } from '../../common/task';
import { sameCells, solid } from '../../patterns/operations';
import { branch, translate, type Pattern } from '../../patterns/pattern';
import { rasterisePattern } from '../../patterns/raster';
import { drawn, listed } from '../../patterns/testing/cells';
import { advanceTo } from '../engine';
import { planeEdges } from '../testing/arbitraries';
import { expectSameUniverse, regionAround } from '../testing/compare';
import { describeConformance } from '../testing/conformance';
import { GLIDER, R_PENTOMINO, soup, started } from '../testing/runs';
import { TileEngine } from '../tiles/tile-engine';
import { HashLifeEngine } from './hashlife-engine';

describeConformance('HashLife', {
  create: (ruleAndEdges) => new HashLifeEngine(ruleAndEdges, LIMITS.defaultEngineBytes),
  edges: planeEdges,
  maxBytes: () => LIMITS.defaultEngineBytes / 100,
  runs: 8,
});

function after(generations: bigint, pattern: Pattern): HashLifeEngine {
  const engine = started(HashLifeEngine, pattern);
  finish(advanceTo(engine, generations));
  return engine;
}

/** 4^doublings copies of a pattern, 64 cells apart. */
function repeated(pattern: Pattern, doublings: number): Pattern {
  let { root } = pattern;
  for (let count = 0; count < doublings; count++) root = branch([root, root, root, root]);
  return { ...pattern, root };
}

function slicesTo(engine: HashLifeEngine, target: bigint): number {
  let slices = 1;
  while (!engine.advance(target, 0)) slices++;
  return slices;
}

describe('long jumps', () => {
  it('finds a glider after 10^30 generations, and edits it there', () => {
    const engine = after(10n ** 30n, drawn(GLIDER));
    const far = 10n ** 30n / 4n;
    expect(listed(engine.snapshot())).toEqual(listed(drawn(GLIDER, far, far)));
    engine.write([{ x: far + 1n, y: far, state: 0 }]);
    expect(listed(engine.snapshot())).toEqual(listed(drawn(['..x', 'xxx'], far, far + 1n)));
  });

  it('leaves the 116 cells of the R-pentomino, whose gliders fly on', () => {
    const engine = after(2n ** 200n + 1103n, drawn(R_PENTOMINO));
    expect(String(engine.population())).toBe('116');
    expect(engine.bounds()!.width > 2n ** 198n).toBe(true);
  });

  it('needs no long jump for a pattern that repeats', () => {
    const engine = started(HashLifeEngine, drawn(['xxx']));
    let slices = 0;
    for (let exponent = 0n; exponent < 6000n; exponent++) {
      while (!engine.advance(2n ** exponent + 1n, 0)) slices++;
    }
    expect(listed(engine.snapshot())).toEqual(['1,-1', '1,0', '1,1']);
    expect(slices).toBeLessThan(10_000);
  });

  it('keeps the phase of a blinker over more generations than the plane is wide', () => {
    expect(listed(after(2n ** 5000n + 1n, drawn(['xxx'])).snapshot())).toEqual(
      listed(drawn(['x', 'x', 'x'], 1n, -1n)),
    );
  });

  it.each([
    ['B36/S23', 0n],
    ['B017/S1', 0n],
    ['B017/S1', 1n],
    ['B013/S0124', 7n],
    ['B2-a/S12', 0n],
    ['B2/S34H', 0n],
    ['345/2/4', 0n],
    ['23/34/20', 0n],
  ])('agrees with single steps under %s from generation %s', (ruleAndEdges, generation) => {
    const engine = started(HashLifeEngine, soup(60), { ruleAndEdges, generation });
    const tiles = started(TileEngine, soup(60), { ruleAndEdges, generation });
    for (const generations of [128n, 64n, 37n, 64n, 128n]) {
      const target = engine.generation + generations;
      for (const each of [engine, tiles]) each.advance(target, Infinity);
      expectSameUniverse(engine, tiles);
    }
  });

  it('shows the start, and growing headway, until a jump ends', () => {
    const engine = started(HashLifeEngine, soup(128));
    const headways: number[] = [];
    while (!engine.advance(1024n, 0)) {
      headways.push(Number(engine.headway()));
      expect(String(engine.generation)).toBe('0');
    }
    expect(headways).toEqual([...headways].sort((a, b) => a - b));
    expect(new Set(headways).size).toBeGreaterThan(5);
    expect(headways.at(-1)).toBeLessThanOrEqual(1024);
  });
});

describe('the edge of the plane', () => {
  it('refuses a jump that leaves it, and keeps the last generation', () => {
    const engine = after(2n ** 1024n, drawn(GLIDER));
    expect(() => engine.advance(2n ** 1025n, Infinity)).toThrow('2^1024');
    expect(engine.generation === 2n ** 1024n).toBe(true);
    expect(listed(engine.snapshot())).toEqual(listed(drawn(GLIDER, 2n ** 1022n, 2n ** 1022n)));
  });

  it('lets a pattern reach its last row', () => {
    const engine = after(2n, drawn(['xxx'], 0n, 2n ** 1023n - 2n));
    engine.restore(translate(engine.snapshot(), 0n, 1n), 0n);
    expect(() => engine.advance(1n, Infinity)).toThrow('2^1024');
  });
});

describe('shared trees', () => {
  it('counts, bounds and saves 4^100 blinkers exactly', () => {
    const engine = after(1001n, repeated(drawn(['...', 'xxx']), 100));
    expect(String(engine.population())).toBe(String(3n * 4n ** 100n));
    expect(String(engine.bounds()!.width)).toBe(String(64n * (2n ** 100n - 1n) + 1n));
    expect(String(engine.snapshot().root!.population)).toBe(String(3n * 4n ** 100n));
  });

  it('runs a solid square 2^1000 cells wide', () => {
    const side = 2n ** 1000n;
    // The four corners survive, and a row is born along each side but for its ends.
    const engine = after(1n, solid({ x: 0n, y: 0n, width: side, height: side }));
    expect(String(engine.population())).toBe(String(4n + 4n * (side - 2n)));
  });

  it.each([0, 1, 2, 3, 4, 5, 7, 18, 40, 1020])(
    'draws what its snapshot does, at shift %i',
    (shift) => {
      const engine = after(4n, repeated(translate(soup(40), 25n, 25n), 44));
      const region = regionAround({ x: 3n, y: -5n }, shift, 301, 203);
      const samples = new Uint8Array(301 * 203);
      const expected = new Uint8Array(301 * 203);
      engine.rasterise(region, samples);
      rasterisePattern(engine.snapshot(), region, expected);
      expect(expected.some(Boolean)).toBe(true);
      expect(samples.findIndex((sample, at) => sample !== expected[at])).toBe(-1);
    },
  );
});

it('keeps its results across a restore and a change of step', () => {
  const engine = started(HashLifeEngine, soup(128));
  const first = slicesTo(engine, 4096n);
  slicesTo(engine, 4099n);
  engine.restore(soup(128), 0n);
  expect(slicesTo(engine, 4096n)).toBeLessThan(first / 10);
});

it('reads a large board in slices, and can be drawn between them', () => {
  const tiles = started(TileEngine, soup(1024));
  finish(advanceTo(tiles, 2n));
  const engine = after(2n, soup(1024));
  const task = engine.snapshotInSlices();
  const region = { x: 0n, y: 0n, shift: 0, width: 8, height: 8 };
  let slices = 1;
  let step = task.next();
  for (; !step.done; step = task.next(), slices++) engine.rasterise(region, new Uint8Array(64));
  expect(slices).toBeGreaterThan(4);
  expect(sameCells(step.value, tiles.snapshot())).toBe(true);
});
