import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatCount } from '../src/life/common/integers';
import { finish } from '../src/life/common/task';
import { writePattern } from '../src/life/formats/write';
import { centredOn, ORIGIN } from '../src/life/patterns/geometry';
import type { Pattern } from '../src/life/patterns/pattern';
import { xorshiftSoup } from '../src/life/patterns/soup';
import { NO_INFO } from '../src/life/patterns/universe';
import { parseRulestring } from '../src/life/rules/rulestring';
import { measureGolly, type GollyJob } from './golly';
import { formatMegabytes, formatMs, type Target } from './report';
import type { Bench } from './section';
import { cpuMs, measureOurs, type Measurement, type OurJob, type OurMeasurement } from './trial';

/** soup(side): a third of a square's cells, from xorshift32 with the seed 12345. */
export function soup(side: number): Pattern {
  const square = centredOn(ORIGIN, { width: BigInt(side), height: BigInt(side) });
  return finish(xorshiftSoup(square, 12345, (value) => value % 3 === 0));
}

/** The path of soup(side) as RLE, under Life on the plane unless other rule and edges are given. */
export function soupFile(bench: Bench, side: number, ruleAndEdges = 'B3/S23'): string {
  const file = join(bench.scratch, `soup-${side}-${encodeURIComponent(ruleAndEdges)}.rle`);
  if (!existsSync(file)) {
    const universe = { ...parseRulestring(ruleAndEdges), pattern: soup(side), generation: 0n };
    writeFileSync(file, Buffer.concat(finish(writePattern('rle', universe, NO_INFO))));
  }
  return file;
}

export function fastest<Run extends Measurement>(runs: readonly Run[]): Run {
  return runs.reduce((best, run) => (run.cpuMs < best.cpuMs ? run : best));
}

/** The least CPU time of one call, in this process. Each round makes `calls` of them. */
export function bestCpuMs(bench: Bench, work: () => unknown, calls = 1): number {
  let best = Infinity;
  for (let round = 0; round < bench.rounds; round++) {
    const start = cpuMs();
    for (let call = 0; call < calls; call++) work();
    best = Math.min(best, (cpuMs() - start) / calls);
  }
  return best;
}

export interface Race {
  readonly name: string;
  readonly ours: OurJob;
  readonly golly: GollyJob;
  /** The right answer, if it is known beforehand. */
  readonly population?: bigint;
  /** If bgolly is timed on different work: a job that is the same as ours, or null for none. */
  readonly check?: GollyJob | null;
  /** For bgolly's time over ours. */
  readonly target?: Target;
}

export interface Outcome {
  readonly ours: OurMeasurement;
  /** Both are null without bgolly. */
  readonly golly: Measurement | null;
  readonly ratio: number | null;
}

const describe = ({ cpuMs, peakBytes }: Measurement): string =>
  formatMs(cpuMs) + (peakBytes === null ? '' : ` (peak ${formatMegabytes(peakBytes)})`);

/** Runs ours and bgolly by turns, checks the populations, and reports the best time of each. */
export function race(bench: Bench, row: Race): Outcome {
  const { report } = bench;
  const ourRuns: OurMeasurement[] = [];
  const gollyRuns: ReturnType<typeof measureGolly>[] = [];
  for (let round = 0; round < bench.rounds; round++) {
    ourRuns.push(measureOurs(row.ours));
    if (bench.hasGolly) gollyRuns.push(measureGolly(row.golly));
  }
  const ours = fastest(ourRuns);
  const checks = row.check === undefined ? [...gollyRuns] : [];
  if (bench.hasGolly && row.check) checks.push(measureGolly(row.check));
  const populations = new Set([...ourRuns, ...checks].map(({ population }) => population));
  if (populations.add(row.population ?? ours.population).size > 1) {
    const all = [...populations].map(formatCount).join(' and ');
    report.fault(`${row.name}: the populations differ, ours first: ${all}.`);
  }
  const population = `population ${formatCount(ours.population)}`;
  if (!bench.hasGolly) {
    report.figure(row.name, ours.cpuMs, ' ms');
    report.note(`    ours ${describe(ours)}, ${population}`);
    return { ours, golly: null, ratio: null };
  }
  const best = fastest(gollyRuns);
  const loadMs = Math.min(...gollyRuns.map((run) => run.loadMs));
  const golly = { ...best, cpuMs: Math.max(0, best.cpuMs - loadMs) };
  const ratio = golly.cpuMs / ours.cpuMs;
  report.figure(row.name, ratio, '×', row.target);
  report.note(
    `    ours ${describe(ours)}, ${row.golly.algorithm} ${describe(golly)}, ${population}`,
  );
  return { ours, golly, ratio };
}
