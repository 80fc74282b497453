// What scripts had from release 5f21297 keeps working. The answers are that release's own, so a
// failure here is mended in the program and never in the fixture.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { useCommandLine } from './testing/command-line';

interface Answer {
  command: string;
  status: number;
  /** Reports for people have neither of these, since their wording may change. */
  json?: object;
  stdout?: string;
  /** The content of `--output`. */
  written?: string;
}

const FIXTURES = join(__dirname, '../../fixtures/release-5f21297');
const ANSWERS: Answer[] = JSON.parse(readFileSync(join(FIXTURES, 'answers.json'), 'utf8'));
const SENTENCES = ['explanation', 'title', 'advice'];

const { folder, program, execute } = useCommandLine();
const contentOf = (file: string) => readFileSync(join(folder, file), 'utf8');
/** That release's `bin`, which scripts may name by its path. */
const oldProgram = program.replace(/cjs$/, 'mjs');

beforeAll(() => cpSync(FIXTURES, folder, { recursive: true }));

const ROWS_OR_NULL = {
  asymmetricMatch: (value: unknown) => value === null || Array.isArray(value),
};

/** Fields may be added, sentences reworded, and a board to try next offered in more cases. */
function promised(name: string, value: unknown) {
  if (name === 'tellingBoard') return value ? expect.any(Array) : ROWS_OR_NULL;
  if (name === 'notes') return expect.any(Array);
  return SENTENCES.includes(name) && typeof value === 'string' ? expect.any(String) : value;
}

it.each(ANSWERS)('$command', ({ command, status, json, stdout, written }) => {
  const [line, input] = command.split(' < ');
  const args = line.split(' ');
  const result = execute(args, input && contentOf(input));
  expect(result.status).toBe(status);
  if (json)
    expect(JSON.parse(result.stdout)).toMatchObject(JSON.parse(JSON.stringify(json), promised));
  else expect(result.stdout).toEqual(stdout ?? expect.stringMatching(/\S/));
  if (written) expect(contentOf(args[args.indexOf('--output') + 1])).toBe(written);
  if (status === 2) expect(result.stderr).toMatch(/^error: /m);
  expect(result.stderr).not.toMatch(/\n\s+at /);
});

it('starts under its old file name', () => {
  const args = [oldProgram, 'run', 'block.cells', '--to', 'text'];
  expect(String(spawnSync(process.execPath, args, { cwd: folder }).stdout)).toBe('xx\nxx\n');
});

it.each([[['serve']], [[]]])('serves with its old flags, as %j', async (command) => {
  const app = join(dirname(program), '../app');
  mkdirSync(app, { recursive: true });
  writeFileSync(join(app, 'index.html'), 'the page');
  const flags = ['--port', '0', '--host', '127.0.0.1', '--base-path', '/life/'];
  const server = spawn(process.execPath, [oldProgram, ...command, ...flags]);
  try {
    const [line] = await once(server.stdout, 'data');
    const [address] = /http:\/\/127\.0\.0\.1:\d+\/life\//.exec(String(line))!;
    expect(await (await fetch(address)).text()).toBe('the page');
  } finally {
    server.kill('SIGTERM');
  }
  expect(await once(server, 'exit')).toEqual([0, null]);
});
