import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { useCommandLine } from './testing/command-line';

const { folder, execute } = useCommandLine();
const run = (options: string) => execute(['run', ...options.split(' ')]);
const filesIn = (name: string) =>
  Object.fromEntries(
    readdirSync(join(folder, name)).map((file) => [
      file,
      readFileSync(join(folder, name, file), 'utf8'),
    ]),
  );

beforeAll(() => {
  mkdirSync(join(folder, 'in'));
  writeFileSync(join(folder, 'in/row.rle'), '3o!');
  writeFileSync(join(folder, 'in/row.cells'), 'OO\nOO\n');
  writeFileSync(join(folder, 'in/v1.2.rle.gz'), gzipSync('o$o$o!'));
  writeFileSync(join(folder, 'in/list.txt'), 'milk\neggs\n');
});

it('makes the folder, and a file for each input under its name', () => {
  const { status, stdout, stderr } = run(
    'in/row.rle in/v1.2.rle.gz --generations 1 --to text --out-dir a/b',
  );
  expect([status, stdout]).toEqual([0, '']);
  expect(stderr).toMatch(/^warning: in\/row\.rle: .*generation/m);
  expect(filesIn('a/b')).toEqual({ 'row.txt': 'x\nx\nx\n', 'v1.2.txt': 'xxx\n' });
});

it('reports bad inputs by name, does the others, and exits with 2', () => {
  const { status, stdout, stderr } = run(
    'in/list.txt missing.rle - in/row.rle --out-dir c --to png --json',
  );
  expect(status).toBe(2);
  expect(stderr).toMatch(
    /^error: in\/list\.txt: .*not recognised.*\nerror: missing\.rle: .*\nerror: -: /,
  );
  expect(JSON.parse(stdout).files).toMatchObject([
    { file: 'in/list.txt', error: { code: 'format-unknown' } },
    { file: 'missing.rle', error: { code: 'cannot-read' } },
    { file: '-', error: { code: 'batch-needs-names' } },
    { file: 'in/row.rle', output: join('c', 'row.png'), population: '3' },
  ]);
  expect(Object.keys(filesIn('c'))).toEqual(['row.png']);
});

it('keeps the first of two results with one name, and replaces those of an earlier batch', () => {
  expect(run('in/row.cells --out-dir d --to text').status).toBe(0);
  const { status, stderr } = run('in/row.rle in/row.cells --out-dir d --to text');
  expect([status, stderr]).toEqual([2, expect.stringContaining('just made from "in/row.rle"')]);
  expect(filesIn('d')).toEqual({ 'row.txt': 'xxx\n' });
});

it('never replaces an input, even through a link', () => {
  symlinkSync('in', join(folder, 'link'));
  const before = filesIn('in');
  const { status, stderr } = run('in/row.cells in/row.rle --generations 1 --out-dir link');
  expect([status, stderr.match(/which is an input/g)?.length]).toEqual([2, 2]);
  expect(filesIn('in')).toEqual(before);
});

it.each([
  ['in/row.rle in/row.cells', '--out-dir'],
  ['in/row.rle --out-dir e --output e.rle', 'cannot be used with'],
  ['in/row.rle --out-dir in/list.txt', 'not a directory'],
])('refuses %s', (options, words) => {
  expect(run(options)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
});
