import fc from 'fast-check';
import { ARENA_BYTES } from '../analysis/arena/layout';
import { census } from '../analysis/census';
import { universeOf } from '../analysis/testing/universes';
import { finish } from '../common/task';
import { Searcher } from './searcher';
import { soupPattern, SYMMETRIES, type SymmetryName } from './soups';
import { addTallies } from './tally';
import { countsOf, knownSoups, PREFIX } from './testing/known-soups';

const searcherOf = (rule: string, symmetry: SymmetryName = 'C1', prefix = PREFIX) =>
  new Searcher({ rule, symmetry, prefix });

describe('a search', () => {
  it.each(['first-300', 'symmetric', 'hard'] as const)('finds the objects of %s.json', (file) => {
    const searchers = new Map<SymmetryName, Searcher>();
    for (const { seed, symmetry = 'C1', census: expected } of knownSoups(file)) {
      if (!searchers.has(symmetry)) searchers.set(symmetry, searcherOf('Life', symmetry));
      const tally = finish(searchers.get(symmetry)!.search(Number(seed.slice(PREFIX.length)), 1));
      const rows = [...tally.objects, ...tally.growing.map((row) => ({ ...row, count: 1 }))];
      expect([seed, symmetry, countsOf(rows)]).toEqual([seed, symmetry, expected]);
    }
  });

  it('keeps the first five soups that hold an object, however the soups are divided', () => {
    const whole = finish(searcherOf('Life').search(0, 300));
    for (const { apgcode, samples } of whole.objects) {
      const holders = knownSoups('first-300').flatMap((soup, at) =>
        soup.census[apgcode] ? at : [],
      );
      expect([apgcode, samples]).toEqual([apgcode, holders.slice(0, 5)]);
    }
    const searcher = searcherOf('B3/S23');
    const parts = [200, 0, 100].map((from) => finish(searcher.search(from, 100)));
    expect(structuredClone(parts).reduce(addTallies)).toEqual(whole);
  });

  it('agrees with a census on the general engines, under other rules', () => {
    const rules = [
      'B38/S23',
      'B3678/S34678',
      'B36/S125',
      'B2-a/S12',
      'B3/S2-i34q',
      'B0123478/S01234678',
    ];
    const agrees = fc.property(
      fc.constantFrom(...rules),
      fc.constantFrom(...SYMMETRIES),
      fc.nat(),
      (rule, symmetry, soup) => {
        const start = universeOf(rule, soupPattern(PREFIX + soup, symmetry));
        // With less memory than the arena takes, a census does without it.
        const expected = finish(census(start, 20_000, ARENA_BYTES - 1));
        fc.pre(expected.settledAt !== null);
        const { objects } = finish(searcherOf(rule, symmetry).search(soup, 1));
        expect(countsOf(objects)).toEqual(countsOf(expected.objects));
        expect(finish(census(start)).settledAt).toBe(expected.settledAt);
      },
    );
    fc.assert(agrees, { seed: 13, numRuns: 12 });
  });

  it.each([
    ['B2/S', true],
    ['B3/S12345', true],
    ['B3/S23', false],
    ['B3678/S34678', false],
  ])('says of %s that "it explodes" is %s', (rule, explodes) => {
    expect(finish(searcherOf(rule).explodes())).toBe(explodes);
  });

  it('lists the soups that explode, and counts nothing in them', () => {
    const tally = finish(searcherOf('B2/S').search(7, 3));
    expect(tally).toMatchObject({ objects: [], growing: [], unsettled: [7, 8, 9] });
  });

  it.each([
    ['B2/S34H', 'no apgcodes'],
    ['345/2/4', 'no apgcodes'],
    ['R2,C0,M1,S5..9,B7..8,NM', 'no apgcodes'],
    ['WireWorld', 'no apgcodes'],
    ['B3/S23:T64,64', 'has edges'],
    ['Lief', 'is not known'],
  ])('refuses the rule %s by name', (rule, cause) => {
    expect(() => searcherOf(rule)).toThrow(`"${rule}"`);
    expect(() => searcherOf(rule)).toThrow(cause);
  });
});
