import { cellsIn, read, ruleOf, warningsOf } from './testing/files';

const file = (...lines: string[]) => ['#MCell 4.20', ...lines].join('\n');

describe('MCell', () => {
  it.each([
    [[], 'B3/S23'],
    [['#BOARD 20x10'], 'B3/S23:P20,10'],
    [['#WRAP 1', '#BOARD 20x10', '#RULE 345/2/4'], '345/2/4:T20,10'],
    [['#GOLLY B36/S23', '#RULE 2/2', '#WRAP 1'], 'B36/S23'],
  ])('takes %j for %s', (lines, rule) => expect(ruleOf(file(...lines, '#L A'))).toBe(rule));

  it('carries a row on, reads prefixes, and makes a state that the rule lacks 1', () => {
    expect(cellsIn(file('#RULE /2/50', '#L aA.', '#L bA$bB'))).toEqual(['0,0:25', '0,1', '2,0:49']);
  });

  it('places the data by its live box', () => {
    expect(cellsIn(file('#BOARD 10x7', '#L A.A'))).toEqual(['-1,0', '1,0']);
    expect(cellsIn(file('#BOARD 9x7', '#L 2A$A'))).toEqual(['0,0', '0,1', '1,0']);
  });

  it('warns of a file without cells', () => {
    expect(warningsOf(file('#RULE 23/3'))).toContain('cut short');
  });

  it.each([
    [['#GAME Cyclic CA', '#L A'], 'Line 2: The MCell game "Cyclic CA"'],
    [['#BOARD wide', '#L A'], 'Line 2: The board'],
    [['#L A$', '2A'], 'Line 3'],
  ])('refuses %j', (lines, words) => expect(() => read(file(...lines))).toThrow(words));
});
