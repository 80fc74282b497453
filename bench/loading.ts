import { buildSync } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { formatCount } from '../src/life/common/integers';
import { populationOf } from '../src/life/patterns/pattern';
import { timeBgolly } from './golly';
import { soup, soupFile } from './measure';
import { formatMs } from './report';
import type { Bench, Section } from './section';
import type { Measurement } from './trial';

type Load = Pick<Measurement, 'cpuMs' | 'population'>;

const SIDE = 2048;
const SIDE_OF_TEN_TIMES_THE_CELLS = Math.round(SIDE * Math.sqrt(10));
/** Loading next to nothing gives the cost of starting the program, which is taken off. */
const TINY_SIDE = 4;

const PRINT_CPU_TIME = `data:text/javascript,process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  console.error((user + system) / 1000);
})`;

/** Each load is a new process of the command line, so it starts as cold as bgolly does. */
export const loading: Section = {
  title: 'Loading',
  run(bench) {
    const againstGolly = `soup(${SIDE}) as RLE`;
    const growth = 'ten times the cells';
    const [wantsRace, wantsGrowth] = [againstGolly, growth].map((row) => bench.wants(row));
    if (!wantsRace && !wantsGrowth) return;
    const program = bundleCommandLine(bench);
    const ours = (file: string): Load => loadWith(program, file);
    const golly = (file: string): Load => timeBgolly(['-m', '0', file]);
    const [ourMs, gollyMs] = loadTimes(bench, SIDE, bench.hasGolly ? [ours, golly] : [ours]);

    if (wantsRace && bench.hasGolly) {
      bench.report.figure(againstGolly, gollyMs / ourMs, '×', { atLeast: 1 });
      bench.report.note(`    ours ${formatMs(ourMs)}, bgolly ${formatMs(gollyMs)}`);
    } else if (wantsRace) {
      bench.report.figure(againstGolly, ourMs, ' ms');
    }
    if (wantsGrowth) {
      const [largeMs] = loadTimes(bench, SIDE_OF_TEN_TIMES_THE_CELLS, [ours]);
      bench.report.figure(growth, largeMs / ourMs, '×', { atMost: 12 });
      bench.report.note(`    soup(${SIDE_OF_TEN_TIMES_THE_CELLS}) ${formatMs(largeMs)}`);
    }
  },
};

/** For each program, by turns: its best time on soup(side), less its best on a tiny file. */
function loadTimes(bench: Bench, side: number, programs: ((file: string) => Load)[]): number[] {
  const file = soupFile(bench, side);
  const tiny = soupFile(bench, TINY_SIDE);
  const expected = populationOf(soup(side));
  const best = programs.map(() => ({ full: Infinity, start: Infinity }));
  for (let round = 0; round < bench.rounds; round++) {
    programs.forEach((load, at) => {
      const { cpuMs, population } = load(file);
      if (population !== expected) {
        bench.report.fault(
          `soup(${side}) loads with ${formatCount(population)} cells, and has ${formatCount(expected)}.`,
        );
      }
      best[at].full = Math.min(best[at].full, cpuMs);
      best[at].start = Math.min(best[at].start, load(tiny).cpuMs);
    });
  }
  return best.map(({ full, start }) => full - start);
}

function bundleCommandLine(bench: Bench): string {
  const outfile = join(bench.scratch, 'life-workbench.mjs');
  buildSync({
    entryPoints: ['src/cli/main.ts'],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    banner: {
      js: "import{createRequire as make}from'node:module';const require=make(import.meta.url);",
    },
  });
  return outfile;
}

function loadWith(program: string, file: string): Load {
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    ['--import', PRINT_CPU_TIME, program, 'run', file, '--json'],
    { encoding: 'utf8' },
  );
  if (status !== 0) throw new Error(`Loading ${file} failed: ${stderr.trim()}`);
  return { cpuMs: Number(stderr), population: BigInt(JSON.parse(stdout).population) };
}
