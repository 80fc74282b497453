import { generationAxis, linearAxis, logarithmicAxis, type Axis } from './axes';

const labels = ({ ticks }: Axis) => ticks.map(({ label }) => label);

describe('the generation axis', () => {
  it('has round ticks within the run', () => {
    const axis = generationAxis(150n, 1150n);
    expect(labels(axis)).toEqual(['500', '1,000']);
    expect(axis.ticks[0].place).toBeCloseTo(0.35);
    expect([0, 0.3504, 0.3506, 1].map((at) => Number(axis.generationAt(at)))).toEqual([
      150, 500, 501, 1150,
    ]);
  });

  it('tells neighbouring generations apart far from 0', () => {
    const axis = generationAxis(10n ** 400n, 10n ** 400n + 4n);
    expect(labels(axis)).toEqual(['+0', '+1', '+2', '+3', '+4']);
    expect(axis.title).toBe('Generations after 1.000 × 10⁴⁰⁰');
    expect(axis.place(10n ** 400n + 1n)).toBe(0.25);
  });

  it('spans more than a number can hold', () => {
    const axis = generationAxis(0n, 15n * 10n ** 399n);
    expect(labels(axis)).toEqual(['0', '5×10³⁹⁹', '10⁴⁰⁰', '1.5×10⁴⁰⁰']);
  });
});

describe('the count axis', () => {
  it('ends at a round number', () => {
    expect(labels(linearAxis(0n))).toEqual(['0', '1']);
    expect(labels(linearAxis(319n))).toEqual(['0', '100', '200', '300', '400']);
    expect(labels(linearAxis(1_400_000n))).toEqual(['0', '500K', '1M', '1.5M']);
  });

  it('gives each power of ten the same room, and 0 the bottom line', () => {
    const axis = logarithmicAxis(1000n);
    expect(labels(axis)).toEqual(['0', '1', '10', '100', '1,000']);
    expect(axis.ticks.map(({ place }) => Math.round(place * 700))).toEqual([0, 100, 300, 500, 700]);
    expect(logarithmicAxis(10n ** 600n).place(10n ** 600n)).toBeCloseTo(1);
  });
});
