import { drawn } from '../patterns/testing/cells';
import { cellsIn, read, ruleOf, universeOf, written } from './testing/files';

describe('Life 1.05 and 1.06', () => {
  it('adds blocks up, skips blank lines, and keeps "." as an empty row', () => {
    const blocks = '#P -2 -1\n*\n\n.\n.*\n#P -2 -1\n**';
    expect(cellsIn(`#Life 1.05\n${blocks}`)).toEqual(['-1,-1', '-1,1', '-2,-1']);
    expect(cellsIn(blocks)).toEqual(['-1,-1', '-1,1', '-2,-1']);
  });

  it('keeps coordinates absolute on a board', () => {
    expect(cellsIn('#Life 1.06\n#R B3/S23:T10,10\n4 -5\n+4\t-5\n5 0')).toEqual(['4,-5']);
  });

  it('takes #N for Life and not for a name', () => {
    expect(ruleOf('#Life 1.05\n#R 23/36\n*')).toBe('B36/S23');
    expect(read('#Life 1.05\n#N\n*')).toMatchObject({ namesRule: true, info: { name: '' } });
  });

  it('reads cells at any distance', () => {
    const cells = [`-${2n ** 53n + 1n},7`, '0,0', `${10n ** 300n},-${2n ** 64n}`];
    expect(cellsIn(`#Life 1.06\n${cells.join('\n').replaceAll(',', ' ')}`)).toEqual(cells);
  });

  it.each([
    ['#Life 1.06\n1 2\n3', 'Line 3: "3" is not two whole numbers'],
    ['#Life 1.06\n1.5 2', 'Line 2'],
    ['#Life 1.05\n#P 1\n*', 'Line 2'],
    ['#Life 1.05\n.*?', 'Line 2: The row'],
    [`#Life 1.06\n0 ${'9'.repeat(400)}`, '2^1024'],
  ])('refuses a bad line (%#)', (text, words) => expect(() => read(text)).toThrow(words));

  it('writes a line for each cell', () => {
    expect(written('life106', universeOf(drawn(['xx', '.x'], -1n, 4n), 'B2/S'))).toBe(
      '#Life 1.06\n#R B2/S\n-1 4\n0 4\n0 5\n',
    );
  });
});
