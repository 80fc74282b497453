import { read } from '../formats/testing/files';
import { errorData, LifeError, type ErrorData } from './life-error';
import { describeError } from './messages';

function refusalOf(text: string): ErrorData {
  try {
    read(text);
  } catch (error) {
    if (error instanceof LifeError) return errorData(error);
  }
  throw new Error('The text was not refused.');
}

it('keeps the causes of an error, and its sentence, on the way to another thread', () => {
  const data = structuredClone(refusalOf('#C\nx = 1, y = 1, rule = B3/S23:T9+1,9+1\no!'));
  expect(data).toMatchObject({
    code: 'at-line',
    params: {
      line: 2,
      cause: { code: 'edges-invalid', params: { cause: { code: 'shift-on-both-sides' } } },
    },
  });
  expect(describeError(data)).toBe(
    'Line 2: The edges ":T9+1,9+1" are not valid. This shift is not allowed: only one pair of edges may have one.',
  );
});

it('carries only the start of a very long line', () => {
  expect(JSON.stringify(refusalOf(`#Life 1.06\n${'q'.repeat(1e6)}`)).length).toBeLessThan(2000);
});
