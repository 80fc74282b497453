import { finish } from '../common/task';
import { library } from '../library/library';
import { census } from './census';
import { COMMON_NAMES, nameOfApgcode } from './common-names';
import { fromLibrary, fromText } from './testing/universes';

const PERIODIC = Object.entries(COMMON_NAMES).filter(([apgcode]) => apgcode.startsWith('x'));

describe('the common names', () => {
  it.each(PERIODIC)('%s is canonical, one object, and named %s', (apgcode, name) => {
    const [, kind, figure] = /^x(.)(\d+)_/.exec(apgcode)!;
    const claim = {
      s: { kind: 'still-life', population: Number(figure) },
      p: { kind: 'oscillator', period: Number(figure) },
      q: { kind: 'spaceship', period: Number(figure) },
    }[kind];
    const { settledAt, objects } = finish(census(fromText(apgcode)));
    expect(settledAt).toBe(0n);
    expect(objects).toMatchObject([{ apgcode, name, count: 1, ...claim }]);
  });

  it('agree with the library, whose cells were entered on their own', () => {
    const shared = library().filter(({ name }) => PERIODIC.some((entry) => entry[1] === name));
    expect(shared.length).toBeGreaterThan(45);
    for (const { id, name } of shared) {
      expect(nameOfApgcode(finish(census(fromLibrary(id))).objects[0].apgcode!)).toBe(name);
    }
  });

  it('has none for other text', () => {
    expect(['xs4_34', 'constructor', ''].map(nameOfApgcode)).toEqual([null, null, null]);
  });
});
