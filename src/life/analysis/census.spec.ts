import fc from 'fast-check';
import { finish } from '../common/task';
import { referenceEngine } from '../engines/reference/reference-engine';
import { centredOn, ORIGIN } from '../patterns/geometry';
import { populationOf } from '../patterns/pattern';
import { randomSoup } from '../patterns/soup';
import { drawn, listed } from '../patterns/testing/cells';
import type { Universe } from '../patterns/universe';
import { soupPattern } from '../search/soups';
import { knownSoups } from '../search/testing/known-soups';
import { ARENA_BYTES } from './arena/layout';
import { census, type Census } from './census';
import { fromLibrary, later, put, universeOf } from './testing/universes';

function counted(universe: Universe, maxGenerations?: number) {
  const { settledAt, objects } = finish(census(universe, maxGenerations));
  const counts = Object.fromEntries(
    objects.map((row) => [row.name ?? row.apgcode ?? row.kind, row.count]),
  );
  return { settledAt: settledAt === null ? null : Number(settledAt), ...counts };
}

const codesIn = (universe: Universe) =>
  Object.fromEntries(finish(census(universe)).objects.map((row) => [row.apgcode, row.count]));

const soupIn = (ruleAndEdges: string, side: number, seed: number): Universe => {
  const square = centredOn(ORIGIN, { width: BigInt(side), height: BigInt(side) });
  return universeOf(ruleAndEdges, finish(randomSoup(square, seed, 0.4)));
};

/** The objects add up to the board, and one that is alone in its row does alone what it does there. */
function expectToAddUp(start: Universe, { settledAt, objects }: Census) {
  const board = later(start, settledAt! - start.generation);
  expect(objects.flatMap(({ cells }) => listed(cells)).sort()).toEqual(listed(board.pattern));
  const future = listed(later(board, 13).pattern);
  for (const { cells, period } of objects.filter(({ count }) => count === 1)) {
    const alone = { ...board, pattern: cells };
    expect(future).toEqual(expect.arrayContaining(listed(later(alone, 13).pattern)));
    expect(listed(later(alone, period).pattern)).toHaveLength(listed(cells).length);
  }
}

/** The first generation that a finite board ever comes back to. */
function startOfCycle(universe: Universe): number {
  const engine = referenceEngine(universe);
  engine.restore(universe.pattern, 0n);
  const seen = new Map<string, number>();
  for (let generation = 0; ; generation++) {
    engine.advance(BigInt(generation), Infinity);
    const key = `${universe.rule.table[0] && generation % 2} ${listed(engine.snapshot())}`;
    if (seen.has(key)) return seen.get(key)!;
    seen.set(key, generation);
  }
}

describe('census', () => {
  it('counts what the R-pentomino and the acorn leave', () => {
    expect(counted(fromLibrary('r-pentomino'))).toEqual({
      settledAt: 1103,
      Block: 8,
      Glider: 6,
      Beehive: 4,
      Blinker: 4,
      Boat: 1,
      Loaf: 1,
      Ship: 1,
    });
    expect(counted(fromLibrary('acorn'))).toEqual({
      settledAt: 5206,
      Blinker: 41,
      Block: 34,
      Beehive: 30,
      Glider: 13,
      Boat: 8,
      Loaf: 5,
      Ship: 3,
      Barge: 2,
      Pond: 2,
      Mango: 1,
    });
  });

  it.each([
    [
      'a traffic light',
      ['..xxx..', '', 'x.....x', 'x.....x', 'x.....x', '', '..xxx..'],
      { xp2_7: 4 },
    ],
    ['a bi-block', ['xx.xx', 'xx.xx'], { xs4_33: 2 }],
    ['a ship-tie', ['xx', 'x.x', '.xx', '...xx', '...x.x', '....xx'], { xs12_g8o653z11: 1 }],
    [
      'a fleet',
      [
        '....xx',
        '....x.x',
        '.....xx',
        '.......xx',
        'xx.....x.x',
        'x.x.....xx',
        '.xx',
        '...xx',
        '...x.x',
        '....xx',
      ],
      { xs12_g8o653z11: 2 },
    ],
    ['a long barge', ['.x', 'x.x', '.x.x', '..x.x', '...x'], { xs8_25ak8: 1 }],
    ['a block on a table', ['xx', 'xx', '', 'xxxx', 'x..x'], { xs10_32qr: 1 }],
  ])('counts %s as Catagolue does', (_, rows, objects) => {
    expect(codesIn(universeOf('Life', drawn(rows)))).toEqual(objects);
  });

  it.each([
    'beacon',
    'pulsar',
    'aircraft-carrier',
    'heavyweight-spaceship',
    'pentadecathlon',
    'queen-bee-shuttle',
    'schick-engine',
    'copperhead',
    'brians-brain-oscillator',
  ])('keeps the %s whole in every phase', (id) => {
    for (let phase = 0; phase < 15; phase++) {
      const { objects } = finish(census(later(fromLibrary(id), phase)));
      expect(
        objects.map(({ name, count }) => [
          name?.toLowerCase().replace("'", '').replaceAll(' ', '-'),
          count,
        ]),
      ).toEqual([[id, 1]]);
    }
  });

  it('splits a still life that has no split into just two', () => {
    // Gabriel Nivasch's pseudo still life: five islands, each of them stable alone.
    const rows = [
      '......xx',
      '..x.x..x',
      '.x.xx.x',
      '.x....xx',
      'xx.xx',
      '...xx.xx',
      'xx....x',
      '.x.xx.x',
      'x..x.x',
      'xx',
    ];
    const universe = universeOf('Life', drawn(rows));
    const result = finish(census(universe));
    expect(
      result.objects.flatMap(({ count, population }) => Array(count).fill(population)).sort(),
    ).toEqual([4, 6, 6, 8, 8]);
    expectToAddUp(universe, result);
  });

  it('splits a large field of close blocks', () => {
    const field = Array.from({ length: 90 }, (_, y) => (y % 3 === 2 ? '' : 'xx.'.repeat(30)));
    expect(counted(universeOf('Life', drawn(field)))).toEqual({ settledAt: 0, Block: 900 });
  });

  it('counts the objects that apgsearch finds in soups', () => {
    const some = [...knownSoups('first-300').slice(0, 60), ...knownSoups('hard').slice(0, 3)];
    for (const { seed, census: expected } of some) {
      const found = codesIn(universeOf('Life', soupPattern(seed, 'C1')));
      expect([seed, found]).toEqual([seed, expected]);
    }
  });

  it.each([
    ['k_anchors4349', 4600],
    ['k_anchors11253', 571],
    ['k_anchors12872', 4724],
  ])('finds when %s settles, with the arena and without', (seed, generation) => {
    const start = universeOf('Life', soupPattern(seed, 'C1'));
    for (const maxBytes of [undefined, ARENA_BYTES - 1]) {
      expect(Number(finish(census(start, 10_000, maxBytes)).settledAt)).toBe(generation);
    }
  });

  it('gives each of two censuses its own answer when they take turns', () => {
    const tasks = ['r-pentomino', 'acorn'].map((id) => census(fromLibrary(id)));
    const settled: (bigint | null | undefined)[] = [undefined, undefined];
    while (settled.includes(undefined)) {
      tasks.forEach((task, at) => {
        const { done, value } = task.next();
        if (done) settled[at] ??= value.settledAt;
      });
    }
    expect(settled.map(Number)).toEqual([1103, 5206]);
  });

  it('gives up early on what explodes, and at the memory limit', () => {
    const start = soupIn('B2/S', 8, 1);
    expect(finish(census(start)).summary).toMatch(
      /after \d{3} generations: the pattern grows ever/,
    );
    expect(finish(census(start, 100_000, 2 ** 21)).summary).toContain('memory limit of 2 MB');
  });

  it('waits for a collision that is far off', () => {
    const near = counted(universeOf('Life', put('glider'), put('block', 10, 10)));
    const far = universeOf('Life', put('glider'), put('block', 5010, 5010));
    expect(near.settledAt).toBeGreaterThan(20);
    expect(counted(far)).toEqual({ ...near, settledAt: near.settledAt! + 20_000 });
    expect(counted(far, 10_000)).toEqual({ settledAt: null });
  });

  it('waits for a spaceship to catch a slower one', () => {
    const chase = universeOf('Life', put('loafer'), put('lightweight-spaceship', 400));
    expect(counted(chase).settledAt).toBeGreaterThan(1000);
  });

  it('tells each near miss from a hit, as the reference engine does', () => {
    const misses = [];
    for (let lane = -9; lane <= 9; lane++) {
      const glider = put('glider');
      const blinker = put('blinker', 12 + lane, 12);
      const apart = [glider, blinker].flatMap((part) =>
        listed(later(universeOf('Life', part), 100).pattern),
      );
      const both = universeOf('Life', glider, blinker);
      const missed = listed(later(both, 100).pattern).join() === apart.sort().join();
      expect([lane, counted(both, 50).settledAt === 0]).toEqual([lane, missed]);
      misses.push(missed);
    }
    expect(new Set(misses).size).toBe(2);
  });

  it('counts objects that lie across joined edges', () => {
    const torus = universeOf(
      'Life:T40,30',
      put('block', 19, 14),
      put('pulsar', 12, -8),
      put('beehive', -5, 13),
    );
    expect(counted(torus)).toEqual({ settledAt: 0, Block: 1, Pulsar: 1, Beehive: 1 });
    for (const edges of ['K20*,20', 'K20,20*+1', 'C20', 'S20', 'T20+5,20', 'T20,20-3']) {
      const across = universeOf(`Life:${edges}`, put('boat', 3, -11), put('blinker', 8, -4));
      expect([edges, counted(across)]).toEqual([edges, { settledAt: 0, Boat: 1, Blinker: 1 }]);
    }
  });

  it('counts a glider that goes round for ever', () => {
    const passing = universeOf('Life:T64,64', put('glider'), put('block', 25, -5));
    expect(counted(passing)).toEqual({ settledAt: 0, Block: 1, Glider: 1 });
    const fromBehind = universeOf('Life:T64,64', put('glider'), put('block', -10, -10));
    expect(counted(fromBehind).settledAt).toBeGreaterThan(200);
    const klein = universeOf('Life:K64*,64', put('lightweight-spaceship'), put('block', 0, 20));
    expect(counted(klein)).toEqual({ settledAt: 0, Block: 1, 'Lightweight spaceship': 1 });
  });

  it.each(['gosper-glider-gun', 'blinker-puffer', 'highlife-replicator'])(
    'reports that the %s never settles',
    (id) => {
      expect(counted(fromLibrary(id), 3000)).toEqual({ settledAt: null });
    },
  );

  it('gives a specimen of each object, in data that can cross threads', () => {
    const [row] = structuredClone(
      finish(census(universeOf('Life', put('blinker', 7, 9), put('blinker', 20)))),
    ).objects;
    expect(listed(row.specimen)).toEqual(['0,0', '1,0', '2,0']);
    expect(Number(populationOf(row.cells))).toBe(6);
  });

  it('adds up to the board on the plane, cell for cell', () => {
    const addsUp = fc.property(
      fc.nat(),
      fc.constantFrom('Life', 'B36/S23', 'B3678/S34678', 'B2/S34H', 'Life:T0,12', 'Life:P12,0'),
      (seed, ruleAndEdges) => {
        const start = soupIn(ruleAndEdges, 6, seed);
        const result = finish(census(start, 150));
        fc.pre(result.settledAt !== null);
        expectToAddUp(start, result);
      },
    );
    fc.assert(addsUp, { seed: 6, numRuns: 30 });
  });

  it('settles where the cycle starts, and adds up, on every kind of finite board', () => {
    const rules = fc.constantFrom(
      'Life',
      'B36/S125',
      'B2/S34H',
      'B3/S23-a4i',
      '23/3/4',
      'B0123478/S01234678',
      'B017/S1',
      'B2/S013V',
    );
    const edges = fc.constantFrom(
      'P7,6',
      'T7,6',
      'T6+2,7',
      'T7,6-1',
      'K6*,7',
      'K6,6*+1',
      'C7,6',
      'S6',
    );
    const agrees = fc.property(fc.nat(), rules, edges, (seed, rule, shape) => {
      const start = soupIn(`${rule}:${shape}`, 5, seed);
      const result = finish(census(start));
      expect(String(result.settledAt)).toBe(String(startOfCycle(start)));
      expectToAddUp(start, result);
    });
    fc.assert(agrees, { seed: 6, numRuns: 150 });
  });
});
