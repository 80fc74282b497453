import { describeSpeed, leap, speedIndex, SPEEDS } from './speeds';

describe('speeds', () => {
  it('run from one generation a second, through full speed, to leaps', () => {
    const names = SPEEDS.map(describeSpeed);
    const full = names.indexOf('Full speed');
    expect(names[0]).toBe('1 a second');
    expect(names.slice(full - 1, full + 2)).toEqual([
      '1,000 a second',
      'Full speed',
      '2¹⁰ a frame',
    ]);
  });

  it('each have their own stop on the slider', () => {
    expect(SPEEDS.map(speedIndex)).toEqual([...SPEEDS.keys()]);
  });

  it('put a leap without a stop at the next one, or the last', () => {
    const stopOf = (exponent: number) => SPEEDS[speedIndex(leap(exponent))].exponent;
    expect([1, 11, 1000].map(stopOf)).toEqual([10, 12, 64]);
  });
});
