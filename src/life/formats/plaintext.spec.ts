import { drawn } from '../patterns/testing/cells';
import { cellsIn, read, universeOf, warningsOf, written } from './testing/files';

describe('reading plaintext', () => {
  it.each([
    ['every live mark', '*oOxX.', ['0,0', '1,0', '2,0', '3,0', '4,0']],
    ['empty lines as rows, and comments not', '!a\n\nO\n\n!b\n#c\n\n.O', ['0,0', '1,3']],
    ['spaces as dead cells', '   O\n  OO  O', ['0,1', '1,0', '1,1', '4,1']],
    ['a spaced grid', ' . *\n * . *', ['0,1', '1,0', '2,1']],
    ['a grid from a spreadsheet', '.\tx\nx\t.', ['0,1', '1,0']],
    ['a checkerboard of spaces', 'O O\n O O', ['0,0', '1,1', '2,0', '3,1']],
  ])('reads %s', (_, text, cells) => expect(cellsIn(text)).toEqual(cells));

  it('reads the name and author', () => {
    expect(read('!Name: Dot\n!Author: Ada\n!One\n! Two\nO').info).toEqual({
      name: 'Dot',
      author: 'Ada',
      comments: ['One', 'Two'],
    });
  });

  it.each([
    ['O\n\nO\n\nO', 'double-spaced'],
    ['oxo\noo', 'mix'],
    ['#R 23/36\nOO', 'no position or rule'],
  ])('warns that %j is ambiguous', (text, words) => expect(warningsOf(text)).toContain(words));

  it('refuses tabs that leave the columns unclear', () => {
    expect(() => read('OO\nx\t\tx')).toThrow('Line 2: A tab');
  });
});

describe('writing grids', () => {
  const pattern = drawn(['x.2', '', '.x'], -1n, -1n);

  it.each([
    ['cells', '/2/3:T5,4', 'O..\n...\n.O.\n'],
    ['text', '/2/3', 'x..\n...\n.x.\n'],
    ['text', '/2/3:T5,4', '.....\n.x...\n.....\n..x..\n'],
    ['text', '/2/3:P5,0', '.x...\n.....\n..x..\n'],
  ] as const)('writes %s under %s', (format, ruleAndEdges, text) => {
    expect(written(format, universeOf(pattern, ruleAndEdges))).toBe(text);
  });
});
