import { Argument, Command } from 'commander';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { countOption } from '../../src/cli/options';
import '../../src/life/families/families';
import { hasBgolly } from './bgolly';
import { checkCollection } from './collection';
import { randomFiles } from './random-files';
import { checkSoups } from './soups';
import { Tally } from './tally';
import { checkWriters } from './writers';

const PARTS = ['soups', 'writers', 'collection'] as const;

const command = new Command('npm run crosscheck --')
  .description("Compares our engines, readers and writers with Golly's bgolly.")
  .addArgument(new Argument('[parts...]', 'what to compare (default: all)').choices(PARTS))
  .option('--seed <n>', 'for the random rules, edges and soups (default: 1)', countOption)
  .option('--soups <n>', 'how many for each family of rules (default: 30)', countOption)
  .parse();
const { seed = 1n, soups = 30n } = command.opts<{ seed?: bigint; soups?: bigint }>();

const tally = new Tally();
if (hasBgolly())
  compare(PARTS.filter((part) => !command.args.length || command.args.includes(part)));
else tally.fail('bgolly', 'it is not on the PATH. Install Golly, as with "apt-get install golly".');
console.log(`${tally.passed} passed, ${tally.failed} failed`);
process.exitCode = tally.failed === 0 ? 0 : 1;

function compare(parts: readonly (typeof PARTS)[number][]): void {
  const scratch = mkdtempSync(join(tmpdir(), 'life-crosscheck-'));
  const files = randomFiles(Number(seed), Number(soups));
  for (const part of parts) {
    console.log(`Comparing ${part}…`);
    try {
      if (part === 'soups') checkSoups(files, tally, scratch);
      if (part === 'writers') checkWriters(files, tally, scratch);
      if (part === 'collection') checkCollection(tally, scratch);
    } catch (error) {
      tally.fail(part, error);
    }
  }
  rmSync(scratch, { recursive: true, force: true });
}
