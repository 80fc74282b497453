import { census } from '../analysis/census';
import { finish } from '../common/task';
import { readEntry } from '../library/read-entry';
import { TERMS } from './terms';

it('has sixty terms or more, in alphabetical order and each once', () => {
  const names = TERMS.map(({ name }) => name);
  expect(names.length).toBeGreaterThanOrEqual(60);
  expect(names).toEqual([...new Set(names)].sort(new Intl.Collator('en').compare));
});

it.each([
  ['Birth', ['Block']],
  ['Eater', ['Eater 1']],
  ['Synthesis', ['Block']],
  ['Underpopulation', []],
])('has an example of %s that ends as %j', (term, objects) => {
  const rle = TERMS.find(({ name }) => name === term)!.pattern!;
  const found = finish(census(finish(readEntry({ rule: 'B3/S23', rle }))));
  expect(found.objects.flatMap(({ name, count }) => Array(count).fill(name))).toEqual(objects);
});
