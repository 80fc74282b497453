import { formatCount } from '../src/life/common/integers';
import { runGolly, runOurs, type Run } from './commands';
import type { Algorithm } from './crosscheck/bgolly';
import { formatMegabytes, formatMs, type Target } from './report';
import type { Bench } from './section';

export interface Race {
  readonly name: string;
  readonly file: string;
  readonly generations: bigint;
  readonly algorithm: Algorithm;
  /** What bgolly runs, if not the same file. Its population is then not compared. */
  readonly baseline?: string;
  /** For our command. */
  readonly options?: readonly string[];
  /** The right answer, if it is known beforehand. */
  readonly population?: bigint;
  /** If bgolly's first run is quicker than this, the race is called off. */
  readonly minGollyMs?: number;
  /** For bgolly's time over ours. */
  readonly target: Target;
  /** For our time on one thread over that on all. Without it, one thread is not timed. */
  readonly threadsTarget?: Target;
}

const fastest = (runs: readonly Run[]): Run =>
  runs.reduce((best, run) => (run.wallMs < best.wallMs ? run : best));

const describe = ({ wallMs, used }: Run): string =>
  formatMs(wallMs) +
  (used ? ` (CPU ${formatMs(used.cpuMs)}, ${formatMegabytes(used.peakBytes)})` : '');

/** Runs the commands by turns, checks the answers, and reports the best of each. Returns the ratio. */
export function race({ report, rounds, hasGolly }: Bench, row: Race): number | null | 'too short' {
  const { name, file, generations, algorithm, baseline, threadsTarget } = row;
  const ours: Run[] = [];
  const alone: Run[] = [];
  const golly: Run[] = [];
  for (let round = 0; round < rounds; round++) {
    ours.push(runOurs(file, generations, ...(row.options ?? [])));
    if (threadsTarget) alone.push(runOurs(file, generations, '--threads', '1'));
    const start = ours[0].generation - generations;
    if (hasGolly) golly.push(runGolly(baseline ?? file, algorithm, generations, start));
    if (hasGolly && golly[0].wallMs < (row.minGollyMs ?? 0)) return 'too short';
  }
  const populations = new Set(
    [...ours, ...alone, ...(baseline ? [] : golly)].map((run) => run.population),
  );
  if (populations.add(row.population ?? ours[0].population).size > 1) {
    report.fault(
      `${name}: the populations differ, ours first: ${[...populations].map(formatCount).join(' and ')}.`,
    );
  }
  if (golly.some(({ generation }) => generation !== ours[0].generation)) {
    report.fault(`${name}: bgolly stopped at another generation.`);
  }
  const best = fastest(ours);
  const ratio = hasGolly ? fastest(golly).wallMs / best.wallMs : null;
  if (ratio === null) report.figure(name, best.wallMs, ' ms');
  else report.figure(name, ratio, '×', row.target);
  const theirs = hasGolly
    ? `, ${algorithm}${baseline ? ' on the plane' : ''} ${describe(fastest(golly))}`
    : '';
  report.note(`    ours ${describe(best)}${theirs}`);
  if (threadsTarget) {
    report.figure(
      `${name}: against one thread`,
      fastest(alone).wallMs / best.wallMs,
      '×',
      threadsTarget,
    );
    report.note(`    one thread ${describe(fastest(alone))}`);
  }
  return ratio;
}
