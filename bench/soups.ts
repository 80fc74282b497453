import { buildSync } from 'esbuild';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { CLI, ROOT } from '../scripts/project.mjs';
import type { SearchReport } from '../src/life/search/report';
import { runGolly, time } from './commands';
import { soupFile } from './measure';
import { formatMegabytes, formatMs, type Target } from './report';
import type { Bench, Section } from './section';

type Timing = ReturnType<typeof time>;

const ONE_THREAD = 'search, 20,000 soups, one thread';
const TWO_THREADS = 'search, 20,000 soups, two threads';
const CENSUSES = 'census of 300 soups in one process';
const LARGE_BOARD = 'census of the R-pentomino on :P8192,8192';
const MEMORY = 'search, memory for 10^6 soups over that for 10^5';

const fixture = (name: string): string => join(ROOT, 'fixtures/soups', name);

const search = (soups: number, threads: number): string[] => [
  ...[process.execPath, CLI, 'search', '--json', '--prefix', 'k_anchors'],
  ...['--soups', `${soups}`, '--threads', `${threads}`],
];

export const soups: Section = {
  title: 'Soups and objects',
  run(bench) {
    timeSearch(bench);
    if (bench.wants(CENSUSES)) timeCensuses(bench);
    if (bench.wants(LARGE_BOARD)) timeLargeBoard(bench);
    if (bench.all && bench.wants(MEMORY)) compareMemory(bench);
  },
};

/** The best run of each command, by turns with the unit: bgolly's time for 1,000 generations of soup(2048). */
function byTurns(bench: Bench, commands: string[][]): { best: Timing[]; unitMs: number | null } {
  const best: Timing[] = [];
  let unitMs = Infinity;
  for (let round = 0; round < bench.rounds; round++) {
    commands.forEach((command, at) => {
      const run = time(command);
      if (!best[at] || run.wallMs < best[at].wallMs) best[at] = run;
    });
    if (!bench.hasGolly) continue;
    unitMs = Math.min(unitMs, runGolly(soupFile(bench, 2048), 'QuickLife', 1000n).wallMs);
  }
  return { best, unitMs: bench.hasGolly ? unitMs : null };
}

function noteTimes({ report }: Bench, { wallMs, used }: Timing, unitMs: number | null): void {
  const cost = used ? ` (CPU ${formatMs(used.cpuMs)}, ${formatMegabytes(used.peakBytes)})` : '';
  report.note(`    ours ${formatMs(wallMs)}${cost}${unitMs ? `, a unit ${formatMs(unitMs)}` : ''}`);
}

function reportRate(
  bench: Bench,
  row: { name: string; soups: number; run: Timing; unitMs: number | null; target: Target },
): void {
  const { name, soups, run, unitMs, target } = row;
  if (unitMs) bench.report.figure(name, (soups * unitMs) / run.wallMs, ' a unit', target);
  else bench.report.figure(name, (soups * 1000) / run.wallMs, ' a second');
  noteTimes(bench, run, unitMs);
}

function timeSearch(bench: Bench): void {
  if (![ONE_THREAD, TWO_THREADS].map(bench.wants).includes(true)) return;
  const known = JSON.parse(readFileSync(fixture('total-20000.json'), 'utf8'));
  const { best, unitMs } = byTurns(bench, [search(known.soups, 1), search(known.soups, 2)]);
  for (const { stdout } of best) {
    const { objects }: SearchReport = JSON.parse(stdout);
    const counts = Object.fromEntries(objects.map(({ apgcode, count }) => [apgcode, count]));
    if (!isDeepStrictEqual(counts, known.census))
      bench.report.fault('The total is not the known one.');
  }
  const [one, two] = best;
  const row = { soups: known.soups, unitMs };
  reportRate(bench, { ...row, name: ONE_THREAD, run: one, target: { atLeast: 2400 } });
  reportRate(bench, { ...row, name: TWO_THREADS, run: two, target: { atLeast: 3600 } });
  bench.report.figure('search, two threads against one', one.wallMs / two.wallMs, '×', {
    atLeast: 1.5,
  });
}

function timeCensuses(bench: Bench): void {
  const outfile = join(bench.scratch, 'census-soups.cjs');
  const entryPoints = [join(ROOT, 'bench/census-soups.ts')];
  buildSync({ entryPoints, outfile, bundle: true, platform: 'node' });
  const { best, unitMs } = byTurns(bench, [[process.execPath, outfile, fixture('first-300.json')]]);
  const right = Number(best[0].stdout);
  if (right !== 300) bench.report.fault(`Only ${right} of the 300 censuses are right.`);
  reportRate(bench, { name: CENSUSES, soups: 300, run: best[0], unitMs, target: { atLeast: 150 } });
}

function timeLargeBoard(bench: Bench): void {
  const file = join(bench.scratch, 'r-pentomino.rle');
  writeFileSync(file, 'x = 3, y = 3, rule = B3/S23:P8192,8192\nb2o$2o$bo!');
  const { best, unitMs } = byTurns(bench, [[process.execPath, CLI, 'census', file, '--json']]);
  // The R-pentomino leaves eight blocks, and each of its six gliders becomes one at the edge.
  if (JSON.parse(best[0].stdout).objects[0]?.count !== 14)
    bench.report.fault('It does not leave 14 blocks.');
  if (unitMs) bench.report.figure(LARGE_BOARD, best[0].wallMs / unitMs, ' units', { atMost: 2 });
  else bench.report.figure(LARGE_BOARD, best[0].wallMs, ' ms');
  noteTimes(bench, best[0], unitMs);
}

function compareMemory({ report }: Bench): void {
  const [short, long] = [10 ** 5, 10 ** 6].map((count) => time(search(count, 2)).used?.peakBytes);
  if (!short || !long) return;
  report.figure(MEMORY, long / short, '×', { atMost: 1.2 });
  report.note(`    ${formatMegabytes(short)}, then ${formatMegabytes(long)}`);
}
