import { readFileSync } from 'node:fs';
import { LifeError } from '../errors/life-error';
import { finish } from '../common/task';
import { checkTranscript, type PrintedBoard, type CheckOptions } from './check';
import { casePath, casesIn } from '../formats/testing/cases';
import { FAULTY_PROGRAMS } from './testing/faulty-programs';
import { BOARD_STYLES, plainly, SEPARATORS } from './testing/print-styles';
import { gridOf, history, negative, soup, student, wrap, type Grid } from './testing/students';

const check = (text: string | Uint8Array, options?: CheckOptions) =>
  finish(checkTranscript(text, options));
const rowsOf = ({ width, height, cells }: PrintedBoard): Grid =>
  Array.from({ length: height }, (_, y) => [...cells.subarray(y * width, (y + 1) * width)]);
const life = student();
const BLINKER = gridOf(['.....', '.....', '.xxx.', '.....', '.....']);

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

  it.each(FAULTY_PROGRAMS)('is sure of $name', ({ stepFrom, diagnosis, words, shape, edges }) => {
    for (let seed = 1; seed <= 3; seed++) {
      const start = soup(seed, shape === 'square' ? 16 : 20, 16, 0.4);
      const verdict = check(plainly(history(start, stepFrom(start), 6)), { edges });
      expect(verdict).toMatchObject({
        correct: false,
        likely: false,
        diagnosis,
        tellingBoard: null,
      });
      expect(verdict.suspects).toHaveLength(1);
      expect(verdict.suspects[0].title).toMatch(words);
      expect(verdict.suspects[0].advice.match(/\.( [A-Z]|$)/g)).toHaveLength(2);
    }
  });

  it.each(casesIn('printed'))('judges $file', ({ file, expect: expected }) => {
    expect(check(readFileSync(casePath(file)))).toMatchObject(expected);
  });

  it('says "likely" where few cells are wrong, or a simple mistake has a rival', () => {
    const few = check(plainly(history(BLINKER, student({ countsItself: true }), 2)));
    expect(few).toMatchObject({ diagnosis: 'counts-itself', likely: true });
    expect(few.summary).toContain('likely');
    const idle = check(plainly([BLINKER, BLINKER, BLINKER]));
    expect(idle.likely).toBe(true);
    expect(idle.suspects.map(({ diagnosis }) => diagnosis)).toEqual([
      'never-updates',
      // A blinker's next phase is its own mirror image.
      'swaps-axes',
      'skips-generations',
    ]);
  });

  it('does not pass a board on which everything comes alive', () => {
    const full = BLINKER.map((row) => row.map(() => 1));
    expect(() => check(plainly([BLINKER, full, full]))).toThrow('every cell comes alive');
  });

  it('names no mistake that rests on reading a board that died as one that filled up', () => {
    const start = soup(4, 9, 9, 0.2);
    const grids = [start, start.map((row) => row.map(() => 0))];
    const printed = grids.map(BOARD_STYLES['# for dead, . for alive']).join('\n\n');
    expect(() => check(printed)).toThrow('every cell comes alive');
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
    ['the end printed twice', plainly([...GRIDS, GRIDS[3]])],
    ['each board before and after its step', plainly([0, 1, 1, 2, 2, 3].map((at) => GRIDS[at]))],
    [
      'a ruler of dots under each heading',
      GRIDS.map((grid) => `Next\n${plainly([grid])}`).join('\n........\n'),
    ],
    ['counts of 0 and 1', '00000\n01000\n00000\n\n11100\n10100\n11100\n\n00000\n00000\n00000'],
    [
      'counts in lists',
      '[[0,0,0],[1,1,1],[0,0,0]]\n[[2,3,2],[1,2,1],[2,3,2]]\n[[0,1,0],[0,1,0],[0,1,0]]',
    ],
    ['lists of one row', '[[1, 1, 1, 1]]\n[[0, 1, 1, 0]]'],
    [
      'a tab after every field',
      GRIDS.map(BOARD_STYLES['empty fields between tabs'])
        .map((board) => board.replace(/$/gm, '\t'))
        .join('\n\n'),
    ],
    [
      'an empty row of the sheet between boards',
      GRIDS.map(BOARD_STYLES['empty fields']).join('\n,,,,,,,\n'),
    ],
    [
      'a ring of padding',
      GRIDS.map((grid) =>
        plainly([[Array<number>(8).fill(0), ...grid, Array<number>(8).fill(0)]]).replace(
          /^|$/gm,
          '.',
        ),
      ).join('\n\n'),
    ],
    ['a menu', GRIDS.map(BOARD_STYLES['indented']).join('\n1. Next\n2. Quit\n')],
    [
      'counts whose first column counts up',
      '0 0 0 0\n0 1 0 0\n0 1 0 0\n0 1 0 0\n0 0 0 0\n\n1 1 1 0\n2 1 2 0\n3 2 3 0\n2 1 2 0\n1 1 1 0\n\n0 0 0 0\n0 0 0 0\n1 1 1 0\n0 0 0 0\n0 0 0 0',
    ],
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
    ['nothing', '', 'printed nothing'],
    ['empty boards', '...\n...\n\n...\n...', 'shows nothing'],
    ['full boards', '###\n###\n\n###\n###', 'shows nothing'],
    [
      'a crash',
      `${plainly([GRIDS[0]])}\nIndexError: list index out of range`,
      'Line 7 says "IndexError',
    ],
    [
      'source code',
      'import sys\ndef step(board):\n    return [[0, 1], [1, 0]]',
      'the program itself',
    ],
    ['colours for cells', '\x1b[40m  \x1b[47m  \n'.repeat(6), 'has colours'],
    [
      'flat lists',
      GRIDS.map((grid) => `Next\n[${grid.flat().join()}]`).join('\n'),
      'a row to a line, and',
    ],
    ['a cell to a line', GRIDS.map((grid) => grid.flat().join('\n')).join('\n\n'), 'single cells'],
    [
      'boards side by side',
      [0, 1]
        .map((at) =>
          GRIDS[at].map((row, y) => `${row.join('')}   ${GRIDS[at + 1][y].join('')}`).join('\n'),
        )
        .join('\n\n'),
      'several rows',
    ],
    ['a PDF', '%PDF-1.7\n1 0 obj', 'a PDF file'],
    ['coordinates', '{(1, 2), (2, 2), (3, 2)}\n{(2, 1), (2, 2), (2, 3)}', 'coordinates'],
    ['ages for cells', '010\n010\n010\n\n000\n121\n000\n\n010\n030\n010', '"2" is neither'],
    ['a symbol for newborn cells', '.....\n.xxx.\n.....\n\n..o..\n..x..\n..o..', '"o" is neither'],
    [
      'a board on its side',
      '.x..\n.x..\n.x..\n\n.x.\n.x.\n.x.\n...',
      'rows and columns are swapped',
    ],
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

describe('what was set', () => {
  const START = soup(2, 10, 8);
  const start = plainly([START]);
  const RIGHT = history(START, life, 5);
  const outcome = (grids: Grid[], options: CheckOptions) => {
    const { diagnosis, generation } = check(plainly(grids), options);
    return [diagnosis, generation];
  };

  it.each(['.x', 'commas', 'indented JSON', '-#'])('takes the start as %s', (style) => {
    const options = { start: BOARD_STYLES[style](START), generations: 4 };
    expect(outcome(RIGHT, options)).toEqual([null, null]);
    expect(outcome(history(soup(3, 10, 8), life, 5), options)).toEqual(['wrong-start', 0]);
  });

  it('names the cell, the size or the place that differs', () => {
    const titleFor = (first: Grid, set: Grid) =>
      check(plainly(history(first, life, 3)), { start: plainly([set]) }).suspects[0].title;
    const changed = START.map((row, y) =>
      row.map((cell, x) => (x === 4 && y === 3 ? 1 - cell : cell)),
    );
    expect(titleFor(changed, START)).toContain('cell (4, 3)');
    expect(titleFor([...BLINKER, BLINKER[0]], BLINKER)).toContain('5 × 6 cells, not 5 × 5');
    expect(titleFor([...BLINKER.slice(1), BLINKER[0]], BLINKER)).toContain('another place');
    expect(
      titleFor(
        START[0].map((_, x) => START.map((row) => row[x])),
        START,
      ),
    ).toContain('swapped');
  });

  it('lets a pattern without a board stand anywhere, and takes the edges of one with a board', () => {
    const blinker = history(BLINKER, life, 3);
    expect(outcome(blinker, { start: '3o!' })).toEqual([null, null]);
    expect(
      check(plainly(blinker), { start: 'x = 3, y = 1, rule = B3/S23:T5,5\n3o!' }).edges,
    ).toEqual(['wrap']);
    expect(outcome(blinker, { start: '4o!' })).toEqual(['wrong-start', 0]);
  });

  it('does not pass empty boards', () => {
    const empty = START.map((row) => row.map(() => 0));
    expect(outcome([empty, empty], { start })).toEqual(['wrong-start', 0]);
  });

  it('judges a program that does not print the start', () => {
    expect(outcome(RIGHT.slice(1), { start, generations: 4 })).toEqual([null, null]);
    const inPlace = history(START, student({ inPlace: true }), 5);
    expect(outcome(inPlace.slice(1), { start })).toEqual(['updates-in-place', 1]);
  });

  it('counts the generations, but names a wrong step first', () => {
    expect(outcome(RIGHT, { generations: 6 })).toEqual(['wrong-length', 5]);
    expect(outcome(RIGHT, { generations: 3 })).toEqual(['wrong-length', 4]);
    const { diagnosis, notes } = check(plainly([START, START]), { generations: 4 });
    expect([diagnosis, notes.at(-1)]).toEqual([
      'never-updates',
      expect.stringContaining('4 were set'),
    ]);
  });

  it.each([
    ['Dear class', 'not recognised'],
    ['...', 'no live cells'],
    ['o4000$4000bo!', '8 million'],
  ])('refuses the start %j', (text, words) => {
    expect(() => check(plainly(RIGHT), { start: text })).toThrow(
      new RegExp(`starting board.*${words}`),
    );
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

describe('what stands around the boards', () => {
  const START = soup(3, 12, 10, 0.4);
  const draw = (grid: Grid, live = 'x') =>
    grid.map((row) => row.map((cell) => (cell ? live : '.')).join('')).join('\n');
  const boards = (step = life) => history(START, step, 4).map((grid) => draw(grid));
  const set = { start: draw(START), generations: 3 };
  const STYLES: Record<string, (boards: string[]) => string[]> = {
    'a count behind the last row': (all) => all.map((board) => `${board} Population: 40`),
    'a prompt behind the last row': (all) => all.map((board) => `${board}Press Enter`),
    'a label behind the first row': (all) =>
      all.map((board, at) => board.replace('\n', `   gen ${at}\n`)),
    'an empty board first': (all) => [all[0].replaceAll('x', '.'), ...all],
  };

  it.each(Object.entries(STYLES))('changes no verdict: %s', (_, style) => {
    for (const options of [{}, set]) {
      expect(check(style(boards()).join('\n\n'), options).correct).toBe(true);
      const faulty = style(boards(student({ inPlace: true }))).join('\n\n');
      expect(check(faulty, options).diagnosis).toBe('updates-in-place');
    }
  });

  it('counts a run once that was appended twice', () => {
    expect(check([...boards(), ...boards()].join('\n\n'), set).correct).toBe(true);
  });

  it('accuses nobody whose live symbol changes from board to board', () => {
    const all = history(START, life, 4).map((grid, at) => draw(grid, 'ox'[at % 2]));
    expect(() => check(all.join('\n\n'))).toThrow('is neither');
  });

  it('names a crash after right boards in the verdict itself', () => {
    const text = `${boards().slice(0, 2).join('\n\n')}\n\nIndexError: list index out of range`;
    expect(check(text)).toMatchObject({
      likely: true,
      summary: expect.stringContaining('IndexError'),
    });
    expect(check(text, set).suspects[0].title).toContain('IndexError');
  });

  it('knows source code that has lists in it', () => {
    const text = 'import os\ndef step(g):\n  a = [(0, 1), (W, H)]\n  b = [(0, 1), (1, 0)]\n';
    expect(() => check(text)).toThrow('the program itself');
  });
});
