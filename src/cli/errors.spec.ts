import { useCommandLine } from './testing/command-line';

const { execute } = useCommandLine();

it('adds a line with the code of an error for --json, and changes nothing else', () => {
  const plain = execute(['run', '-'], '#Life 1.06\n1 a');
  const json = execute(['run', '-', '--json'], '#Life 1.06\n1 a');
  const sentence = 'error: Line 2: "1 a" is not two whole numbers, x and y.';
  expect(plain).toEqual({ status: 2, stdout: '', stderr: `${sentence}\n` });
  const [first, second] = json.stderr.split('\n');
  expect([json.status, json.stdout, first]).toEqual([2, '', sentence]);
  const cause = { code: 'life-position-invalid', params: { text: '1 a' } };
  expect(JSON.parse(second)).toEqual({ error: { code: 'at-line', params: { line: 2, cause } } });
});

it.each([
  ['usage', ['run', '-', '--generations', 'many', '--json']],
  ['cannot-read', ['census', 'missing.rle', '--json']],
  ['check-empty', ['check', '-', '--json']],
])('ends standard error with the code %s', (code, args) => {
  const { status, stderr } = execute(args);
  expect(status).toBe(2);
  expect(JSON.parse(stderr.trimEnd().split('\n').at(-1)!).error.code).toBe(code);
});
