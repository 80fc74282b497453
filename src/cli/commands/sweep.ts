import { Option, type Command } from 'commander';
import { runTrials, type TrialsJob } from '../../api/jobs/job';
import { runJobs, type Workload } from '../../api/jobs/run-jobs';
import {
  checkSweep,
  MAX_TRIALS,
  parseDensities,
  SWEEP_DEFAULTS,
  trialsOf,
  type SweepSpec,
} from '../../life/sweep/plan';
import { csvOfSweep, inOrder, pointsOf, type TrialResult } from '../../life/sweep/report';
import { interruptibly } from '../interrupt';
import { tableOf } from '../tables';
import { printJson, printLines, printWarning, ProgressBar } from '../terminal';
import { countBetween, jobThreadsOption } from './soup-options';
import { counted } from './tally-output';

interface SweepOptions extends Omit<SweepSpec, 'densities'> {
  readonly densities: string;
  readonly threads?: number;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export function addSweep(program: Command): void {
  const { trials, generations, seed } = SWEEP_DEFAULTS;
  program
    .command('sweep')
    .description('run random fills over a range of densities, and give the final ones')
    .requiredOption('--rule <rule>', 'with the edges of a finite board, such as B3/S23:T100,100')
    .requiredOption('--densities <range>', 'first:last:step, such as 0.05:0.95:0.05, or a list')
    .option('--trials <n>', 'for each density', countBetween(1, MAX_TRIALS), trials)
    .option('--generations <n>', 'for each trial', countBetween(0, 10 ** 15), generations)
    .option('--seed <n>', 'of the first trial', countBetween(0, 2 ** 32 - 1), seed)
    .addOption(jobThreadsOption())
    .option('--json', 'print the result as one JSON object')
    .addOption(new Option('--csv', 'print a row for each trial').conflicts('json'))
    .action(run);
}

async function run(options: SweepOptions): Promise<void> {
  const checked = checkSweep({ ...options, densities: parseDensities(options.densities) });
  const { densities, ...spec } = checked;
  const trials = trialsOf(checked);
  const results: TrialResult[] = [];
  const bar = new ProgressBar('Sweeping');
  let taken = 0;
  const work: Workload<TrialsJob> = {
    left: () => trials.length - taken,
    take: (most) => ({ kind: 'trials', spec, trials: trials.slice(taken, (taken += most)) }),
    doHere: runTrials,
    add(batch) {
      for (const result of batch) results.push(result);
      bar.show(results.length / trials.length);
    },
  };
  await interruptibly((stop) => runJobs(work, options.threads, stop).finally(() => bar.clear()));
  if (results.length < trials.length) {
    printWarning(`Stopped after ${counted(results.length, 'trial')}.`);
  }

  if (options.csv) process.stdout.write(csvOfSweep(results));
  else if (!options.json) printLines(linesOf(checked, results));
  else printJson({ ...spec, densities, points: pointsOf(results), results: inOrder(results) });
}

function linesOf(spec: SweepSpec, results: readonly TrialResult[]): string[] {
  const rows = pointsOf(results).map(({ density, mean, deviation, min, max }) => [
    `${Number(density.toPrecision(6))}`,
    ...[mean, deviation, min, max].map((value) => value?.toFixed(4) ?? '-'),
  ]);
  const after = counted(spec.generations, 'generation');
  return [
    `The density after ${after} under ${spec.rule}, in ${counted(spec.trials, 'trial')} each.`,
    ...tableOf([['Start', 'Mean', 'Deviation', 'Lowest', 'Highest'], ...rows], 5),
  ];
}
