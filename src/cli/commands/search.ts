import type { Command } from 'commander';
import { runJobs } from '../../api/jobs/run-jobs';
import { MAX_SOUPS, soupsIn } from '../../api/jobs/soups';
import { formatCount } from '../../life/common/integers';
import { errorData, LifeError } from '../../life/errors/life-error';
import { countIn, type Range } from '../../life/search/ranges';
import { Searcher } from '../../life/search/searcher';
import {
  addTallies,
  DEFAULT_PREFIX,
  emptyTally,
  seedOf,
  type SearchSpec,
  type Tally,
} from '../../life/search/tally';
import { interruptibly } from '../interrupt';
import { loadEarlierRun, saveSearch } from '../search-files';
import { printWarning, ProgressBar } from '../terminal';
import { countBetween, jobThreadsOption, symmetryOption } from './soup-options';
import { addTallyFormats, counted, printTally, type TallyFormat } from './tally-output';

interface SearchOptions extends SearchSpec, TallyFormat {
  readonly soups: number;
  readonly from: number;
  readonly threads?: number;
  readonly output?: string;
}

const SAVE_MS = 500;
/** A large file on a slow disk is saved less often, so that it takes at most this share of the time. */
const SAVE_SHARE = 1 / 50;

export function addSearch(program: Command): void {
  const command = program
    .command('search')
    .description('run seeded soups until they settle, and count their objects')
    .requiredOption('--soups <n>', 'how many: 1000, 1,000 or 10^6', countBetween(1, MAX_SOUPS))
    .option('--prefix <text>', "a seed is this, followed by the soup's number", DEFAULT_PREFIX)
    .option('--from <n>', 'the number of the first soup', countBetween(0, MAX_SOUPS), 0)
    .addOption(symmetryOption())
    .option('--rule <rule>', 'any that has apgcodes', 'B3/S23')
    .addOption(jobThreadsOption())
    .option('--output <file>', 'keep the JSON here as it goes, and resume from it');
  addTallyFormats(command).action(run);
}

async function run(options: SearchOptions): Promise<void> {
  if (options.output === '-') return run({ ...options, output: undefined, json: !options.csv });
  const { from, soups, output } = options;
  const searcher = new Searcher(options);
  const { spec } = searcher;
  const wanted: Range = [from, from + soups];
  let tally = output === undefined ? emptyTally(spec) : await resume(output, spec, wanted);

  const remaining = (): number => soups - countIn(tally.ranges);
  let nextSave = 0;
  const save = (): void => {
    const start = performance.now();
    if (output !== undefined) saveSearch(output, { tally, remaining: remaining() });
    nextSave = start + Math.max(SAVE_MS, (performance.now() - start) / SAVE_SHARE);
  };
  const bar = new ProgressBar('Searching');
  const started = { at: performance.now(), remaining: remaining() };
  const work = soupsIn(searcher, wanted, tally, (grown) => {
    tally = grown;
    if (performance.now() >= nextSave) save();
    const rate = (1000 * (started.remaining - remaining())) / (performance.now() - started.at);
    bar.show(1 - remaining() / soups, () => `${formatCount(Math.round(rate))} soups a second`);
  });
  await interruptibly(async (stop) => {
    try {
      await runJobs(work, options.threads, stop);
    } finally {
      bar.clear();
      if (tally.ranges.length) save();
    }
  });
  if (remaining()) {
    const advice = output === undefined ? '' : ' The same command goes on from there.';
    printWarning(`Stopped after ${counted(soups - remaining(), 'soup')}.${advice}`);
  }
  printTally(tally, options);
}

/** What the file already holds of this search. Refuses one that holds anything else. */
async function resume(file: string, spec: SearchSpec, [from, until]: Range): Promise<Tally> {
  const earlier = await loadEarlierRun(file);
  if (!earlier) return emptyTally(spec);
  try {
    const tally = addTallies(earlier, emptyTally(spec));
    const outside = tally.ranges.find((range) => range[0] < from || range[1] > until);
    if (!outside) return tally;
    const seed = seedOf(spec, outside[0] < from ? outside[0] : outside[1] - 1);
    throw new LifeError('search-holds-more', { seed });
  } catch (error) {
    if (!(error instanceof LifeError)) throw error;
    throw new LifeError('cannot-resume', { file, cause: errorData(error) });
  }
}
