import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { countsOf, knownSoups, knownTotal, PREFIX } from '../../life/search/testing/known-soups';
import { useCommandLine } from '../testing/command-line';

const { folder, program, execute } = useCommandLine();

const run = (line: string) => execute(line.split(' '));
const search = (options: string) => run(`search --prefix ${PREFIX} ${options}`);
const textOf = (file: string) => readFileSync(join(folder, file), 'utf8');
const savedIn = (file: string) => (existsSync(join(folder, file)) ? JSON.parse(textOf(file)) : {});

/** Starts a search, and sends it a signal once it has saved more soups than its file had. */
async function interrupt(options: string, file: string, signal: NodeJS.Signals) {
  const before = savedIn(file).soups ?? 0;
  const args = `search --prefix ${PREFIX} ${options} --output ${file}`.split(' ');
  const child = spawn(process.execPath, [program, ...args], { cwd: folder });
  let stderr = '';
  child.stdout.resume();
  child.stderr.on('data', (chunk) => (stderr += chunk));
  const closed = once(child, 'close');
  while (child.exitCode === null && !(savedIn(file).soups > before + 20)) await setTimeout(10);
  child.kill(signal);
  const [status] = await closed;
  return { status, stderr, saved: savedIn(file) };
}

describe('soup', () => {
  it('prints a soup whose census is the known one', () => {
    const { seed, symmetry, census } = knownSoups('symmetric')[0];
    const { stdout } = run(`soup ${seed} --symmetry ${symmetry}`);
    const { objects } = JSON.parse(execute(['census', '-', '--json'], stdout).stdout);
    expect(countsOf(objects)).toEqual(census);
    expect(run('soup a1 --rule b36s23').stdout).toContain('rule = B36/S23');
  });
});

describe('search', () => {
  it('finds the known total of 20,000 soups, on one thread, and on two with a kill and a Ctrl+C', async () => {
    const known = knownTotal();
    const alone = JSON.parse(search('--soups 20,000 --threads 1 --json').stdout);
    expect(countsOf(alone.objects)).toEqual(known.census);
    expect(alone).toMatchObject({
      rule: 'B3/S23',
      symmetry: 'C1',
      prefix: PREFIX,
      soups: 20_000,
      growing: known.growing.map((seed) => ({ seed })),
      unsettled: [],
    });

    const options = '--soups 20,000 --threads 2';
    const killed = await interrupt(options, 'all.json', 'SIGKILL');
    expect(killed.saved.remaining).toBe(20_000 - killed.saved.soups);
    const stopped = await interrupt(options, 'all.json', 'SIGINT');
    expect(stopped.status).toBe(130);
    expect(stopped.stderr).toMatch(
      /^warning: Stopped after [\d,]+ soups. The same command goes on/,
    );
    expect(run('merge all.json').stderr).toContain('"all.json" is unfinished');
    expect(JSON.parse(search(`${options} --output all.json --json`).stdout)).toEqual(alone);
    expect(savedIn('all.json')).toEqual(alone);
    expect(readdirSync(folder).filter((name) => name.endsWith('.tmp'))).toEqual([]);
  });

  it('takes the soups in its file as done, and goes on to a higher --soups', () => {
    search('--from 3 --soups 1 --output more.json');
    writeFileSync(
      join(folder, 'more.json'),
      textOf('more.json').replace('"count":2', '"count":50'),
    );
    expect(search('--from 3 --soups 2 --output more.json --csv').stdout).toBe(
      [
        'apgcode,name,count,samples',
        `xp2_7,Blinker,50,${PREFIX}3`,
        `xs4_33,Block,4,${PREFIX}3 ${PREFIX}4`,
        `xs5_253,Boat,1,${PREFIX}4\n`,
      ].join('\n'),
    );
  });

  it('prints a table', () => {
    expect(search('--from 4 --soups 1').stdout.split('\n')).toEqual([
      '3 objects in 1 C1 soup under B3/S23.',
      '  Count  Name   First seed  apgcode',
      '      2  Block  k_anchors4  xs4_33',
      '      1  Boat   k_anchors4  xs5_253',
      '',
    ]);
  });

  it('leaves a file that holds anything else as it is', () => {
    search('--soups 5 --output kept.json');
    writeFileSync(join(folder, 'notes.txt'), 'My notes');
    const before = textOf('kept.json');
    for (const [options, message] of [
      ['--soups 5 --rule B38/S23 --output kept.json', 'rule "B3/S23", and the other "B38/S23"'],
      ['--soups 4 --output kept.json', 'the soup "k_anchors4", which lies outside'],
      ['--soups 5 --output notes.txt', '"notes.txt". It is not the result of a search'],
    ]) {
      expect(search(options)).toEqual({
        status: 2,
        stdout: '',
        stderr: expect.stringContaining(message),
      });
    }
    expect([textOf('kept.json'), textOf('notes.txt')]).toEqual([before, 'My notes']);
  });

  it('refuses a long search of a rule that explodes, and lists the soups of a short one', () => {
    const long = search('--soups 10^6 --rule B2/S');
    expect([long.status, long.stderr]).toEqual([
      2,
      expect.stringContaining('explode under the rule "B2/S"'),
    ]);
    const { unsettled } = JSON.parse(search('--soups 2 --rule B2/S --json').stdout);
    expect(unsettled).toEqual([`${PREFIX}0`, `${PREFIX}1`]);
  });
});

describe('merge', () => {
  beforeAll(() => {
    search('--soups 30 --output a.json');
    search('--from 30 --soups 30 --output b.json');
    search('--from 59 --soups 2 --output c.json');
    search('--from 90 --soups 1 --rule B38/S23 --output d.json');
  });

  it('gives what a single run gives', () => {
    expect(run('merge b.json a.json --json')).toEqual(search('--soups 60 --json'));
  });

  it('warns of a gap', () => {
    expect(run('merge a.json c.json').stderr).toContain(
      'The first that is missing is "k_anchors30"',
    );
  });

  it.each([
    [
      'a.json b.json c.json',
      '"b.json" and "c.json". They overlap: both count the soup "k_anchors59".',
    ],
    ['a.json d.json', '"a.json" and "d.json". One has the rule "B3/S23", and the other "B38/S23".'],
  ])('refuses %s, and names the files', (files, message) => {
    const stderr = `error: Cannot merge ${message}\n`;
    expect(run(`merge ${files}`)).toEqual({ status: 2, stdout: '', stderr });
  });
});

describe('sweep', () => {
  it('gives the same on one thread and on three', () => {
    const line =
      'sweep --rule B3/S23:T20,20 --densities 0:1:0.25 --trials 8 --generations 10 --csv';
    const alone = run(`${line} --threads 1`);
    expect(run(`${line} --threads 3`)).toEqual(alone);
    const rows = alone.stdout.trimEnd().split('\n');
    expect([rows.length, rows[0], rows[40]]).toEqual([
      41,
      'density,trial,seed,population,final_density',
      '1,8,40,0,0',
    ]);
  });

  it('keeps a full board under a rule in which all survive', () => {
    const { stdout } = run('sweep --rule B/S012345678:P9,7 --densities 1 --trials 2 --json');
    const { points, results } = JSON.parse(stdout);
    expect(points).toEqual([{ density: 1, trials: 2, mean: 1, deviation: 0, min: 1, max: 1 }]);
    expect(results[1]).toEqual({ density: 1, trial: 2, seed: 2, population: 63, finalDensity: 1 });
  });
});
