import { search } from './search';

it('puts a name before an alias, and an alias before a longer name', () => {
  const items = [['Recopy'], ['Copy all'], ['Duplicate', 'copy'], ['Paste'], ['Copy']];
  const found = search(items, 'copy', (texts) => texts).map(([name]) => name);
  expect(found).toEqual(['Copy', 'Duplicate', 'Copy all', 'Recopy']);
});
