import { finish } from '../common/task';
import { readPattern } from '../formats/read';
import { TERMS } from '../glossary/terms';
import { codesOfClassics, listClassics } from './classics';
import { PatternIndex } from './search';

const classics = listClassics();
const codes = finish(codesOfClassics());
const index = new PatternIndex(classics.map((each) => ({ ...each, apgcode: codes[each.id] })));
const names = (query: string) => index.search(query).map(({ name }) => name);

describe('searching the classics', () => {
  it.each([
    ['LWSS', 'Lightweight spaceship'],
    ['  FishHook ', 'Eater 1'],
    ['eater2', 'Eater 2'],
    ['r pentomino', 'R-pentomino'],
    ['kok’s', "Kok's galaxy"],
    ['ekstrom', 'Fireship'],
    ['glider', 'Glider'],
    ['spacefiller', 'Max'],
    ['cordership', 'Two-engine Cordership'],
    ['(2, 1)c/6', 'Sir Robin'],
    ['xq4_153', 'Glider'],
    ['XP2_7', 'Blinker'],
    ['xq10_o5995ozes88sezw33', 'Copperhead'],
    ['yl144_1_16_afb5f3db909e60548f086e22ee3353ac', 'Block-laying switch engine'],
  ])('puts first for %s: %s', (query, name) => expect(names(query)[0]).toBe(name));

  it.each(['p30', 'P30', 'period 30', 'period-30'])('takes %s for a period', (query) => {
    expect(names(query).sort()).toEqual([
      'Buckaroo',
      'Eureka',
      'Gosper glider gun',
      'Hectic',
      'Queen bee shuttle',
    ]);
  });

  it('does not take p3 for the start of p30, and joins words', () => {
    expect(names('p3')).toContain('Pulsar');
    expect(names('p3')).not.toContain('Buckaroo');
    expect(names('p30 guns')).toEqual(['Gosper glider gun']);
  });

  it('finds a pattern by its job, and by its discoverer in the possessive', () => {
    expect(names('reflector')).toEqual(expect.arrayContaining(['Snark', 'Buckaroo', 'Rectifier']));
    expect(names('Gosper’s gun')).toContain('Gosper glider gun');
    expect(names("gabriel's p138")[0]).toBe("Gabriel's p138");
  });

  it('takes a speed for a fraction, with or without a direction', () => {
    expect(names('c/4')).toEqual(expect.arrayContaining(['Glider', '119P4H1V0']));
    expect(names('c/4')).not.toContain('Lightweight spaceship');
    expect(names('2c / 4')).toContain('Lightweight spaceship');
    expect(names('c/7').sort()).toEqual(['Loafer', 'Lobster']);
    expect(names('c/7d')).toEqual(['Lobster']);
    expect(names('c/7 orthogonal')).toEqual(['Loafer']);
    expect(names('2c/7')).toEqual(['Weekender']);
  });

  it('matches inside a name, but elsewhere only at the start of a word', () => {
    expect(names('decathlon')[0]).toBe('Pentadecathlon');
    expect(names('eater 2')).not.toContain('Tub with tail');
    expect(names('B36/S23')).toContain('HighLife bomber');
  });

  it.each(['hexagonal', 'non-totalistic', 'MAP rule', 'Generations rule', 'LifeHistory'])(
    'finds a few of the family %s',
    (query) => expect(names(query).length).toBeGreaterThanOrEqual(2),
  );

  it('takes signs as text', () => {
    expect(names('$rats')[0]).toBe('$rats');
    expect(['[', '\\', '.*', 'xs4_34'].flatMap(names)).toEqual([]);
  });
});

it('finds a period in the words of a file that was not seen to repeat', () => {
  const files = ['p30 gun', 'Period 30 rake', 'p300 gun', 'map30'].map((name) => ({
    ...{ id: name, name },
    ...{ rule: 'B3/S23', source: '' },
  }));
  expect(new PatternIndex(files).search('p30')).toEqual(files.slice(0, 2));
});

it('gives each classic a file that opens without a warning, with its notes', () => {
  for (const { source, name, description } of classics) {
    const { info, warnings } = finish(readPattern(source));
    expect([info.name, info.comments, warnings]).toEqual([name, [description], []]);
  }
});

it('has the classic that each term of the glossary names', () => {
  const ids = new Set(classics.map(({ id }) => id));
  expect(TERMS.filter(({ classic }) => classic && !ids.has(classic))).toEqual([]);
});
