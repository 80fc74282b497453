import { BOARD_STYLES } from '../../analysis/testing/print-styles';
import { soup } from '../../analysis/testing/students';
import { cellsIn, GLIDER, read, warningsOf } from '../testing/files';

describe('grids as people type them', () => {
  // Plaintext has "." for dead cells, whatever is alive.
  const styles = Object.entries(BOARD_STYLES).filter(
    ([name]) => !/^# for dead|black and white|spaced blanks|border of hashes/.test(name),
  );

  it.each(styles)('reads %s, as the checker does', (_, print) => {
    for (let seed = 1; seed <= 5; seed++) {
      const grid = soup(seed, 6 + seed, 7, 0.45);
      const cells = grid.flatMap((row, y) => row.flatMap((cell, x) => (cell ? `${x},${y}` : [])));
      expect(cellsIn(print(grid))).toEqual(cells.sort());
    }
  });

  const SAMPLES = {
    CSV: '0,1,0\n0,0,1\n1,1,1\n',
    JSON: '[[0, 1, 0],\n[0, 0, 1],\n[1, 1, 1]]\n',
    digits: '010\n001\n111\n',
    hashes: '.#.\n..#\n###\n',
    letters: 'bob\nbbo\nooo\n',
    pairs: '1,0\n2,1\n0,2\n1,2\n2,2\n',
  };
  const CHANGES: Record<string, (text: string) => string | Uint8Array> = {
    semicolons: (text) => text.replaceAll(',', ';'),
    tabs: (text) => text.replaceAll(',', '\t'),
    spaces: (text) => text.replaceAll(',', ' '),
    CRLF: (text) => text.replaceAll('\n', '\r\n'),
    CR: (text) => text.replaceAll('\n', '\r'),
    'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    'a title in Latin-1': (text) => Buffer.from(`Gleiter für Jörg\n${text}`, 'latin1'),
    'an empty row': (text) => text.replace('\n', '\n\n'),
    'double spacing': (text) => text.replaceAll('\n', '\n\n'),
    'a title': (text) => `My first glider\n\n${text}`,
    'export details': (text) => `sep=,\nExported,01/10/2011 10:01\n${text},,\n`,
    'a comment': (text) => `# A glider\n${text}`,
    'a fence': (text) => `Here:\n\`\`\`\n${text}\`\`\`\n`,
  };
  describe.each(Object.entries(SAMPLES))('a glider as %s', (_, text) => {
    it.each(Object.entries(CHANGES))('is the same with %s', (_, change) => {
      expect(cellsIn(change(text))).toEqual(GLIDER);
    });
  });

  it.each([
    ['named columns and empty fields', 'A,B,C\n,1,\n,,1\n1,1,1'],
    ['named columns and tabs', 'A\tB\tC\n\t1\t\n\t\t1\n1\t1\t1'],
    ['a title that a spreadsheet has padded', 'Glider,,\n,1,\n,,1\n1,1,1'],
    ['dots that became an ellipsis', '.x…\n..x..\nxxx..'],
    ['short rows', '.#\n..#\n###'],
    ['spaces for dead cells', ' #\n  #\n###'],
    ['a size line', '3 3\n010\n001\n111'],
    ['names for the columns', 'a,b,c\n0,1,0\n0,0,1\n1,1,1'],
    ['numbers for the columns', '0,1,2\n0,1,0\n0,0,1\n1,1,1'],
    ['slashes between its rows', '.#./..#/###'],
    ['its rows on one line', '010 001 111'],
    ['noughts and crosses', 'oxo\noox\nxxx'],
    ['empty fields', ',x,\n,,x\nx,x,x'],
    ['empty fields and decimals', ';1.0;\n;;1.0\n1.0;1.0;1.0'],
    ['an object', '{"name": "Glider", "size": [3, 3], "rows": [".#.", "..#", "###"]}'],
    ['pairs in brackets', 'cells = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}'],
    ['pairs with exponents', '1.00e+00 0.00e+00\n2E+00 1\n0 2\n1 2\n2 2'],
    ['pairs in JSON', '[[1,0],[2,1],[0,2],[1,2],[2,2]]'],
    ['pairs with the row first', 'row,col\n0,1\n1,2\n2,0\n2,1\n2,2'],
    ['RLE in a sentence', 'For $5, "bo$2b\no$3o!" is yours!'],
  ])('reads a glider with %s', (_, text) => expect(cellsIn(text)).toEqual(GLIDER));

  it.each([
    ['###', ['0,0', '1,0', '2,0']],
    ['##\n\n##', ['0,0', '0,2', '1,0', '1,2']],
    ['# #\n## \n ##', ['0,0', '0,1', '1,1', '1,2', '2,0', '2,2']],
    ['#..\n###\n...', ['0,0', '0,1', '1,1', '2,1']],
    ['....\n.#..\n##', ['0,2', '1,1', '1,2']],
    ['1100\n1100\n0000', ['0,0', '0,1', '1,0', '1,1']],
    ['000\n000', []],
    ['###\n#.#\n###\n#.#\n###', '0,0 0,1 0,2 0,3 0,4 1,0 1,2 1,4 2,0 2,1 2,2 2,3 2,4'.split(' ')],
    ['####\n# Blinker\n####\n.O.\n.O.\n.O.', ['1,0', '1,1', '1,2']],
  ])('takes every row of %j, and no comment', (text, cells) =>
    expect(cellsIn(text)).toEqual(cells),
  );

  it('counts pairs from the top left of a board', () => {
    expect(cellsIn('0,0\n3,2', 'B3/S23:T4,4')).toEqual(['-2,-2', '1,0']);
  });

  it.each([
    ['-+-\n--+\n+++', '"+" is read as alive and "-" as dead'],
    ['oxo\noox\nxxx', '"x" is read as alive'],
    ['.#\n..#\n###', 'differ in length'],
    ['Title\n010\n001\n111', 'lines 2 to 4'],
    ['010\n\n001\n111', 'Empty lines'],
    ['1,0\n2,1\n0,2', 'x across'],
    ['[[0,1,0],[0,0,1],[1,1,1]', 'cut short'],
    ['bob\nbbo\noo', 'one row of RLE'],
  ])('says what it chose in %j', (text, words) => expect(warningsOf(text)).toContain(words));

  it.each(['010\n001\n111', '[[false, true], [true, true]]', 'x,y\n1,0\n2,1'])(
    'has no doubt about %j',
    (text) => expect(warningsOf(text)).toBe(''),
  );

  it.each([
    ['NaN,1,0\n0,0,1\n1,1,1', 'Line 1: "NaN"'],
    ['0,1,0\n0,2,1\n1,1,1', 'Line 2: "2"'],
    ['0,1,0\n0,0,1\n1,1,n/a', 'Line 3: "n/a"'],
    ['[[0,1,0],[0,null,1],[1,1,1]]', '"null"'],
    ['0,1,0\n0,,1\n1,1,1', 'Line 2 has 2 cells'],
    ['0,1,0,1\n0,0,1,1\n1,1,1', 'Line 3 has 3 cells'],
    ['[[0,1,0],\n[0,1],\n[1,1,1]]', 'Line 2 has 2 cells'],
    ['010\n010\n010\n\n000\n111\n000', 'a second starts at line 5'],
    ['First\n.#\n##\nSecond\n##\n##', 'a second starts at line 5'],
    ['#DIV/0!,0\n2,1\n0,2\n1,2\n2,2', 'Line 1: "#DIV/0!,0"'],
    ['010\n'.repeat(250_001), 'limit of 250,000 lines'],
    ['\tNaN\t\t\n\t\t1\t\n1\t1\t1\t', 'Line 1: "NaN"'],
    ['Rule: B36/S23\n010\n001\n111', 'names a rule'],
    ['In 23/36, try bo$2bo$3o! now', 'names a rule'],
    ['1,0\n2,1\n0,two\n1,2\n2,2', 'Line 3: "0,two"'],
    [`${'0,1,'.repeat(1000)}\n`.repeat(2200), 'limit of 8 MB'],
  ])('refuses input %#, and names the cause', (text, words) =>
    expect(() => read(text)).toThrow(words),
  );

  it.each([
    'Notes\n=====\nBuy milk\n-----\nDone',
    'ha ha\nah ah',
    'no\non\nno',
    '2024',
    '100',
    'We met at (1, 2) and left at (3, 4).',
    'Try bo$2bq$3o! now',
    'Either bo$2bo$3o! or 2o$2o! will do',
    'Dear all,\n\n1.\nFirst this\n\n2.\nThen that',
    '{"name": "life", "keywords": ["game", "grid"]}',
    'name,age\nAda,36\nBob,41',
  ])('refuses the prose %j', (text) => expect(() => read(text)).toThrow('not recognised'));
});
