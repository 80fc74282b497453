import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  truncateSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { casePath } from '../../life/formats/testing/cases';
import { useCommandLine } from '../testing/command-line';

const { folder, program, execute } = useCommandLine();
const run = (options: string, input?: string | Uint8Array) =>
  execute(['run', ...options.split(' ')], input);
const contentOf = (file: string) => readFileSync(join(folder, file), 'utf8');

const GLIDER = 'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n';

describe('run', () => {
  it('prints one object with --json', () => {
    expect(run('- --generations 4 --json', gzipSync(GLIDER))).toEqual({
      status: 0,
      stdout: '{"rule":"B3/S23","generation":"4","population":"5","width":"3","height":"3"}\n',
      stderr: '',
    });
  });

  it('gives a width and height of 0 when all has died', () => {
    const { stdout } = run('- --generations 1,000 --rule 23/3:t9 --json', 'O');
    expect(JSON.parse(stdout)).toEqual({
      rule: 'B3/S23:T9,9',
      generation: '1000',
      population: '0',
      width: '0',
      height: '0',
    });
  });

  it("counts on from the file's generation, exactly, and prints RLE", () => {
    const far = 10n ** 30n / 4n;
    expect(run('- --generations 10^30', `#CXRLE Gen=5\n${GLIDER}`).stdout).toBe(
      `#CXRLE Pos=${far},${far} Gen=${10n ** 30n + 5n}\n${GLIDER}`,
    );
  });

  it.each([
    [
      '0',
      'auto',
      [
        [5, 5],
        [6, 5],
        [7, 5],
      ],
    ],
    [
      '1',
      'auto',
      [
        [6, 4],
        [6, 5],
        [6, 6],
      ],
    ],
    [
      '1',
      'reference',
      [
        [6, 4],
        [6, 5],
        [6, 6],
      ],
    ],
    [
      '2',
      'grid',
      [
        [5, 5],
        [6, 5],
        [7, 5],
      ],
    ],
  ])('prints the classroom board after %s generations on %s', (generations, engine, alive) => {
    const board = (cells: number[][]) => {
      const rows = Array.from({ length: 10 }, () => Array(10).fill('.'));
      for (const [x, y] of cells) rows[y][x] = 'x';
      return rows.map((row) => `${row.join('')}\n`).join('');
    };
    const options = `--rule B3/S23:T10,10 --generations ${generations} --engine ${engine}`;
    const { stdout } = run(
      `- ${options} --to text`,
      board([
        [5, 5],
        [6, 5],
        [7, 5],
      ]),
    );
    expect(stdout).toBe(board(alive));
  });

  it.each([
    ['--output a.MC', 'a.MC', '[M2]'],
    ['--output a.lif', 'a.lif', '#Life 1.06'],
    ['--output a.cells', 'a.cells', '.O.\n'],
    ['--output b.mc --to text', 'b.mc', '.x.\n'],
  ])('writes a file for %s, and prints nothing', (options, file, start) => {
    expect(run(`- ${options}`, GLIDER)).toEqual({ status: 0, stdout: '', stderr: '' });
    expect(contentOf(file).slice(0, start.length)).toBe(start);
  });

  it('writes through a link, also with --json', () => {
    writeFileSync(join(folder, 'real.rle'), 'old');
    symlinkSync('real.rle', join(folder, 'link.rle'));
    expect(run('- --output link.rle --json', GLIDER).stdout).toContain('"population":"5"');
    expect(contentOf('real.rle')).toBe(GLIDER);
    expect(lstatSync(join(folder, 'link.rle')).isSymbolicLink()).toBe(true);
  });

  it('warns on standard error of doubts and losses', () => {
    expect(run('- --to cells', 'x = 2, y = 2, rule = B36/S23\n2o$')).toEqual({
      status: 0,
      stdout: 'OO\n',
      stderr: expect.stringMatching(/^warning: .*cut short.*\nwarning: .*rule \(B36\/S23\)\.\n$/),
    });
  });

  it('leaves the old output alone when it fails', () => {
    writeFileSync(join(folder, 'kept.rle'), 'precious');
    const huge = readFileSync(casePath('formats/huge-population.mc'));
    expect(run('- --output kept.rle', huge)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Macrocell'),
    });
    expect(contentOf('kept.rle')).toBe('precious');
    expect(readdirSync(folder).filter((name) => name.endsWith('.tmp'))).toEqual([]);
  });

  it('says at which generation the memory ran out', () => {
    const options = '--rule B12345678/S012345678 --engine reference --max-memory 1';
    // The cell grows as a square. At generation 36 it has 73² cells, of about 200 bytes each.
    expect(run(`- ${options} --generations 100`, 'O')).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/generation 35\..*limit of 1 MB.*--max-memory/),
    });
  });

  it('refuses a file over the size limit without reading it', () => {
    writeFileSync(join(folder, 'large.rle'), '');
    truncateSync(join(folder, 'large.rle'), 2 ** 28 + 1);
    expect(run('large.rle')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('256 MB'),
    });
  });

  it.each([
    ['missing\x1b[2J.rle', 'no such file'],
    ['.', 'directory'],
    ['- --generations -1', 'not a whole number'],
    ['- --generations 1.5', 'not a whole number'],
    ['- --max-memory 0', 'megabytes'],
    ['- --engine turbo', 'hashlife'],
    ['- --engine grid', 'grid engine'],
    ['- --to jpeg', 'life106'],
    ['- --rule Codd', 'Codd.rule'],
    ['- --rules nowhere', 'Cannot read "nowhere"'],
    ['- --rule Bosco --engine hashlife', 'Choose auto, ltl or reference'],
    ['- --output a.jpg', '--to'],
    ['- --output nowhere/a.rle', 'Cannot write'],
    ['- --fast\x1b[2J', 'unknown option'],
    ['- extra', 'too many arguments'],
  ])('refuses %j with status 2 and no stack trace', (options, words) => {
    const { status, stdout, stderr } = run(options, GLIDER);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain(words);
    expect(stderr).not.toMatch(/\n\s+at |(?!\n)\p{Cc}/u);
  });

  it('ends quietly when its reader closes the pipe', async () => {
    const child = spawn(process.execPath, [program, 'run', '-', '--to', 'life106']);
    let stderr = '';
    child.stderr.on('data', (data) => (stderr += data));
    child.stdout.once('data', () => child.stdout.destroy());
    child.stdin.end('500000o!');
    expect([(await once(child, 'close'))[0], stderr]).toEqual([0, '']);
  });

  it('leaves no file behind at Ctrl+C', async () => {
    const target = mkdtempSync(join(folder, 'interrupted-'));
    const child = spawn(process.execPath, [
      program,
      'run',
      '-',
      '--output',
      join(target, 'out.lif'),
    ]);
    const watcher = watch(target, () => child.kill('SIGINT'));
    child.stdin.end('3000000o!');
    await once(child, 'close');
    watcher.close();
    expect(readdirSync(target).filter((name) => name !== 'out.lif')).toEqual([]);
  });

  it('gives the same on any number of threads, and refuses a number that is none', () => {
    const soup = `x = 1, y = 1, rule = B3/S23:T2048,2048\n${`${'2ob3o2bobo3b2ob'.repeat(100)}$`.repeat(1000)}!`;
    const [one, three] = [1, 3].map((threads) =>
      run(`- --generations 3000 --json --threads ${threads}`, soup),
    );
    expect([three.status, three.stdout]).toEqual([0, one.stdout]);
    expect(run('- --threads 0', GLIDER)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('from 1 to 64'),
    });
  });

  it('shows its usage with status 0', () => {
    expect(run('--help')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('--generations'),
    });
  });
});
