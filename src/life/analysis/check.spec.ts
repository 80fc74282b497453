import fc from 'fast-check';
import { LifeError } from '../errors/life-error';
import { finish } from '../common/task';
import { checkTranscript, type PrintedBoard, type CheckOptions } from './check';
import { BOARD_STYLES, plainly, SEPARATORS } from './testing/print-styles';
import {
  dead,
  gridOf,
  history,
  negative,
  sidesOnly,
  soup,
  student,
  wrap,
  type Grid,
  type Step,
} from './testing/students';

const check = (text: string | Uint8Array, options?: CheckOptions) =>
  finish(checkTranscript(text, options));
const rowsOf = ({ width, height, cells }: PrintedBoard): Grid =>
  Array.from({ length: height }, (_, y) => [...cells.subarray(y * width, (y + 1) * width)]);
const life = student();
const BLINKER = gridOf(['.....', '.....', '.xxx.', '.....', '.....']);

const FAULTY: [string, Step, string, RegExp, CheckOptions?][] = [
  ['in place by rows', student({ inPlace: true }), 'updates-in-place', /row by row/],
  [
    'in place by columns',
    student({ inPlace: true, columnsFirst: true, peek: wrap }),
    'updates-in-place',
    /column by column/,
  ],
  [
    'in place with negative indices',
    student({ inPlace: true, peek: negative }),
    'updates-in-place',
    /also wraps/,
  ],
  ['counting itself', student({ countsItself: true }), 'counts-itself', /own neighbours/],
  [
    'counting itself on a torus',
    student({ countsItself: true, peek: wrap }),
    'counts-itself',
    /own neighbours/,
  ],
  ['wrapping unasked', student({ peek: wrap }), 'wrong-edges', /should be dead/, { edges: 'dead' }],
  ['not wrapping', life, 'wrong-edges', /should wrap/, { rule: 'B3/S23:T12,10' }],
  ['negative indices', student({ peek: negative }), 'wrong-edges', /negative indices/],
  ['wrapping the sides only', student({ peek: sidesOnly }), 'wrong-edges', /left or the right/],
  ['a frozen border', student({ inner: 'copy' }), 'wrong-edges', /never updates/],
  ['an empty border', student({ inner: 'empty' }), 'wrong-edges', /come out dead/],
  [
    'survival on 4',
    student({ lives: (alive, n) => n === 3 || (alive && n >= 2 && n <= 4) }),
    'other-rule',
    /B3\/S234:/,
  ],
  [
    'birth on 2',
    student({ lives: (_, n) => n === 2 || n === 3, peek: wrap }),
    'other-rule',
    /dead cell with 2 live neighbours is born/,
  ],
  [
    'Life for HighLife',
    life,
    'other-rule',
    /with 6 live neighbours stays dead/,
    { rule: 'B36/S23' },
  ],
  ['every second generation', (grid) => life(life(grid)), 'skips-generations', /every 2/],
  [
    'every fifth generation',
    (grid) => history(grid, student({ peek: wrap }), 6)[5],
    'skips-generations',
    /every 5/,
  ],
];

describe('checkTranscript', () => {
  describe.each(Object.entries(BOARD_STYLES))('reads %s', (_, print) => {
    it('between every kind of separator', () => {
      Object.entries(SEPARATORS).forEach(([separator, join], seed) => {
        const start = soup(seed + 1, 7 + seed, 8);
        const right = check(join(history(start, student({ peek: wrap }), 4).map(print)));
        expect([separator, right.correct, right.edges]).toEqual([separator, true, ['wrap']]);
        const grids = history(start, student({ inPlace: true }), 4);
        const { diagnosis, wrong } = check(join(grids.map(print)));
        expect([separator, diagnosis]).toEqual([separator, 'updates-in-place']);
        expect(rowsOf(wrong!.printed)).toEqual(grids[1]);
      });
    });
  });

  it.each(FAULTY)('names %s', (_, step, diagnosis, words, options = {}) => {
    const styles = Object.values(BOARD_STYLES);
    for (let seed = 1; seed <= 8; seed++) {
      const print = styles[(seed * 13 + words.source.length) % styles.length];
      const grids = history(soup(seed, 14, 12, 0.45), step, 5);
      const verdict = check(grids.map(print).join('\n\n'), options);
      expect(verdict).toMatchObject({ correct: false, diagnosis, tellingBoard: null });
      expect(verdict.suspects).toHaveLength(1);
      expect(verdict.suspects[0].title).toMatch(words);
      expect(verdict.suspects[0].advice.match(/\.( [A-Z]|$)/g)).toHaveLength(2);
    }
  });

  it('never accuses a correct program', () => {
    const run = fc.record({
      seed: fc.nat(10_000),
      width: fc.integer({ min: 3, max: 14 }),
      height: fc.integer({ min: 3, max: 14 }),
      density: fc.constantFrom(0.05, 0.2, 0.4, 0.8),
      count: fc.integer({ min: 2, max: 7 }),
      edges: fc.constantFrom('dead' as const, 'wrap' as const),
      style: fc.constantFrom(...Object.keys(BOARD_STYLES)),
      separator: fc.constantFrom(...Object.keys(SEPARATORS)),
    });
    const isCleared = fc.property(
      run,
      ({ seed, width, height, density, count, edges, style, separator }) => {
        const start = soup(seed, width, height, density);
        fc.pre(start.flat().includes(1));
        const grids = history(start, student({ peek: edges === 'wrap' ? wrap : dead }), count);
        expect(
          check(SEPARATORS[separator](grids.map(BOARD_STYLES[style])), { edges }).correct,
        ).toBe(true);
      },
    );
    fc.assert(isCleared, { seed: 6, numRuns: 300 });
  });

  it('shows the first wrong generation, and explains a wrong cell', () => {
    const grids = history(BLINKER, life, 4);
    grids[2][2][1] = 0;
    const { wrong, diagnosis, suspects, summary } = check(plainly(grids), { edges: 'dead' });
    expect(wrong).toMatchObject({
      generation: 2,
      line: 13,
      cell: { x: 1, y: 2 },
      wrongCells: [{ x: 1, y: 2 }],
    });
    expect([wrong!.previous, wrong!.printed, wrong!.right].map(rowsOf)).toEqual([
      grids[1],
      grids[2],
      BLINKER,
    ]);
    expect(wrong!.sentence).toBe(
      'This dead cell has 3 live neighbours, so it is born. The program printed it dead.',
    );
    expect([diagnosis, suspects]).toEqual([null, []]);
    expect(summary).toContain('None of the common mistakes');
  });

  it('offers a board that tells suspects apart', () => {
    const byColumns = student({ inPlace: true, columnsFirst: true });
    const start = gridOf(['......', '.xx...', '.x....', '......', '......']);
    const diagonal = gridOf(['......', '.x....', '..x...', '...x..', '......']);
    expect(check(plainly(history(start, byColumns, 2))).correct).toBe(true);
    const { suspects, tellingBoard } = check(plainly(history(diagonal, byColumns, 2)));
    expect(suspects.length).toBeGreaterThan(1);
    const again = check(plainly(history(rowsOf(tellingBoard!), byColumns, 2)));
    expect(again.suspects.map(({ title }) => title)).toEqual([
      expect.stringContaining('column by column'),
    ]);
  });

  it('says which edges fit, and offers a harder board when the edges were never tried', () => {
    const verdict = check(plainly(history(BLINKER, life, 3)));
    expect(verdict).toMatchObject({ correct: true, edges: ['dead', 'wrap'], wrong: null });
    const exposed = check(
      plainly(history(rowsOf(verdict.tellingBoard!), student({ peek: negative }), 2)),
    );
    expect(exposed.diagnosis).toBe('wrong-edges');
  });

  it('follows another rule when asked', () => {
    const seeds = student({ lives: (alive, count) => !alive && count === 2 });
    expect(check(plainly(history(soup(3, 9, 9, 0.2), seeds, 4)), { rule: 'B2/S' }).correct).toBe(
      true,
    );
  });

  const GRIDS = history(soup(5, 8, 6), student({ peek: wrap }), 4);
  const dashes = GRIDS.map(BOARD_STYLES['-#']);
  it.each([
    ['UTF-16', new Uint8Array(Buffer.from(`\ufeff${plainly(GRIDS)}`, 'utf16le'))],
    ['a Markdown fence', `My output:\n\`\`\`\n${plainly(GRIDS)}\n\`\`\`\n`],
    ['quoted mail', plainly(GRIDS).replace(/^/gm, '> ')],
    ['double spacing', plainly(GRIDS).replaceAll('\n', '\n\n')],
    ['a stray blank line', plainly(GRIDS).replace('\n', '\n \n')],
    ['full-width digits', GRIDS.map(BOARD_STYLES['01']).join('\n\n').replace('1', '１')],
    ['prompts without a line end', plainly(GRIDS).replaceAll('\n\n', '\nPress Enter: ')],
    [
      'headings on the first row',
      GRIDS.map((grid, at) => `Gen ${at}: ${BOARD_STYLES['01'](grid)}`).join('\n'),
    ],
    ['all boards in one list', JSON.stringify(GRIDS)],
    ['no separator at all', plainly(GRIDS).replaceAll('\n\n', '\n')],
    ['a ruler that looks like a row', dashes.join('\n--------\n')],
    ['such a ruler and a blank line', dashes.map((board) => `${board}\n--------\n`).join('\n')],
    [
      'a border of the live symbol',
      GRIDS.map(
        (grid) => `##########\n${BOARD_STYLES['-#'](grid).replace(/^|$/gm, '#')}\n##########\n`,
      ).join('\n'),
    ],
    ['a last board that is cut short', plainly(GRIDS).slice(0, -18)],
    ['a last board that stops within a row', plainly(GRIDS).slice(0, -12)],
    ['the start printed twice', plainly([GRIDS[0], ...GRIDS])],
    [
      'trimmed blanks under headings',
      SEPARATORS['headings alone'](
        history(BLINKER, life, 3).map(BOARD_STYLES['blanks for dead']),
      ).replace(/ +$/gm, ''),
    ],
  ])('clears a correct program despite %s', (_, text) => {
    expect(check(text).correct).toBe(true);
  });

  const FAULTY_GRIDS = history(soup(5, 8, 6), student({ countsItself: true }), 3);
  it.each([
    ['nothing', '', 'No boards'],
    ['prose', 'Traceback (most recent call last):\n  File "life.py"\n', 'No boards'],
    ['one board', plainly([GRIDS[0]]), 'Only one board'],
    [
      'one large, quiet board',
      plainly([[...BLINKER, ...BLINKER.map((row) => row.map(() => 0))]]),
      'Only one board',
    ],
    ['a short row', plainly(GRIDS).replace(/\n./, '\n'), 'Line 2 has 7 cells'],
    ['a third symbol', plainly(GRIDS).replace(/(\n.{8}\n.)./, '$1?'), 'Line 3: "?" is neither'],
    ['boards of two heights', plainly([GRIDS[0].slice(1), GRIDS[1]]), 'line 7 has 6 rows'],
    ['an abridged array', '[[0 0 ... 1]\n [0 1 ... 0]]\n[[0 0 ... 1]\n [0 1 ... 0]]', 'abridged'],
    ['a third symbol in a list', '[[0, 1], [1, 2]]\n[[0, 1], [1, 0]]', 'Line 1: "2"'],
    [
      'faulty output without a size',
      FAULTY_GRIDS.map(BOARD_STYLES['blanks for dead']).join('\nNext\n').replace(/ +$/gm, ''),
      'visible symbol',
    ],
    ['too much', '.x\n'.repeat(3_000_000), '8 MB'],
  ])('refuses %s', (_, text, words) => {
    expect(() => check(text)).toThrow(LifeError);
    expect(() => check(text)).toThrow(words);
  });

  it.each([
    [{ rule: '345/2/4' }, 'two states'],
    [{ rule: 'B3/S23:K8,6' }, 'cannot be checked'],
    [{ rule: 'B3/S23:T8,6', edges: 'dead' as const }, 'dead edges were asked for'],
  ])('refuses the options %j', (options, words) => {
    expect(() => check(plainly(GRIDS), options)).toThrow(words);
  });
});

describe('output in Latin-1', () => {
  const BLINKER = '.....\n.....\n.xxx.\n.....\n.....\n\n.....\n..x..\n..x..\n..x..\n.....\n';
  const printed = (dead: string, live: string) =>
    Buffer.from(BLINKER.replaceAll('.', dead).replaceAll('x', live), 'latin1');

  it.each(['·x', '.×'])('is read if one of %s is ASCII', ([dead, live]) => {
    const { correct, notes } = check(printed(dead, live));
    expect(correct).toBe(true);
    expect(notes[0]).toContain(live === 'x' ? '"x" as alive' : '"\ufffd" as alive');
  });

  it('is refused if the two symbols cannot be told apart', () => {
    expect(() => check(printed('·', '×'))).toThrow('UTF-8');
  });
});
