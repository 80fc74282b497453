import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { powerOfTwo } from '../src/life/common/integers';
import { LIMITS, MEGABYTE } from '../src/life/common/limits';
import { LifeError } from '../src/life/errors/life-error';
import { explain } from '../src/life/errors/messages';
import { finish } from '../src/life/common/task';
import { createEngine } from '../src/life/engines/create-engine';
import { SLICE_MS } from '../src/life/engines/engine';
import { readPattern } from '../src/life/formats/read';
import type { Universe } from '../src/life/patterns/universe';
import { GOLLY_FOLDER } from './crosscheck/bgolly';
import { measureGolly, type GollyJob } from './golly';
import { fastest, race, soupFile } from './measure';
import { formatMs } from './report';
import type { Bench, Section } from './section';
import { cpuMs, measureOurs, type OurJob } from './trial';

const PATTERNS = join(GOLLY_FOLDER, 'Patterns');

/** A soup's side or one of Golly's files, the generations as a power of two, and the population. */
const JUMPS: readonly [number | string, number, bigint][] = [
  [512, 14, 9_945n],
  ['Life/Methuselahs/lidka-predecessor.rle', 16, 1_623n],
  ['Life/Signal-Circuitry/Turing-Machine-3-state.rle', 18, 36_606n],
  ['Life/Miscellaneous/twinprimes.rle', 17, 521_621n],
];

const LONG_RUN_MS = 1000;
const MAX_EXPONENT = 256;

const load = (file: string): Universe => finish(readPattern(readFileSync(file))).universe;

/** bgolly gets as much memory as our engine has. */
const gollyJob = (file: string, generations: bigint): GollyJob => ({
  file,
  generations,
  algorithm: 'HashLife',
  megabytes: LIMITS.defaultEngineBytes / MEGABYTE,
});

const geometricMean = (values: readonly number[]): number =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** Some rows would take the tiled engine minutes, so it is stopped once it cannot be the best. */
function tilesFinishWithin({ file, generations }: OurJob, limitMs: number): boolean {
  const engine = createEngine(load(file), { choice: 'tiles' });
  const target = engine.generation + generations;
  const start = cpuMs();
  while (!engine.advance(target, SLICE_MS)) if (cpuMs() - start > limitMs) return false;
  return true;
}

/** Times auto and each pinned engine by turns. */
function compareWithPinned(bench: Bench, name: string, job: OurJob): void {
  const hashLifeMs = measureOurs({ ...job, engine: 'hashlife' }).cpuMs;
  const engines: OurJob['engine'][] = ['auto', 'hashlife'];
  if (tilesFinishWithin(job, 2 * hashLifeMs)) engines.push('tiles');
  const rounds = Array.from({ length: bench.rounds }, () =>
    engines.map((engine) => measureOurs({ ...job, engine })),
  );
  const times = engines.map((_, at) => fastest(rounds.map((round) => round[at])).cpuMs);
  const [auto, ...pinned] = times;
  bench.report.figure(`${name}: auto over our best`, auto / Math.min(...pinned), '×', {
    atMost: 1.5,
  });
  bench.report.note(
    `    ${engines.map((engine, at) => `${engine} ${formatMs(times[at])}`).join(', ')}`,
  );
}

export const jumps: Section = {
  title: 'The unbounded plane, in jumps',
  run(bench) {
    const ratios: number[] = [];
    for (const [source, exponent, population] of JUMPS) {
      const isSoup = typeof source === 'number';
      const name = `${isSoup ? `soup(${source})` : source.replace(/.*\/|\.rle/g, '')}, 2^${exponent}`;
      if (!bench.wants(name)) continue;
      const file = isSoup ? soupFile(bench, source) : join(PATTERNS, source);
      if (!existsSync(file)) {
        bench.report.note(`${name} is skipped: Golly's patterns are not installed.`);
        continue;
      }
      const ours = { file, generations: powerOfTwo(exponent) };
      const golly = gollyJob(file, ours.generations);
      const { ratio } = race(bench, { name, ours, golly, population, target: { atLeast: 1 } });
      if (ratio !== null) ratios.push(ratio);
      compareWithPinned(bench, name, ours);
    }
    if (ratios.length === JUMPS.length) {
      bench.report.figure('Geometric mean of the jumps', geometricMean(ratios), '×', {
        atLeast: 3,
      });
    }
  },
};

/** A power of two of generations that takes bgolly over a second, or null if there is none. */
function longRunExponent(file: string): number | null {
  for (let exponent = 8; exponent <= MAX_EXPONENT;) {
    const { cpuMs, loadMs } = measureGolly(gollyJob(file, powerOfTwo(exponent)));
    const ms = cpuMs - loadMs;
    // With some room, as the best of several rounds is quicker than this one.
    if (ms > 1.3 * LONG_RUN_MS) return exponent;
    exponent += ms > LONG_RUN_MS / 5 ? 1 : Math.max(2, exponent >> 3);
  }
  return null;
}

function refusalOf(file: string): string | null {
  try {
    load(file);
    return null;
  } catch (error) {
    if (error instanceof LifeError) return explain(error);
    throw error;
  }
}

export const macrocells: Section = {
  title: "Golly's HashLife folder",
  run(bench) {
    const { report } = bench;
    const folder = join(PATTERNS, 'HashLife');
    if (!bench.hasGolly || !existsSync(folder)) {
      if (bench.wants('')) report.note('Skipped: Golly is not installed.');
      return;
    }
    const rows: { name: string; ratio: number }[] = [];
    for (const entry of readdirSync(folder).sort()) {
      if (!/\.mc(\.gz)?$/.test(entry) || !bench.wants(entry)) continue;
      const file = join(folder, entry);
      const refusal = refusalOf(file);
      const exponent = refusal ? null : longRunExponent(file);
      if (exponent === null) {
        report.note(`${entry} is skipped. ${refusal ?? 'No run takes bgolly over a second.'}`);
        continue;
      }
      const name = `${entry}, 2^${exponent}`;
      const generations = powerOfTwo(exponent);
      const ours = { file, generations };
      const golly = gollyJob(file, generations);
      const { ratio } = race(bench, { name, ours, golly, target: { atLeast: 1 } });
      if (ratio !== null) rows.push({ name, ratio });
    }
    if (rows.length < 2) return;
    const worst = rows.reduce((least, row) => (row.ratio < least.ratio ? row : least));
    const mean = geometricMean(rows.map(({ ratio }) => ratio));
    report.figure(`Geometric mean of ${rows.length} files`, mean, '×');
    report.figure(`Worst: ${worst.name}`, worst.ratio, '×');
  },
};
