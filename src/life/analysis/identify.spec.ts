import { LifeError } from '../errors/life-error';
import { finish } from '../common/task';
import { solid } from '../patterns/operations';
import { EMPTY, translate } from '../patterns/pattern';
import { drawn } from '../patterns/testing/cells';
import type { Universe } from '../patterns/universe';
import { identify } from './identify';
import { speedOf } from './objects/species';
import { fromLibrary, fromText, later, put, universeOf } from './testing/universes';

function identified(universe: Universe, maxGenerations?: number) {
  const found = finish(identify(universe, maxGenerations));
  return { ...structuredClone(found), settledAt: found.settledAt?.toString() ?? null };
}

describe('identify', () => {
  it.each([
    ['block', 'xs4_33'],
    ['beehive', 'xs6_696'],
    ['loaf', 'xs7_2596'],
    ['boat', 'xs5_253'],
    ['ship', 'xs6_356'],
    ['tub', 'xs4_252'],
    ['pond', 'xs8_6996'],
    ['blinker', 'xp2_7'],
    ['toad', 'xp2_7e'],
    ['beacon', 'xp2_318c'],
    ['pentadecathlon', 'xp15_4r4z4r4'],
    ['pulsar', 'xp3_co9nas0san9oczgoldlo0oldlogz1047210127401'],
    ['glider', 'xq4_153'],
    ['lightweight-spaceship', 'xq4_6frc'],
    ['queen-bee-shuttle', 'xp30_w33z8kqrqk8zzzw33'],
  ])('gives the %s its published code, in any phase and turned', (id, apgcode) => {
    const turned = universeOf('Life', put(id, -40, 77, 'rotate-right', 'flip-y'));
    expect(identified(later(turned, 3))).toMatchObject({
      apgcode,
      settledAt: '3',
      name: expect.any(String),
    });
  });

  it('describes a glider in full', () => {
    expect(identified(fromLibrary('glider'))).toEqual({
      kind: 'spaceship',
      period: 4,
      dx: 1,
      dy: 1,
      speed: 'c/4 diagonal',
      heat: 4,
      apgcode: 'xq4_153',
      name: 'Glider',
      settledAt: '0',
      summary: 'It is a spaceship of period 4, at c/4 diagonal.',
      start: expect.objectContaining({ kind: 'spaceship', period: 4, apgcode: 'xq4_153' }),
      endless: false,
    });
  });

  it.each([
    ['block', 0],
    ['blinker', 4],
    ['pentadecathlon', 22.4],
    ['lightweight-spaceship', 11],
  ])('gives the %s its published heat', (id, heat) =>
    expect(identified(fromLibrary(id)).heat).toBeCloseTo(heat),
  );

  it.each([
    [4, -2, 0, 'c/2 orthogonal'],
    [7, 0, 2, '2c/7 orthogonal'],
    [96, 8, -8, 'c/12 diagonal'],
    [1, 1, 0, 'c orthogonal'],
    [6, -1, 2, '(2,1)c/6 oblique'],
    [2, 0, 0, null],
  ])('words period %d and move (%d, %d) as %s', (period, dx, dy, words) => {
    expect(speedOf({ period, dx, dy })).toBe(words);
  });

  it('writes long gaps so that the reader gets the same cells back', () => {
    const { apgcode } = identified(universeOf('Life', put('block'), put('beehive', 90, 47)));
    expect(apgcode).toMatch(/^xs10_.*yz/);
    expect(identified(fromText(apgcode!))).toMatchObject({ apgcode, kind: 'still-life' });
  });

  it('reports what a pattern becomes, counting on from its own generation', () => {
    const row = fromText('#CXRLE Gen=100000000000000000000\nx = 10, y = 1\n10o!');
    expect(identified(row)).toMatchObject({
      name: 'Pentadecathlon',
      settledAt: '100000000000000000002',
    });
    expect(identified(fromText('2o$o!'))).toMatchObject({ name: 'Block', settledAt: '1' });
  });

  it('tells dying, flying apart and never settling from each other', () => {
    expect(identified(fromLibrary('diehard'))).toMatchObject({
      kind: 'dies',
      settledAt: '130',
      name: 'Diehard',
    });
    expect(identified(universeOf('Life', EMPTY))).toMatchObject({ kind: 'dies', settledAt: '0' });
    expect(identified(fromLibrary('r-pentomino'))).toMatchObject({
      kind: 'unknown',
      settledAt: '1103',
      period: null,
    });
    expect(identified(fromLibrary('gosper-glider-gun'))).toMatchObject({
      kind: 'unknown',
      settledAt: null,
      name: 'Gosper glider gun',
      summary: 'It grows for ever, so it never settles.',
    });
  });

  it('looks no further than it is told', () => {
    expect(identified(fromLibrary('diehard'), 129).kind).toBe('unknown');
    expect(identified(fromLibrary('diehard'), 130).kind).toBe('dies');
    expect(identified(fromLibrary('pentadecathlon'), 14).kind).toBe('unknown');
  });

  it('gives separate oscillators their common period', () => {
    const three = universeOf('Life', put('blinker'), put('pulsar', 20), put('figure-eight', 50));
    expect(identified(three)).toMatchObject({ kind: 'oscillator', period: 24, name: null });
  });

  it('sees a gun whose stream is eaten as one oscillator', () => {
    const eaten = universeOf('Life', put('gosper-glider-gun'), put('eater-1', 64, 50));
    expect(identified(eaten)).toMatchObject({ kind: 'oscillator', period: 30 });
  });

  it.each(['T20,20', 'T1000,999', 'T30+7,20', 'T0,9', 'T7,7', 'K20*,30', 'K16,16*+1'])(
    'knows a glider that goes round :%s',
    (edges) => {
      const found = identified(universeOf(`Life:${edges}`, put('glider', -2, -1)));
      expect(found).toMatchObject({ name: 'Glider', period: 4, dx: 1, dy: 1, settledAt: '0' });
    },
  );

  it('sees a glider and a block that never meet on a torus as one oscillator', () => {
    const found = identified(universeOf('Life:T40,40', put('glider'), put('block', 0, 18)));
    expect(found).toMatchObject({ kind: 'oscillator', period: 160, settledAt: '0', apgcode: null });
    const pair = universeOf(
      'Life:T40,40',
      put('glider'),
      put('glider', -20, -20),
      put('block', 0, 18),
    );
    expect(identified(pair).period).toBe(80);
  });

  it('follows a glider into a dead edge', () => {
    expect(identified(universeOf('Life:P20,20', put('glider')))).toMatchObject({ name: 'Block' });
  });

  it('gives no code where the scheme has none', () => {
    expect(identified(fromLibrary('brians-brain-glider'))).toMatchObject({
      kind: 'spaceship',
      speed: 'c orthogonal',
      apgcode: null,
      name: "Brian's Brain glider",
    });
    const stripes = drawn(['xxxx', '....', 'xxxx', '....'], -2n, -2n);
    expect(identified(universeOf('Life:T4,4', stripes))).toMatchObject({
      kind: 'still-life',
      apgcode: null,
    });
    expect(identified(universeOf('B2/S0H', drawn(['x'])))).toMatchObject({
      kind: 'still-life',
      apgcode: null,
    });
  });

  it('refuses a pattern that is too large, and names the limit', () => {
    const square = solid({ x: 0n, y: 0n, width: 3000n, height: 3000n });
    const huge = { ...fromLibrary('block'), pattern: square };
    expect(() => identified(huge)).toThrow(LifeError);
    expect(() => identified(huge)).toThrow('4 million');
    const wide = universeOf('Life', put('block'), translate(put('block'), 10n ** 30n, 0n));
    expect(() => identified(wide)).toThrow('2^30');
    expect(identified(universeOf('Life', translate(put('block'), 10n ** 30n, 0n))).name).toBe(
      'Block',
    );
  });
});
