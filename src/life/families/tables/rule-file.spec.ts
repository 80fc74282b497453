import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { finish } from '../../common/task';
import { readPattern } from '../../formats/read';
import { casePath } from '../../formats/testing/cases';
import { described, read, written } from '../../formats/testing/files';
import { NO_INFO } from '../../patterns/universe';
import type { TableRule } from '../../rules/rule';
import { transitionOf } from '../../rules/transition';
import { fromLink, toLink } from '../../storage/link';
import { pack, unpack } from '../../storage/packed';
import { ruleFrom, SYMMETRIES } from '../testing/arbitraries';

const EMBERS = readFileSync(casePath('families/rules/Embers.rule'), 'utf8');
const PATTERN = 'x = 3, y = 1, rule = Embers\nABC!\n';
const ORDERS: Record<string, string> = {
  vonNeumann: '0,-1 1,0 0,1 -1,0',
  Moore: '0,-1 1,-1 1,0 1,1 0,1 -1,1 -1,0 -1,-1',
  hexagonal: '0,-1 1,0 1,1 0,1 -1,0 -1,-1',
  oneDimensional: '-1,0 1,0',
};

const table = (lines: string, states = 3, neighbourhood = 'vonNeumann', symmetry = 'none') =>
  `@RULE Test\n@TABLE\nn_states:${states}\nneighborhood:${neighbourhood}\nsymmetries:${symmetry}\n${lines}\n`;

function next(rule: TableRule, [own, ...around]: number[], neighbourhood = 'vonNeumann') {
  const places = ORDERS[neighbourhood].split(' ');
  return transitionOf(rule)((dx, dy) => (dx || dy ? around[places.indexOf(`${dx},${dy}`)] : own));
}

describe('a rule table', () => {
  it('takes the first line that fits, and otherwise leaves the cell', () => {
    const rule = ruleFrom(table('var a={1,2}\nvar b={a}\n0,1,0,0,0,2\n0,a,0,0,0,1\n1,a,b,0,a,b'));
    const cells = ['01000', '02000', '11201', '12102', '11202', '20000'];
    expect(cells.map((digits) => next(rule, [...digits].map(Number)))).toEqual([2, 1, 2, 1, 1, 2]);
  });

  const IMAGES: Record<string, number> = { none: 1, reflect: 2, reflect_horizontal: 2 };
  it.each(
    SYMMETRIES.flatMap(([name, count, all]) =>
      all.split(' ').map((each) => [name, each, count] as const),
    ),
  )('has the right number of images under %s, %s', (neighbourhood, symmetry, count) => {
    // The first two neighbours differ from all others, so no two images are the same.
    const line = [0, 1, 2, ...Array(count - 2).fill(0), 1].join(',');
    const rule = ruleFrom(table(line, 3, neighbourhood, symmetry));
    let images = 0;
    for (let code = 0; code < 3 ** count; code++) {
      images += next(
        rule,
        [0, ...[...code.toString(3).padStart(count, '0')].map(Number)],
        neighbourhood,
      );
    }
    const turns = Number(/\d/.exec(symmetry)?.[0]) * (symmetry.endsWith('reflect') ? 2 : 1);
    expect(images).toBe(symmetry === 'permute' ? count * (count - 1) : (IMAGES[symmetry] ?? turns));
  });

  it('permutes eight different sets without writing out their 40,320 orders', () => {
    const rule = ruleFrom(table('0,1,2,3,4,5,6,7,8,255', 256, 'Moore', 'permute'));
    fc.assert(
      fc.property(fc.shuffledSubarray([1, 2, 3, 4, 5, 6, 7, 8], { minLength: 8 }), (around) => {
        expect([
          next(rule, [0, ...around], 'Moore'),
          next(rule, [0, 9, ...around.slice(1)], 'Moore'),
        ]).toEqual([255, 0]);
      }),
    );
  });

  it.each([
    ['CRLF', EMBERS.replaceAll('\n', '\r\n')],
    ['spaces', EMBERS.replaceAll(',', ' , ').replaceAll(':', ' : ')],
    ['spaces for commas', EMBERS.replace(/^\d,.*/gm, (line) => line.replaceAll(',', ' '))],
    ['other letter cases', EMBERS.replace('vonNeumann', 'VONNEUMANN').replace('@TABLE', '@table')],
    ['a title above it', `My embers\n\n${EMBERS}`],
    ['forum tags', `Try this:\n[code]${EMBERS}[/code]`],
    ['icons, and a second table', `${EMBERS}@ICONS\nXPM\n@TABLE\nnonsense`],
  ])('reads the same with %s', (_, text) => {
    expect(ruleFrom(text).tree).toEqual(ruleFrom(EMBERS).tree);
  });

  it('has its colours and state names', () => {
    const rule = ruleFrom(
      `${table('', 4)}@COLORS\n0 0 255 255 0 0 blue to red\n0 1 2 3\n9 1 1 1\n@NAMES\n2 hot <b>ash`,
    );
    expect(rule.colours).toEqual(['#010203', '#0000ff', '#800080', '#ff0000']);
    expect(rule.stateNames[2]).toBe('hot <b>ash');
  });

  it('is read from a tree, whose inputs are north, west, east, south and the cell', () => {
    // Each cell takes the state of the one to its west.
    const nodes = '1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 5\n5 6 6';
    const rule = ruleFrom(
      `@RULE Shift\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=8\n${nodes}`,
    );
    expect([next(rule, [0, 0, 0, 0, 1]), next(rule, [1, 1, 1, 1, 0])]).toEqual([1, 0]);
  });

  const all = `{${Array.from({ length: 256 }, (_, state) => state)}}`;
  const tree = (lines: string) =>
    `@RULE Test\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=2\n${lines}`;
  it.each([
    [table('0,1,2,0,1'), 'Line 6: The line needs 6 entries, and has 5'],
    [table('0,1,3,0,0,1'), 'Line 6: A state must be from 0 to 2, not "3"'],
    [table('0,a,0,0,0,1'), 'Line 6: "a" is neither'],
    [table('var a={0,1}\n0,1,0,0,0,a'), 'Line 7: The result "a"'],
    [table('', 257), 'Line 3: n_states must be from 2 to 256'],
    [table('', 3, 'triangular'), 'Line 4: neighborhood must be one of'],
    [table('', 3, 'vonNeumann', 'rotate8'), 'Line 5: symmetries must be one of'],
    [table('speed: 3'), 'Line 6: "speed: 3" is not understood'],
    ['@RULE Test\n@TABLE\n0,1,0,0,0,1', 'Line 3: n_states must be given first'],
    ['@RULE ../Test\n@TABLE', 'Line 1: A rule file starts with @RULE and a name'],
    ['@RULE Test\n@COLORS\n1 2 3 4', 'no @TABLE and no @TREE'],
    [tree('1 0 1\n2 0 1'), 'Line 7: Node 1 is not an earlier node of depth 1'],
    [tree('1 0 1'), 'num_nodes must be 1'],
    [tree('1 0 1\n2 0 0'), 'The depth of the last node must be 5'],
    [
      table(`var a=${all}\nvar b={a}\nvar c={a}\na,b,c,b,c,a`, 256),
      'Line 9: The rule expands past the limit',
    ],
    [`@RULE Test\n${'#'.repeat(2 ** 24)}`, 'limit of 16 MB'],
  ])('is refused with its line and cause (%#)', (text, words) => {
    expect(() => ruleFrom(text)).toThrow(words);
  });
});

describe('a rule file', () => {
  const { universe } = read(PATTERN + EMBERS);

  it.each(['rle', 'mc'] as const)('travels in %s, and not among the comments', (format) => {
    const again = read(written(format, universe));
    expect([described(again.universe), again.universe.rule.id, again.info]).toEqual([
      described(universe),
      universe.rule.id,
      NO_INFO,
    ]);
  });

  it('may stand above its pattern, where an example in its description does not count', () => {
    const post = read(`${EMBERS}\n#N Fire\n${PATTERN}`);
    expect([described(post.universe).cells, post.info.name]).toEqual([
      ['0,0', '1,0:2', '2,0:3'],
      'Fire',
    ]);
    expect(() => read(EMBERS.replace('@TABLE', `${PATTERN}@TABLE`))).toThrow('rule file');
  });

  it('travels in a link, beside another rule of the same name', () => {
    const origin = { ...universe, rule: ruleFrom(EMBERS.replace('rotate4', 'none')) };
    const saved = unpack(
      finish(fromLink(finish(toLink(pack({ universe, origin, info: NO_INFO })))!)),
    );
    expect([saved.universe.rule.id, saved.origin!.rule.id]).toEqual([
      universe.rule.id,
      origin.rule.id,
    ]);
    expect(origin.rule.id).not.toBe(universe.rule.id);
  });

  it('opens from a board that version 2 stored', () => {
    const saved = unpack(new Uint8Array(readFileSync('fixtures/stored/v2/rule-table.bin')));
    expect(described(saved.universe)).toEqual({
      rule: 'Embers',
      generation: '0',
      cells: ['0,0', '1,0:2', '2,0:3'],
    });
    expect((saved.universe.rule as TableRule).tree).toEqual(ruleFrom(EMBERS).tree);
  });

  it('names its fault by the line of the pattern file, unless the rule is built in', () => {
    expect(() => read(PATTERN + EMBERS.replace('rotate4', 'rotate5'))).toThrow(
      'Line 9: symmetries',
    );
    expect(
      read('x = 1, y = 1, rule = WireWorld\nC!\n@RULE WireWorld\n@COLORS\n3 1 2 3').universe.rule
        .id,
    ).toBe('WireWorld');
  });

  it('must have the name that is asked for', () => {
    const findRule = () => ({ file: 'Embers.rule', content: table('') });
    expect(() => finish(readPattern(PATTERN, { findRule }))).toThrow(
      'is "Test", and must be that of the file',
    );
  });
});

describe('a zip archive', () => {
  const zip = (files: Record<string, string>) =>
    zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

  it('brings its rule, whatever else it holds', () => {
    const files = {
      'readme.txt': 'o',
      '__MACOSX/._a.rle': '?',
      'rules/embers.rule': EMBERS,
      'more/b.rle': 'o!',
      'a.rle': PATTERN,
    };
    const { universe, warnings } = read(zip(files));
    expect(described(universe).cells).toEqual(['0,0', '1,0:2', '2,0:3']);
    expect(warnings).toEqual([expect.stringContaining('2 patterns, and "a.rle" is opened')]);
  });

  const withSize = (size: number, level: 0 | 6 = 6) => {
    const bytes = zipSync({ 'a.rle': strToU8(`${'bo'.repeat(5000)}!`) }, { level });
    new DataView(bytes.buffer).setUint32(Buffer.from(bytes).indexOf('PK\x01\x02') + 24, size, true);
    return bytes;
  };
  it.each([
    ['no rule', () => zip({ 'a.rle': PATTERN }), 'Embers.rule'],
    [
      'a faulty rule',
      () => zip({ 'a.rle': PATTERN, 'Embers.rule': `${EMBERS.split('@COLORS')[0]}1,2` }),
      'In "Embers.rule": Line',
    ],
    ['no pattern', () => zip({ 'a.lua': '' }), 'holds no pattern'],
    ['its end cut off', () => zip({ 'a.rle': 'o!' }).slice(0, -30), 'damaged'],
    ['more than it declares', () => withSize(100), 'a size is wrong'],
    ['too many bytes', () => withSize(2 ** 28 + 1, 0), '256 MB unpacked'],
    [
      'too many entries',
      () => zip(Object.fromEntries(Array.from({ length: 20_001 }, (_, at) => [`${at}/`, '']))),
      '20,000 entries',
    ],
  ])('is refused with %s', (_, bytes, words) => {
    expect(() => read(bytes())).toThrow(words);
  });
});
