import fc from 'fast-check';
import { gzipSync } from 'node:zlib';
import { MEGABYTE } from '../common/limits';
import { LifeError } from '../errors/life-error';
import { highestState, inside } from '../patterns/operations';
import { populationOf } from '../patterns/pattern';
import { boardRect } from '../rules/edges';
import { formatRulestring } from '../rules/rulestring';
import { WORK_PER_SLICE } from './progress';
import { readPattern } from './read';
import { cellsIn, GLIDER, GLIDER_FILES, read, warningsOf } from './testing/files';

const eachLine = (text: string, change: (line: string) => string) =>
  text.split('\n').map(change).join('\n');
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

const WAYS_TO_SAVE: Record<string, (text: string) => string | Uint8Array> = {
  'as it is': (text) => text,
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'with CR': (text) => text.replaceAll('\n', '\r'),
  'with line separators': (text) => text.replaceAll('\n', '\u2028'),
  'without a final line end': (text) => text.trimEnd(),
  'with a DOS end mark': (text) => `${text}\x1a`,
  'as UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'as Latin-1': (text) => Buffer.from(text.replaceAll(' ', '\u00a0'), 'latin1'),
  'as UTF-16 LE': (text) => utf16(`\ufeff${text}`),
  'as UTF-16 BE': (text) => utf16(`\ufeff${text}`).swap16(),
  'as UTF-16 without a mark': utf16,
  'as UTF-16 BE without a mark': (text) => utf16(text).swap16(),
  gzipped: (text) => gzipSync(text),
  'as gzipped UTF-16': (text) => gzipSync(utf16(`\ufeff${text}`)),
  'as two gzip members': (text) =>
    Buffer.concat([gzipSync(text.slice(0, 5)), gzipSync(text.slice(5))]),
  indented: (text) => `\n \n${eachLine(text, (line) => `\t  ${line} `)}\n`,
  'quoted in a mail': (text) => eachLine(text, (line) => `> > ${line}`),
  'from a web page': (text) => eachLine(text, (line) => `\u200b${line.replaceAll(' ', '\u00a0')}`),
  'in colour': (text) => eachLine(text, (line) => `\x1b[1;32m${line}\x1b[0m`),
  'in code tags': (text) => `See 2 of them: [CODE]${text.trimEnd()}[/CODE] ok!\n[code]3o![/code]`,
  'in a fence': (text) => `# Notes\nx = 1, y = 1\n\`\`\`rle\n${text}\`\`\`\nThanks`,
  'in a chat fence': (text) => `\`\`\`${text.trimEnd()}\`\`\``,
  'in a quoted fence': (text) => eachLine(`Hi\n\`\`\`\n${text}\`\`\``, (line) => `> ${line}`),
  'amid prose': (text) => `Hello Bob,\n\nlook at this one:\n${text}\nSo long,\nAlice\n`,
};

describe.each(Object.entries(GLIDER_FILES))('a glider as %s', (_, text) => {
  it.each(Object.entries(WAYS_TO_SAVE))('is read %s', (way, save) => {
    expect(cellsIn(save(text))).toEqual(GLIDER);
    if (way !== 'amid prose' && way !== 'as Latin-1') expect(warningsOf(save(text))).toBe('');
  });
});

describe('text around a pattern', () => {
  it('says which lines it took', () => {
    expect(warningsOf('My board:\n.O\nOO\n\nBye')).toContain('lines 2 to 3');
  });

  it.each([
    ['a mistyped row', '.O.\n..Q\nOOO', 'Line 2: "Q"'],
    ['a mistyped last row', '.O.\n..O\nOOQ', 'Line 3'],
    ['a mistyped first row', 'QO.\n..O\nOOO', 'Line 1'],
    ['two boards', 'First\nOO\nOO\nSecond\nOO\nOO', 'not recognised'],
    ['a damaged header', 'x = 3; y = 3; rule = B36/S23\nbo$2bo$\n3o!', 'line 1'],
    ['a rule in the prose', 'Try it in B36/S23:\n\n.O\nOO', 'not recognised'],
    ['kisses', 'See you\n\nxoxo', 'not recognised'],
    ['dots', 'Well\n\n...\n...', 'not recognised'],
    ['comments alone', '#C nothing\n!here', 'not recognised'],
    ['nothing', ' \n\n', 'empty'],
    ['a zip archive', 'PK\x03\x04', 'zip'],
  ])('refuses %s', (_, text, words) => expect(() => read(text)).toThrow(words));

  it('ignores tags and fences in comments', () => {
    expect(cellsIn('#C [code]3o![/code] ```\n#C ```\nbo$2bo$3o!')).toEqual(GLIDER);
    expect(cellsIn('[code]\n#C ends with [/code]\nbo$2bo$3o\n![/code]')).toEqual(GLIDER);
  });

  it('counts lines as the file has them', () => {
    expect(() => read('Hi\r\n\r\n```\r\n\r\nx = 1, y = 1\r\no?\r\n```')).toThrow('Line 6:');
  });

  it('counts lines that it reads in bulk', () => {
    expect(() => read(`x = 0, y = 0\n${'2bo$\n\n'.repeat(50_000)}?`)).toThrow('Line 100002:');
  });

  it('keeps a line end and a character whole across the parts that it decodes', () => {
    const padding = `!${'-'.repeat(WORK_PER_SLICE - 5)}\r\n`;
    expect(cellsIn(Buffer.from(`${padding}O\r\nO`))).toEqual(['0,0', '0,1']);
    expect(read(Buffer.from(`${padding}!é\nO`)).info.comments[1]).toBe('é');
  });
});

describe('bytes that are not UTF-8', () => {
  it('are marked in a comment, and elsewhere read as spaces with a warning', () => {
    const { info, warnings } = read(Buffer.from('#O Jörg\nx = 3, y = 1\n3o!', 'latin1'));
    expect(info.author).toBe('J\ufffdrg');
    expect(warnings).toEqual([]);
    expect(warningsOf(Buffer.from('O\u00a0OO', 'latin1'))).toContain('not UTF-8');
  });

  it('leave the line numbers as they are', () => {
    const file = Buffer.from('Grüße\n```\nx = 1, y = 1\n\u00a0o?\n```', 'latin1');
    expect(() => read(file)).toThrow('Line 4:');
  });

  it('are refused if they are a run of zeros', () => {
    expect(() => read(Buffer.from('x = 3, y = 3\nbo$\0\0\0\0\n3o!'))).toThrow('Line 2:');
  });
});

it.each([
  ['macrocell', '[M2] (golly 4.2)\n#R B3/S23\n'],
  ['RLE', 'x = 3, y = 3, rule = B3/S23\n'],
  ['RLE without sizes', 'x = 0, y = 0\n'],
  ['Life 1.05', '#Life 1.05\n#N\n#P 0 0\n'],
  ['Life 1.06', '#Life 1.06\n'],
  ['MCell', '#MCell 4.20\n#GAME Life\n'],
])('warns of %s that ends after its header', (_, text) => {
  expect(cellsIn(text)).toEqual([]);
  expect(warningsOf(text)).toContain('cut short');
});

describe('a rule given with the file', () => {
  const onTorus = 'x = 3, y = 1, rule = B3/S23:T10,8\n3o!';

  it('places the cells as if the file had named it', () => {
    expect(cellsIn('3o!', 'B3/S23:P10,8')).toEqual(['-1,0', '0,0', '1,0']);
    expect(cellsIn('o5b$2b$4b$!', 'B3/S23:P10,8')).toEqual(['-3,-1']);
    expect(cellsIn('OO..\n....', 'B3/S23:P10,8')).toEqual(['-1,-1', '-2,-1']);
  });

  it('replaces the edges too, and says how to keep them', () => {
    expect(formatRulestring(read(onTorus, 'B36/S23').universe)).toBe('B36/S23');
    expect(warningsOf(onTorus, 'B36/S23')).toContain('"B36/S23:T10,8"');
    expect(warningsOf(onTorus, 'B36/S23:P0,0')).toBe('');
  });

  it('opens a file whose own rule is not supported', () => {
    expect(cellsIn('x = 1, y = 1, rule = WireWorld\nC!', '/2/4')).toEqual(['0,0:3']);
  });

  it('is refused if it lacks the states', () => {
    expect(() => read('x = 1, y = 1, rule = /2/4\nC!', 'B3/S23')).toThrow('state 3');
  });

  it('does not count as the rule of the file', () => {
    expect([read('3o!', 'B2/S').namesRule, read(onTorus).namesRule]).toEqual([false, true]);
  });
});

describe('gzip', () => {
  const packed = gzipSync(GLIDER_FILES.rle, { level: 0 });

  it('is refused when cut short, at any length', () => {
    for (let length = 2; length < packed.length; length++) {
      expect(() => read(packed.subarray(0, length))).toThrow(/gzip file is damaged or cut short/);
    }
  });

  it('is refused when a changed byte still makes a pattern', () => {
    const changed = Buffer.from(packed.toString('latin1').replace('3o!', '4o!'), 'latin1');
    expect(() => read(changed)).toThrow('checksum');
  });

  it('is refused when the name in its header never ends', () => {
    const header = Buffer.from([0x1f, 0x8b, 8, 8, 0, 0, 0, 0, 0, 0]);
    expect(() => read(Buffer.concat([header, Buffer.alloc(MEGABYTE, 'a')]))).toThrow('no data');
  });

  it.each([-1, 0, 1])('reads a member that starts %d bytes from the end of a slice', (offset) => {
    const member = (length: number) => gzipSync(`#C ${'-'.repeat(length)}\n`, { level: 0 });
    const length = 2 ** 18 - 1000;
    const first = member(length + 2 ** 18 + offset - member(length).length);
    expect(first).toHaveLength(2 ** 18 + offset);
    expect(cellsIn(Buffer.concat([first, packed]))).toEqual(GLIDER);
  });

  it('checks the sum of every member', () => {
    const changed = Buffer.from(packed.toString('latin1').replace('3o!', '4o!'), 'latin1');
    expect(() => read(Buffer.concat([gzipSync('#C\n'), changed, packed]))).toThrow('checksum');
  });

  it('stops inflating at the size limit', () => {
    const member = gzipSync(Buffer.alloc(16 * MEGABYTE, 'b'));
    expect(() => read(Buffer.concat(Array(1000).fill(member)))).toThrow('256 MB');
  });
});

it('refuses a file over the size limit', () => {
  expect(() => read(new Uint8Array(256 * MEGABYTE + 1))).toThrow('256 MB');
});

it.each([
  ['many lines', `x = 0, y = 0\n${'2ob3o2b$\n'.repeat(200_000)}!`],
  ['one line', `x = 0, y = 0 ${'2ob3o2b$'.repeat(200_000)}!`],
])('reads %s in slices, with rising progress', (_, text) => {
  const shares = [...readPattern(text)].filter((share) => share !== undefined);
  expect(new Set(shares.filter((share) => share > 0.2)).size).toBeGreaterThan(20);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeLessThanOrEqual(1);
});

describe('damaged input', () => {
  const samples = [
    ...Object.values(GLIDER_FILES),
    '#CXRLE Pos=-2,1 Gen=7\nx = 4, y = 2, rule = 23/3/60:K12*+1,9\npAqA2.$3B!',
    '[M2]\n#R /2/3\n#G 5\n1 0 1 2 0\n2 1 0 1 1\n3 2 2 0 2\n4 0 3 3 0\n5 4 4 4 4\n6 5 0 0 5\n7 6 6 6 6',
    '#MCell\n#RULE 345/2/4\n#BOARD 9x7\n#WRAP 1\n#L 2A.C$aB',
  ].map((text) => Buffer.from(text));
  const insertions = fc.oneof(
    fc.constantFrom(
      '',
      '\n',
      ' ',
      '$',
      '!',
      '#',
      '-',
      '0',
      '99999999',
      '9'.repeat(30),
      '```',
      '[code]',
    ),
    fc.string({ unit: 'binary', maxLength: 2 }),
    fc.string({ maxLength: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), insertions), { minLength: 1, maxLength: 4 });

  it('gives a valid universe or a refusal', () => {
    const outcomes = { read: 0, refused: 0 };
    const sources = fc.constantFrom(...samples, gzipSync(GLIDER_FILES.rle));
    const property = fc.property(sources, edits, (sample, changes) => {
      let bytes: Uint8Array = sample;
      for (const [place, removed, added] of changes) {
        const at = place % (bytes.length + 1);
        bytes = Buffer.concat([
          bytes.subarray(0, at),
          Buffer.from(added),
          bytes.subarray(at + removed),
        ]);
      }
      try {
        const { pattern, rule, edges, generation } = read(bytes).universe;
        outcomes.read++;
        const isOnBoard = populationOf(inside(pattern, boardRect(edges))) === populationOf(pattern);
        return isOnBoard && highestState(pattern) < rule.states && generation >= 0n;
      } catch (error) {
        if (!(error instanceof LifeError)) throw error;
        outcomes.refused++;
        return !/\p{Cc}/u.test(error.message);
      }
    });
    fc.assert(property, { seed: 3, numRuns: 6000 });
    expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(500);
  });
});
