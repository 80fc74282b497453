import { LifeError } from '../errors/life-error';
import { parseRule } from './parse-rule';
import { isGenerations } from './rule';

const tableOf = (rule: string) => parseRule(rule).table.join('');

describe('parseRule', () => {
  it.each([
    ['B3/S23', ['B3/S23', 'b3s23', 'S23/B3', 's23b3', '23/3', 'B3/23', '3/S23', '23/B3', 'S23/3']],
    ['B3/S23', ['Life', 'LIFE', 'LifeHistory', 'B33/S32', ' B3/S23 ', 'B3aceijknqry/S23']],
    ['B2/S', ['B2/S', '/2', 'B2', 'b2s']],
    ['B/S2', ['S2', '2/', 'bs2']],
    ['B13/S012V', ['B13/S012V', '012/13v']],
    ['B2/S34H', ['b2s34h', '34/2H']],
    ['B2-a/S12', ['B2cekin/S12', '12/2-a', 'B2-a_S12', 'b2-As12']],
    ['B3-nqry/S4aceikny', ['B3kjieca/S4aceikny', 'B3-yrqn/S4-jqrtwz']],
    ['B2ak/S', ['B2k2a/S1-ce']],
    ['345/2/4', ['345/2/4', 'B2/S345/4', 'B2/S345/C4', 'B2/S345/G4', 'b2s345/c4']],
    ['34/2/4H', ['34/2/4H', 'B2/S34/C4h']],
    ['12/2-a/4', ['12/2-a/4']],
    ['/2/256', ['/2/256']],
    ['B0123478/S01234678', ['B0123478/S01234678']],
    ['MAPHmlphg', ['MAPHmlphg', 'MAPHmlphg==', 'mapHmlphg']],
    ['MAPHml/hg/4', ['MAPHml/hg/4', 'MAPHml/hg==/4']],
  ])('spells %s', (canonical, spellings) => {
    for (const spelling of spellings) {
      expect(parseRule(spelling).name).toBe(canonical);
      expect(tableOf(spelling)).toBe(tableOf(canonical));
    }
  });

  it.each([
    ['B9/S', 'at most 8'],
    ['B7/SH', 'at most 6'],
    ['B/S5V', 'at most 4'],
    ['B2z/S23', 'letter'],
    ['B0c/S', 'letter'],
    ['B2a/S12H', 'do not go with H or V'],
    ['B2H/S12', 'very end'],
    ['34/2H/4', 'very end'],
    ['233', 'slash'],
    ['B3/B3', 'two B lists'],
    ['B2-/S', 'out of place'],
    ['23/3 4', 'out of place'],
    ['345/2/4 1', 'number of states'],
    ['2/3/4/5', 'too many'],
    ['23/3/', 'number of states'],
    ['23/3/1', '2 to 256'],
    ['23/3/257', '2 to 256'],
    ['23/03/4', 'B0'],
    ['23/03/2', 'B0'],
    ['MAPgmlphg/3', 'B0'],
    ['MAPgmlphg/2', 'B0'],
    ['MAPHmlph', '86, 22 or 6'],
    ['R5,C0,M1,S34..58,B34..45,NM', 'Larger than Life'],
    ['M0,8,4,3', 'Margolus'],
    ['MS,D0;8;4', 'Margolus'],
    ['JvN29', 'JvN'],
    ['Nobili32', 'JvN'],
    ['Hutton32', 'JvN'],
    ['WireWorld', 'rule table'],
    ['Banks-I', 'rule table'],
    ['Maple', 'rule table'],
    ['LifeSuper', 'rule table'],
  ])('refuses %s, and quotes it', (rule, words) => {
    expect(() => parseRule(rule)).toThrow(LifeError);
    expect(() => parseRule(rule)).toThrow(words);
    expect(() => parseRule(rule)).toThrow(`"${rule}"`);
  });

  it.each([
    [
      'B3/S23',
      'MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA',
    ],
    ['B2/S34H', 'MAPFgFoF2gXgH5oF4B+gH4A6A'],
    ['B2/S013V', 'MAPHmlphg'],
  ])('gives %s the table of its MAP', (rule, map) => {
    expect(tableOf(map)).toBe(tableOf(rule));
    expect(parseRule(map).neighbourhood).toBe(parseRule(rule).neighbourhood);
  });

  it('orders a hexagonal MAP one way with a number of states, and another without', () => {
    // Only the bit for index 1 is set: the last cell of the order, alone.
    const data = `MAPQ${'A'.repeat(21)}`;
    const north = 128;
    const southEast = 1;
    expect(parseRule(data).table.indexOf(1)).toBe(north);
    expect(parseRule(`${data}/3`).table.indexOf(1)).toBe(southEast);
  });

  it('tells Generations by the spelling', () => {
    const rules = ['B3/S23', 'MAPHml/12', '23/3/2', 'MAPHmlphg/2'];
    expect(rules.map((rule) => isGenerations(parseRule(rule)))).toEqual([false, false, true, true]);
  });
});
