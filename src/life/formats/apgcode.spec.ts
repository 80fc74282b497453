import { drawn, listed } from '../patterns/testing/cells';
import { cellsIn, read, warningsOf } from './testing/files';

describe('apgcodes', () => {
  it.each([
    ['xs4_33', ['xx', 'xx']],
    ['xp2_7', ['x', 'x', 'x']],
    ['xq4_153', ['xxx', '..x', '.x.']],
    ['xp2_1w1x1y01', ['x..x...x....x']],
    ['xp2_1yz1zz2', [`x${'.'.repeat(39)}x`, ...Array<string>(10).fill(''), 'x']],
  ])('reads %s', (code, rows) => expect(cellsIn(code)).toEqual(listed(drawn(rows))));

  it.each(['xs6_69', 'xp2_7y'])('warns that %s is cut short', (code) => {
    expect(warningsOf(code)).toContain('cut short');
  });

  it.each([
    ['yl144_1_16_afb5f3db909e60548f086e22ee3353ac', 'holds no cells'],
    ['zz_LINEAR', 'holds no cells'],
    ['ov_s120', 'holds no cells'],
    ['xq1_33_11', 'more than two states'],
  ])('refuses %s', (code, words) => expect(() => read(code)).toThrow(words));
});
