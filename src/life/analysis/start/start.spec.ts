import { MEGABYTE } from '../../common/limits';
import { finish } from '../../common/task';
import type { Universe } from '../../patterns/universe';
import { identify } from '../identify';
import type { Emission } from '../results';
import { fromLibrary, fromText, later, put, universeOf } from '../testing/universes';

const startOf = (universe: Universe, maxGenerations?: number) =>
  finish(identify(universe, maxGenerations)).start;
const counts = (emits: readonly Emission[]) =>
  Object.fromEntries(emits.map(({ name, count }) => [name, count]));

describe('what a pattern is as it stands', () => {
  // The periods, distances and outputs are the published ones.
  it.each([
    ['gosper-glider-gun', 'gun', 30, 0, { Glider: 1 }],
    ['simkin-glider-gun', 'gun', 120, 0, { Glider: 1 }],
    ['double-barrelled-simkin-gun', 'gun', 120, 0, { Glider: 2 }],
    ['blinker-puffer', 'puffer', 8, 4, { Blinker: 1 }],
    ['pufferfish', 'puffer', 12, 6, { Block: 2 }],
    ['space-rake', 'rake', 20, 10, { Glider: 1 }],
  ])('knows the %s, turned and later on', (id, kind, period, distance, emits) => {
    const { name } = startOf(fromLibrary(id));
    expect(name).not.toBeNull();
    const turned = universeOf('Life', put(id, 31, -500, 'rotate-right', 'flip-x'));
    for (const generations of [7, 253]) {
      const start = startOf(later(turned, generations));
      expect(start).toMatchObject({ kind, period, name, becomes: null });
      expect(Math.abs(start.dx!) + Math.abs(start.dy!)).toBe(distance);
      expect(counts(start.emits)).toEqual(emits);
    }
  });

  it('knows the Gosper gun all through its period', () => {
    let gun = fromLibrary('gosper-glider-gun');
    for (let phase = 0; phase < 30; phase += 4, gun = later(gun, 4)) {
      expect(startOf(gun)).toMatchObject({ kind: 'gun', period: 30, name: 'Gosper glider gun' });
    }
  });

  it('gives the direction of a puffer', () => {
    expect(startOf(fromLibrary('blinker-puffer'))).toMatchObject({ dx: -4, dy: 0 });
    expect(startOf(fromLibrary('space-rake'))).toMatchObject({ dx: 10, speed: 'c/2 orthogonal' });
  });

  it('tells a switch engine from what only turns into one', () => {
    const { kind, name, becomes } = startOf(fromLibrary('ten-cell-infinite-growth'));
    expect([kind, name]).toEqual(['transient', 'Ten-cell infinite growth']);
    expect(becomes).toMatchObject({ kind: 'puffer', period: 288, speed: 'c/12 diagonal' });
    expect(counts(becomes!.emits)).toEqual({ Block: 8 });
    expect(startOf(later(fromLibrary('ten-cell-infinite-growth'), 1500))).toMatchObject({
      kind: 'puffer',
      name: 'Block-laying switch engine',
    });
  });

  it('knows the glider-producing switch engine, which gains 59 cells in a period', () => {
    const start = startOf(fromText('10bobo$9bo$10bo2bo$12b3o5$2o$2o!'));
    const { name, period, emits } = start.becomes ?? start;
    expect([name, period]).toEqual(['Glider-producing switch engine', 384]);
    expect(emits.reduce((sum, { count, population }) => sum + count * population, 0)).toBe(59);
  });

  it('gives two guns their common period, and no name', () => {
    const guns = universeOf('Life', put('gosper-glider-gun'), put('gosper-glider-gun', 200, 0));
    expect(startOf(guns)).toMatchObject({ kind: 'gun', period: 30, name: null });
    expect(counts(startOf(guns).emits)).toEqual({ Glider: 2 });
  });

  it('does not count what flies or blinks nearby as output', () => {
    const parts = [put('gosper-glider-gun'), put('figure-eight', -40), put('glider', 0, 90)];
    const start = startOf(universeOf('Life', ...parts));
    expect(start).toMatchObject({ kind: 'gun', period: 30 });
    expect(counts(start.emits)).toEqual({ Glider: 1 });
  });

  it('is not fooled by a population that grows steadily until an eater is reached', () => {
    const eaten = universeOf('Life', put('gosper-glider-gun'), put('eater-1', 214, 200));
    const found = finish(identify(eaten));
    expect(found).toMatchObject({ kind: 'oscillator', period: 30, endless: false });
    expect(found.start).toMatchObject({ kind: 'transient', becomes: null, emits: [] });
  });

  it('is not fooled by a gun that a distant spaceship will wreck', () => {
    const doomed = universeOf('Life', put('gosper-glider-gun'), put('glider', -385, -400));
    expect(later(doomed, 3000).pattern.root!.population).toBeLessThan(500n);
    expect(startOf(doomed).kind).toBe('transient');
  });

  it('takes no notice of the edges, and puts together what lies across them', () => {
    const glider = { kind: 'spaceship', period: 4, dx: 1, dy: 1, name: 'Glider' };
    expect(startOf(universeOf('Life:P20,20', put('glider')))).toMatchObject(glider);
    expect(startOf(universeOf('Life:T20,20', put('glider', 9, 9)))).toMatchObject(glider);
    const narrow = universeOf('Life:T40,40', put('gosper-glider-gun', -18, 0));
    expect(startOf(narrow).name).toBe('Gosper glider gun');
  });

  it('calls a transient only what is seen to end', () => {
    expect(startOf(fromLibrary('r-pentomino'))).toMatchObject({ kind: 'transient', period: null });
    expect(startOf(fromLibrary('r-pentomino'), 1000).kind).toBe('unknown');
    expect(startOf(fromLibrary('diehard')).kind).toBe('transient');
    expect(startOf(fromText('10o!'))).toMatchObject({ kind: 'transient', name: null });
    expect(startOf(fromLibrary('pi-heptomino')).name).toMatch(/heptomino/);
    expect(startOf(universeOf('Life', put('block'), put('glider', 9, 9))).kind).toBe('unknown');
  });

  it('gives up early on what fills the plane, and within a small memory limit', () => {
    const seeds = fromText('x = 4, y = 3, rule = B2/S\n2obo$o$b3o!');
    const { start, summary } = finish(identify(seeds, 10 ** 9));
    expect(start.kind).toBe('unknown');
    expect(summary).toMatch(/^Unknown after [\d,]{3,5} generations.*ever faster/);
    expect(finish(identify(seeds, 10 ** 9, MEGABYTE)).kind).toBe('unknown');
  });
});
