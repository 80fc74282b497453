import { LifeError } from '../errors/life-error';
import { boardRect, formatEdges, parseEdges, resolveCell, ringSource } from './edges';
import { formatRulestring, parseRulestring } from './rulestring';

describe('the suffix of a rule', () => {
  it.each([
    ['p30,20', ':P30,20'],
    ['P0,20', ':P0,20'],
    ['T30,0', ':T30,0'],
    ['T20', ':T20,20'],
    ['T0,0', ''],
    ['P0', ''],
    ['T20+3,10', ':T20+3,10'],
    ['T20,10-4', ':T20,10-4'],
    ['T20-25,10', ':T20-5,10'],
    ['T20-20,10', ':T20,10'],
    ['T20+0,10+2', ':T20,10+2'],
    ['K20,10', ':K20,10*'],
    ['K20*,10', ':K20*,10'],
    ['K20*-7,10', ':K20*+1,10'],
    ['K20,10*+4', ':K20,10*+1'],
    ['K20*+20,10', ':K20*,10'],
    ['K21*+1,10', ':K21*,10'],
    ['c8,9', ':C8,9'],
    ['s7', ':S7'],
    ['T32768', ':T32768,32768'],
  ])('spells %s as "%s"', (text, canonical) => {
    expect(formatEdges(parseEdges(text))).toBe(canonical);
  });

  it.each([
    ['T20+1,10+2', 'shift'],
    ['T20+1,0', 'shift'],
    ['P20+1,10', 'shift'],
    ['C20,10+1', 'shift'],
    ['S20+1', 'shift'],
    ['K20*,10+1', 'shift'],
    ['K20+1,10*', 'shift'],
    ['K20*,10*', 'star'],
    ['T20*,10', 'star'],
    ['K0,10', 'infinite'],
    ['C10,0', 'infinite'],
    ['S0', 'infinite'],
    ['S10,10', 'one size'],
    ['X10', 'P, T, K, C or S'],
    ['T-5,5', 'P, T, K, C or S'],
    ['T32768,32769', '2^30'],
    [`T${'9'.repeat(400)},1`, '2^30'],
  ])('refuses %s', (text, words) => {
    expect(() => parseEdges(text)).toThrow(LifeError);
    expect(() => parseEdges(text)).toThrow(words);
  });

  it('follows a rule in any spelling', () => {
    expect(formatRulestring(parseRulestring('life:t10'))).toBe('B3/S23:T10,10');
  });
});

it('centres a board', () => {
  const { x, y, width, height } = boardRect(parseEdges('P4,3'));
  expect([x, y, width, height].map(Number)).toEqual([-2, -1, 4, 3]);
});

describe('the ring around a board', () => {
  const w = 6;
  const h = 4;
  type Source = (at: number) => [number, number];
  const straight: Source[] = [(i) => [i, h - 1], (i) => [i, 0], (j) => [w - 1, j], (j) => [0, j]];
  const [above, below, left, right] = straight;

  /** What the sides above, below, left and right copy, and which pair also gives the corners. */
  const JOINS: [string, Source[], 'rows' | 'columns' | 'nearest'][] = [
    ['T6,4', straight, 'rows'],
    ['T6+2,4', [(i) => [i - 2, h - 1], (i) => [i + 2, 0], left, right], 'rows'],
    ['T6,4-1', [above, below, (j) => [w - 1, j + 1], (j) => [0, j - 1]], 'columns'],
    ['K6*,4', [(i) => [w - 1 - i, h - 1], (i) => [w - 1 - i, 0], left, right], 'rows'],
    ['K6*+1,4', [(i) => [w - 2 - i, h - 1], (i) => [w - 2 - i, 0], left, right], 'rows'],
    ['K6,4*', [above, below, (j) => [w - 1, h - 1 - j], (j) => [0, h - 1 - j]], 'columns'],
    ['K6,4*+1', [above, below, (j) => [w - 1, h - 2 - j], (j) => [0, h - 2 - j]], 'columns'],
    [
      'C6,4',
      [
        (i) => [w - 1 - i, h - 1],
        (i) => [w - 1 - i, 0],
        (j) => [w - 1, h - 1 - j],
        (j) => [0, h - 1 - j],
      ],
      'nearest',
    ],
    ['S5', [(i) => [0, i], (i) => [4, i], (j) => [j, 0], (j) => [j, 4]], 'nearest'],
  ];

  it.each(JOINS)('joins %s', (suffix, sides, corners) => {
    const edges = parseEdges(suffix);
    const { width, height } = edges;
    for (let j = -1; j <= height; j++) {
      for (let i = -1; i <= width; i++) {
        const byRow = j < 0 ? sides[0](i) : j === height ? sides[1](i) : null;
        const byColumn = i < 0 ? sides[2](j) : i === width ? sides[3](j) : null;
        const nearest = [i < 0 ? 0 : width - 1, j < 0 ? 0 : height - 1];
        const [x, y] =
          byRow && byColumn
            ? { rows: byRow, columns: byColumn, nearest }[corners]
            : (byRow ?? byColumn ?? [i, j]);
        expect([i, j, ringSource(edges, i, j)]).toEqual([
          i,
          j,
          [(x + width) % width, (y + height) % height],
        ]);
      }
    }
  });

  it.each([
    ['P4,3', 2, 0, null],
    ['T4,3', 2, -2, '-2,1'],
    ['P0,3', 1e15, 2, null],
    ['T0,3', 1e15, 2, `${1e15},-1`],
    ['T4,0', -3, -99, '1,-99'],
  ])('finds on %s the cell at %d, %d', (suffix, x, y, expected) => {
    const cell = resolveCell(parseEdges(suffix), BigInt(x), BigInt(y));
    expect(cell && `${cell.x},${cell.y}`).toBe(expected);
  });
});
