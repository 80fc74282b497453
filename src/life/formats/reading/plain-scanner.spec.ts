import fc from 'fast-check';
import { boundsOf, populationOf, stateAt } from '../../patterns/pattern';
import { cellsIn, read } from '../testing/files';

type Run = [count: number, letter: string];

const HEADER = 'x = 0, y = 0\n';
/** Enough runs to start the fast path. */
const OPENING = Array.from({ length: 600 }, (_, at): Run => [1, 'ob'[at % 2]]);

const textOf = (runs: Run[]) =>
  runs.map(([count, letter]) => (count > 1 ? count : '') + letter).join('');

const wrapped = (text: string, length: number, lineEnd = '\n') =>
  text.replace(new RegExp(`.{${length}}`, 'g'), (line) => line + lineEnd);

function cellsOfRuns(runs: Run[]) {
  const cells: string[] = [];
  let x = 0;
  let y = 0;
  for (const [count, letter] of runs) {
    for (let at = 0; 'oA'.includes(letter) && at < count; at++) cells.push(`${x + at},${y}`);
    [x, y] = letter === '$' ? [0, y + count] : [x + count, y];
  }
  return cells.sort();
}

const counts = fc.oneof(
  { weight: 10, arbitrary: fc.integer({ min: 1, max: 3 }) },
  { weight: 5, arbitrary: fc.integer({ min: 1, max: 40 }) },
  { weight: 1, arbitrary: fc.integer({ min: 1, max: 900 }) },
);
const letters = fc.constantFrom(...'bbbbbbooooooo$$$A.');
const someRuns = fc.array(fc.tuple(counts, letters), { maxLength: 400, size: 'max' });

describe('the fast path for RLE', () => {
  it('puts every run in place and counts its cells, wherever the lines break', () => {
    const lineEnds = fc.constantFrom('\n', ' ', '\u2003', '\n#C 3o\n');
    const lengths = fc.integer({ min: 1, max: 200 });
    const property = fc.property(someRuns, lengths, lineEnds, (rest, length, lineEnd) => {
      const runs = [...OPENING, ...rest];
      const file = `${HEADER}${wrapped(textOf(runs), length, lineEnd)}!`;
      const expected = cellsOfRuns(runs);
      expect(cellsIn(file).join(' ')).toBe(expected.join(' '));
      expect(Number(populationOf(read(file).universe.pattern))).toBe(expected.length);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('reads a row that outgrows it', () => {
    const { pattern } = read(`${HEADER}${'2o29b'.repeat(70_000)}$bo!`).universe;
    const starts = Array.from({ length: 70_000 }, (_, run) => 31n * BigInt(run));
    expect(Number(populationOf(pattern))).toBe(140_001);
    expect(starts.every((x) => stateAt(pattern, x, 0n) && stateAt(pattern, x + 1n, 0n))).toBe(true);
  });

  const ROWS = 5000;
  const rows = `${'2o3b'.repeat(17)}$\n`.repeat(ROWS);

  it('names the line of a stray character after many plain ones', () => {
    const file = Buffer.from(`${HEADER}${rows}2o?\n${rows}!`);
    expect(() => read(file)).toThrow(`Line ${ROWS + 2}: The character`);
  });

  it('measures the rows of a file without a header, to centre it', () => {
    const { pattern } = read(Buffer.from(`${rows}!`), 'B3/S23:P200,6000').universe;
    expect(boundsOf(pattern)).toEqual({ x: -42n, y: -2500n, width: 82n, height: 5000n });
  });

  it('is not needed where WebAssembly is refused', () => {
    const memory = jest.spyOn(WebAssembly, 'Memory').mockImplementation(() => {
      throw new RangeError('refused');
    });
    try {
      expect(Number(populationOf(read(`${HEADER}${rows}!`).universe.pattern))).toBe(34 * ROWS);
      expect(memory).toHaveBeenCalledTimes(1);
    } finally {
      memory.mockRestore();
    }
  });
});
