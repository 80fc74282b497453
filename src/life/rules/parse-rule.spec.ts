import { LifeError } from '../errors/life-error';
import { parseRule } from './parse-rule';

const tableOf = (rule: string) => parseRule(rule).table?.join('');

describe('parseRule', () => {
  it.each([
    ['B3/S23', ['B3/S23', 'b3s23', 'S23/B3', 's23b3', '23/3', 'B3/23', '3/S23', '23/B3', 'S23/3']],
    ['B36/S23', ['HighLife', 'high life']],
    ['LifeHistory', ['lifehistory', 'B3/S23History', 'LifeSuper']],
    ['B36/S23History', ['HighLifeHistory', '23/36history']],
    ['B2-ac/S', ['B2-a2-c/S', 'B2a2-c/S']],
    ['B23/S', ['B2-3/S']],
    ['W30', ['w030']],
    ['R5,C0,M1,S34..58,B34..45,NM', ['Bosco', '5,34,45,34,58', 'r5,c2,m1,s34..58,b34..45,nm']],
    ['R2,C0,M0,S6..11,B7..9,NM', ['R2,C2,S6-9,10,11,B7-9', 'R2,C2,S6-11,B7-9,NM']],
    ['R2,C3,S6-9,11,B7-8,NN', ['R2,C3,S11,6-9,B7,8,NN']],
    ['Langtons-Ant', ['Langton’s ant']],
    ['B3/S23', ['Life', 'LIFE', 'Conway’s Life', 'B33/S32', ' B3/S23 ', 'B3aceijknqry/S23']],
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
    ['B3/S23x!', 'out of place'],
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
    ['R501,C0,M1,S3..4,B3..4,NM', '1 to 500'],
    ['R2,C0,M0,S0..25,B3..4,NM', 'at most 24'],
    ['R2,C0,M0,S5..3,B3..4,NM', 'backwards'],
    ['R2,C0,M0,S3..5,B3..4,N+', 'NM (square)'],
    ['R2,C0', 'written like'],
    ['W31', 'even number'],
    ['B03/S23History', 'without B0'],
    ['M0,8,4,3', 'Margolus'],
    ['MS,D0;8;4', 'Margolus'],
    ['Maple', 'rule table'],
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

  it('asks for the file of a name that it does not know', () => {
    expect(() => parseRule('Banks-I')).toThrow('needs the file "Banks-I.rule"');
  });

  it('tells Generations by the spelling', () => {
    const rules = ['B3/S23', 'MAPHml/12', '23/3/2', 'MAPHmlphg/2'];
    expect(rules.map((rule) => parseRule(rule).isGenerations)).toEqual([false, false, true, true]);
  });
});
