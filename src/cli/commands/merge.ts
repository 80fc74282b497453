import type { Command } from 'commander';
import { errorData, LifeError, quote } from '../../life/errors/life-error';
import { overlapOf } from '../../life/search/ranges';
import { addTallies, differenceOf, seedOf, type Tally } from '../../life/search/tally';
import { loadSearch } from '../search-files';
import { printWarning } from '../terminal';
import { addTallyFormats, counted, printTally, type TallyFormat } from './tally-output';

/** All of a shard that is needed to name it in a refusal. */
interface Shard {
  readonly file: string;
  readonly outline: Tally;
}

export function addMerge(program: Command): void {
  const command = program
    .command('merge')
    .description('add up the shards of a search')
    .argument('<files...>', 'the JSON of search or of merge, or - for standard input');
  addTallyFormats(command).action(run);
}

async function run(files: string[], format: TallyFormat): Promise<void> {
  const shards: Shard[] = [];
  let total: Tally | undefined;
  for (const file of files) {
    const { tally, remaining } = await loadSearch(file);
    const shard = { file, outline: { ...tally, objects: [], growing: [], unsettled: [] } };
    if (total && conflict(total, tally)) refuse(shards, shard);
    if (remaining) {
      printWarning(`${quote(file, 300)} is unfinished, with ${counted(remaining, 'soup')} to go.`);
    }
    shards.push(shard);
    total = total ? addTallies(total, tally) : tally;
  }
  if (!total) return;
  const [first, second] = total.ranges;
  if (second) {
    const seed = quote(seedOf(total, first[1]));
    printWarning(
      `The soups have ${counted(total.ranges.length - 1, 'gap')}. The first that is missing is ${seed}.`,
    );
  }
  printTally(total, format);
}

const conflict = (a: Tally, b: Tally): boolean =>
  Boolean(differenceOf(a, b) ?? overlapOf(a.ranges, b.ranges));

/** Names the earlier shard that one cannot be added to, and the cause. */
function refuse(earlier: readonly Shard[], shard: Shard): void {
  for (const { file, outline } of earlier) {
    try {
      addTallies(outline, shard.outline);
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      throw new LifeError('cannot-merge', { file, other: shard.file, cause: errorData(error) });
    }
  }
}
