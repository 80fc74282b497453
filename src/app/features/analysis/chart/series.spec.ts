import { withGaps } from './series';

const uncounted = (length: number) => Array(length).fill(null);

it('bridges a few samples without a count, and breaks the line at many', () => {
  expect(withGaps([1, null, 2, ...uncounted(5), 3])).toEqual([1, undefined, 2, ...uncounted(5), 3]);
});

it('bridges more of them in a long chart', () => {
  const line = withGaps([1, ...uncounted(20), 2, ...uncounted(21), ...Array(957).fill(3)]);
  expect([line[20], line[22]]).toEqual([undefined, null]);
});
