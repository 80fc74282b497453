import fc from 'fast-check';
import { boundsOf, populationOf, stateAt } from '../patterns/pattern';
import { drawn } from '../patterns/testing/cells';
import { cellsIn, described, read, ruleOf, universeOf, warningsOf, written } from './testing/files';

const body = (cells: string, rule = 'B3/S23') => `x = 0, y = 0, rule = ${rule}\n${cells}`;

describe('reading RLE', () => {
  it.each([
    ['0o0$0bo!', ['0,0', '1,1']],
    ['o3$o$!', ['0,0', '0,3']],
    ['1 \t\n0bo!', ['10,0']],
    ['.Axby', ['1,0', '2,0', '4,0']],
    ['o\n#C 3o\n$o! 5o', ['0,0', '0,1']],
    ['!', []],
  ])('reads the body %j', (cells, expected) => expect(cellsIn(body(cells))).toEqual(expected));

  it('reads two-letter states, also across a line break', () => {
    expect(cellsIn(body('XpA2q\nAyO!', '/2/256'))).toEqual([
      '0,0:24',
      '1,0:25',
      '2,0:49',
      '3,0:49',
      '4,0:255',
    ]);
  });

  it('puts runs of any length in place, wherever the lines break', () => {
    const length = fc.oneof(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 900 }));
    const items = fc.array(fc.tuple(length, fc.constantFrom(...'bboo$')), { maxLength: 30 });
    const property = fc.property(items, fc.integer({ min: 1, max: 80 }), (runs, lineLength) => {
      const expected: string[] = [];
      let x = 0;
      let y = 0;
      for (const [count, letter] of runs) {
        for (let at = 0; letter === 'o' && at < count; at++) expected.push(`${x + at},${y}`);
        [x, y] = letter === '$' ? [0, y + count] : [x + count, y];
      }
      const text = runs.map(([count, letter]) => (count > 1 ? count : '') + letter).join('');
      const wrapped = text.replace(new RegExp(`.{${lineLength}}`, 'g'), '$&\n');
      expect(cellsIn(body(`${wrapped}!`)).join(' ')).toBe(expected.sort().join(' '));
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('takes the rule from #r, unless the header has one', () => {
    expect(ruleOf('#r 23/36\nx = 1, y = 1\no!')).toBe('B36/S23');
    expect(ruleOf('#r WireWorld\nx = 1, y = 1, rule = B2/S:T30,20,\no!')).toBe('B2/S:T30,20');
  });

  it('reads the position and a generation of any size, also after a comment', () => {
    expect(
      described(read(`#C a\n#CXRLE Pos=-${2n ** 70n},5 Gen=${10n ** 40n}\n${body('o!')}`).universe),
    ).toEqual({
      rule: 'B3/S23',
      generation: `${10n ** 40n}`,
      cells: [`-${2n ** 70n},5`],
    });
  });

  it('reads name, author and comments', () => {
    expect(read('#N Dot\n#O Ada\n#C one\n#c  two\n#P 1 1\n#X three\no!').info).toEqual({
      name: 'Dot',
      author: 'Ada',
      comments: ['one', ' two', 'X three'],
    });
  });

  it.each([
    ['x = 4, y = 2, rule = B3/S23:P9,6', '-2,-1'],
    ['x = 10, y = 2, rule = B3/S23:P9,6', '-4,-3'],
    ['x = 0, y = 2, rule = B3/S23:P9,6', '-4,-3'],
    ['x = 99, y = 2, rule = B3/S23:T0,6', '-49,-1'],
    ['x = 99, y = 7, rule = B3/S23:T0,6', '0,-3'],
    ['x = 4, y = 2, rule = B3/S23', '0,0'],
  ])('places the first cell of %s at %s', (header, cell) => {
    expect(cellsIn(`${header}\no!`)).toEqual([cell]);
  });

  it('drops cells outside the board, and does not wrap them', () => {
    const text = body('5o!', 'B3/S23:T3,1');
    expect(cellsIn(text)).toEqual(['-1,0', '0,0', '1,0']);
    expect(warningsOf(text)).toContain('2 cells lie outside');
  });

  it('keeps the marks of LifeHistory, and says so where a rule drops some', () => {
    const text = body('ABCDEF!', 'LifeHistory');
    expect([cellsIn(text), warningsOf(text)]).toEqual([
      ['0,0', '1,0:2', '2,0:3', '3,0:4', '4,0:5', '5,0:6'],
      '',
    ]);
    expect(cellsIn(text, 'B3/S23')).toEqual(['0,0', '2,0', '4,0']);
    expect(warningsOf(text, 'B3/S23')).toMatch(/marks are dropped.*walls/s);
    const further = body('FGH!', 'LifeSuper');
    expect([ruleOf(further), cellsIn(further)]).toEqual(['LifeHistory', ['0,0:6', '1,0']]);
    expect(warningsOf(further)).toContain('Super');
  });

  it('keeps what follows the "!" as comments', () => {
    const { info, universe } = read(
      'x = 1, y = 1\no! Found in 1970\n#C 3o$\n\n#r 1/1\nx = 9, y = 9',
    );
    expect([info.comments, universe.rule.name]).toEqual([
      ['Found in 1970', '3o$', 'r 1/1', 'x = 9, y = 9'],
      'B3/S23',
    ]);
  });

  it.each([
    ['x = 3, y = 3\nbo$2bo$', 'it has 2 of the 3 rows'],
    ['x = 3, y = 3\nbo$2bo$3', 'ends in a count'],
    ['x = 3, y = 1\nbo3!', 'has no letter'],
    ['#R 23/36\nx = 1, y = 1\no!', 'does not set the rule'],
    ['x = 1, y = 1, rule = B3/S23:T30, 20\no!', 'number "20"'],
  ])('warns of %j', (text, words) => expect(warningsOf(text)).toContain(words));

  it.each([
    [body('o$\n2o?o!'), 'Line 3: The character "?"'],
    [body('oé!'), '"é"'],
    [body('B!'), 'state 2'],
    [body('yP!', '/2/256'), 'state 256'],
    [body('G!', 'LifeHistory'), 'state 7'],
    [body('o!', ''), 'rule is empty'],
    ['x = 3, y = 3,\nrule = B36/S23\no!', 'Line 2'],
    ['x = 3, y = 33bo$o!', 'header runs into'],
    [`#CXRLE Gen=-1\n${body('o!')}`, 'generation "-1"'],
    [`#CXRLE Pos=1.5,2\n${body('o!')}`, 'position'],
  ])('refuses %j', (text, words) => expect(() => read(text)).toThrow(words));
});

describe('huge counts', () => {
  it('skips dead cells and rows exactly', () => {
    const far = 2n ** 53n + 1n;
    const further = 10n ** 200n;
    expect(cellsIn(body(`o${far}b2o${further}$o!`))).toEqual([
      '0,0',
      `0,${further}`,
      `${far + 1n},0`,
      `${far + 2n},0`,
    ]);
  });

  it('keeps a live run as a shared tree, up to the limit', () => {
    const { pattern } = read(body('3b499999990o$9bo!')).universe;
    expect(Number(populationOf(pattern))).toBe(499_999_991);
    expect(Number(boundsOf(pattern)?.width)).toBe(499_999_990);
    expect([2n, 3n, 499_999_992n, 499_999_993n].map((x) => stateAt(pattern, x, 0n))).toEqual([
      0, 1, 1, 0,
    ]);
  });

  it.each([
    ['500000001o!', '500 million'],
    ['300000000o$300000000o!', '500 million'],
    [`${'9'.repeat(100)}o!`, '500 million'],
    [`${2n ** 1023n}bo!`, '2^1024'],
    [`${'9'.repeat(100_000)}$o!`, '2^1024'],
  ])('refuses past a limit (%#)', (cells, limit) => expect(() => read(body(cells))).toThrow(limit));
});

describe('writing RLE', () => {
  it('writes true sizes, and no position that does not matter', () => {
    expect(written('rle', universeOf(drawn(['.xx..', '', '', 'x'])))).toBe(
      'x = 3, y = 4, rule = B3/S23\nb2o3$o!\n',
    );
  });

  it('starts with the position and generation, and uses capitals for states', () => {
    const universe = universeOf(drawn(['x.22'], -2n, 1n), 'B2/S/C3:T8', 7n);
    expect(written('rle', universe, { name: 'N', author: 'A', comments: ['c'] })).toBe(
      '#CXRLE Pos=-2,1 Gen=7\n#N N\n#O A\n#C c\nx = 4, y = 1, rule = /2/3:T8,8\nA.2B!\n',
    );
  });

  it('breaks lines of at most 70 characters between items', () => {
    const lines = written('rle', universeOf(drawn([`${'x'.repeat(100)}.`.repeat(60)]))).split('\n');
    expect(lines.slice(1, -2)).toEqual(Array(4).fill('100ob'.repeat(14)));
  });

  it('writes a long run as one count', () => {
    expect(written('rle', read('3000000o2$bo!').universe)).toContain('\n3000000o2$bo!');
  });
});
