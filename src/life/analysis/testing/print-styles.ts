import type { Grid } from './students';

type Print = (grid: Grid) => string;

const rows =
  (off: string, on: string, between = '', before = '', after = ''): Print =>
  (grid) =>
    grid
      .map((row) => before + row.map((cell) => (cell ? on : off)).join(between) + after)
      .join('\n');

const framed =
  (print: Print, border: (width: number) => string): Print =>
  (grid) =>
    [border(grid[0].length), print(grid), border(grid[0].length)].join('\n');

const numpy =
  (off: string, on: string): Print =>
  (grid) =>
    `[${rows(off, on, ' ', ' [', ']')(grid).slice(1)}]`;

/** A board that is too wide for the screen comes in blocks of five columns. */
const inBlocks =
  (heading: (first: number, last: number) => string, label: (y: number) => string): Print =>
  (grid) =>
    Array.from({ length: Math.ceil(grid[0].length / 5) }, (_, block) => {
      const part = grid.map((row) => row.slice(5 * block, 5 * block + 5));
      const lines = part.map((row, y) => `${label(y)}     ${row.join('     ')}`);
      return heading(5 * block + 1, 5 * block + part[0].length) + lines.join('\n');
    }).join('\n');

const labelled =
  (label: (row: string, y: number, height: number) => string, print = rows('.', '*')): Print =>
  (grid) =>
    print(grid)
      .split('\n')
      .map((row, y) => label(row, y, grid.length))
      .join('\n');

export const BOARD_STYLES: Record<string, Print> = {
  '.x': rows('.', 'x'),
  '01': rows('0', '1'),
  '.*': rows('.', '*'),
  '.O': rows('.', 'O'),
  '.0': rows('.', '0'),
  '-#': rows('-', '#'),
  '-+': rows('-', '+'),
  _X: rows('_', 'X'),
  'O for dead, X for alive': rows('O', 'X'),
  '# for dead, . for alive': rows('#', '.'),
  spaced: rows('.', '*', ' ', '', ' '),
  'spaced dashes': rows('-', '#', ' '),
  indented: rows('0', '1', ' ', '    '),
  tabs: rows('0', '1', '\t'),
  commas: rows('0', '1', ','),
  'empty fields': rows('', 'x', ','),
  'empty fields between tabs': rows('', '1', '\t'),
  'empty fields between semicolons': rows('', 'X', ';'),
  'quoted fields': rows('"0"', '"1"', ','),
  'decimal commas': rows('0,0', '1,0', ';'),
  bytes: rows('0', '255', ' '),
  'bytes in columns': rows('   0', ' 255'),
  signs: rows('-1', '1', ' '),
  'on and off': rows('off', 'on', ' '),
  'a size line': (grid) => `${grid.length} ${grid[0].length}\n${rows('0', '1', ' ')(grid)}`,
  MATLAB: inBlocks(
    (first, last) => `\n  Columns ${first} through ${last}\n\n`,
    () => '',
  ),
  R: inBlocks(
    (first, last) =>
      `${Array.from({ length: last - first + 1 }, (_, x) => ` [,${first + x}]`).join('')}\n`,
    (y) => `[${y + 1},]`,
  ),
  'JSON objects': (grid) => JSON.stringify({ population: 7, board: grid }),
  exponents: rows('0E+00', '1E+00', ';'),
  'True and False': rows('False', 'True', ' '),
  truefalse: rows('false', 'true'),
  'T and F': rows('F', 'T', ' '),
  'Python rows': rows('0', '1', ', ', '[', ']'),
  'Python rows of words': rows('False', 'True', ', ', '[', ']'),
  'Python rows of strings': rows("'.'", "'x'", ', ', '[', ']'),
  'Python rows of blanks': rows("' '", "'#'", ', ', '[', ']'),
  'Python tuples': rows('0', '1', ', ', '(', ')'),
  'rows of decimals': rows('0.0', '1.0', ', ', '[', ']'),
  'a list of strings': (grid) => JSON.stringify(rows('.', 'x')(grid).split('\n')),
  'nested lists on one line': (grid) => JSON.stringify(grid).replaceAll(',', ', '),
  'indented JSON': (grid) => JSON.stringify(grid, null, 2),
  'C initialiser': (grid) => `{\n${rows('0', '1', ', ', '  {', '},')(grid)}\n};`,
  numpy: numpy('0', '1'),
  'numpy floats': numpy('0.', '1.'),
  'numpy booleans': numpy('False', ' True'),
  'numpy repr': (grid) =>
    `array([${rows('0', '1', ', ', '       [', '],')(grid).trim().slice(0, -1)}], dtype=int8)`,
  'numpy with wrapped rows': (grid) =>
    numpy('0.', '1.')(grid).replace(/(\[(?:\d\. ){3})/g, '$1\n  '),
  'numpy savetxt': rows('0.000000000000000000e+00', '1.000000000000000000e+00', ' '),
  'numbered rows and columns': (grid) =>
    [
      `   ${grid[0].map((_, x) => x % 10).join(' ')}`,
      ...grid.map((row, y) => `${String(y).padEnd(2)} ${row.join(' ')}`),
    ].join('\n'),
  'numbers that touch the rows': labelled((row, y) => `${y}`.padStart(2) + row),
  'numbers that count down': labelled((row, y, height) => `${height - y}`.padEnd(3) + row),
  'numbers on both sides': labelled((row, y) => `${y}|${row}|${y}`),
  'lettered rows': labelled((row, y) => `${(y + 10).toString(36)} ${row}`),
  'a log': labelled((row) => `2024-01-10 10:01:11,010 INFO ${row}`),
  'console.table': labelled((row, y) => `│ ${y} │ ${row} │`, rows('0', '1', ' │ ')),
  'a MATLAB literal': (grid) => `[${rows('0', '1', ' ')(grid).replaceAll('\n', '; ')}]`,
  'a string with its escapes': (grid) => JSON.stringify(rows('.', 'x')(grid)),
  'plain grid lines': (grid) => {
    const line = '-'.repeat(4 * grid[0].length + 1);
    return `${line}\n${rows(' ', 'O', ' | ', '| ', ` |\n${line}`)(grid)}`;
  },
  'ASCII border': framed(rows('.', '#', '', '|', '|'), (width) => `+${'-'.repeat(width)}+`),
  'dashed border': framed(rows('-', '#', '', '|', '|'), (width) => '-'.repeat(width + 2)),
  'border of hashes': framed(rows('.', '*', '', '#', '#'), (width) => '#'.repeat(width + 2)),
  'border of hashes around blanks': framed(rows(' ', 'o', '', '#', '#'), (width) =>
    '#'.repeat(width + 2),
  ),
  'box drawing around blanks': framed(
    rows(' ', '█', '', '│', '│'),
    (width) => `┌${'─'.repeat(width)}┐`,
  ),
  'grid lines': (grid) => {
    const line = `${'+---'.repeat(grid[0].length)}+`;
    return `${line}\n${rows(' ', 'X', ' | ', '| ', ` |\n${line}`)(grid)}`;
  },
  'bracketed cells': rows('[ ]', '[x]'),
  'blanks for dead': rows(' ', '*'),
  'spaced blanks for dead': rows('  ', '# '),
  'double blocks': rows('░░', '██'),
  'double blocks and blanks': rows('  ', '██'),
  squares: rows('□', '■', ' '),
  emoji: rows('⬜️', '🟩'),
  'black and white emoji': rows('⬛', '⬜'),
  'emoji and blanks': rows('  ', '🦠'),
  colours: rows('\x1b[90m.\x1b[0m', '\x1b[32mO\x1b[0m'),
};

type Join = (boards: string[]) => string;

const headed =
  (heading: (index: number) => string, gap: string): Join =>
  (boards) =>
    boards.map((board, index) => `${heading(index)}\n${board}\n${gap}`).join('');

export const SEPARATORS: Record<string, Join> = {
  'blank lines': (boards) => boards.join('\n\n'),
  'headings and blank lines': headed((index) => `Generation ${index}`, '\n'),
  'headings alone': headed((index) => `Generation ${index + 9}:`, ''),
  'bare numbers': headed((index) => `${index + 8}`, '\n'),
  'decorated headings': headed((index) => `=== Step ${index} (alive: 10) ===\n`, '\n\n'),
  'headings in brackets': headed((index) => `[gen ${index}]`, ''),
  'long rulers': (boards) => boards.join(`\n${'='.repeat(60)}\n`),
  'a cleared screen': (boards) => boards.map((board) => `\x1b[2J\x1b[H${board}\n`).join(''),
  'prompts and CRLF': (boards) =>
    `\ufeff$ python life.py\nWelcome to Life! :)\n\n${boards.join('\nPress Enter...\n')}\nDone.\n`.replaceAll(
      '\n',
      '\r\n',
    ),
};

export const plainly = (grids: Grid[]): string => grids.map(BOARD_STYLES['.x']).join('\n\n');
