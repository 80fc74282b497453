import { Command, InvalidArgumentError } from 'commander';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { analysis } from './analysis';
import { chaos, shortCommands } from './chaos';
import { hasGnuTime } from './commands';
import { hasBgolly } from './crosscheck/bgolly';
import { families } from './families';
import { hashLife } from './hashlife';
import { collections } from './library';
import { marking } from './marking';
import { reading } from './reading';
import { Report } from './report';
import type { Section } from './section';
import { session } from './session';
import { soups } from './soups';

const COMMANDS: readonly Section[] = [chaos, shortCommands, hashLife, families, soups, marking];
/** These time parts of the program in this process. */
const PARTS: readonly Section[] = [reading, analysis, session, collections];

function parseRounds(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number of 1 or more.');
  return Number(text);
}

async function runSections(
  filter: string,
  { rounds, parts, all }: { rounds: number; parts?: boolean; all?: boolean },
): Promise<void> {
  const hasGolly = hasBgolly();
  console.log(
    `${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}. Best of ${rounds}.`,
  );
  if (!hasGolly) console.log('bgolly is not installed, so there are only our own figures.');
  if (!hasGnuTime()) console.log('GNU time is not installed, so CPU time and memory are left out.');

  const report = new Report();
  const scratch = mkdtempSync(join(tmpdir(), 'life-bench-'));
  let rows = 0;
  try {
    for (const section of parts ? PARTS : COMMANDS) {
      const wants = (row: string): boolean => {
        const wanted = `${section.title}: ${row}`.toLowerCase().includes(filter.toLowerCase());
        if (wanted) rows++;
        return wanted;
      };
      report.section(section.title);
      await section.run({ rounds, hasGolly, all: all || filter !== '', scratch, report, wants });
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }

  if (rows === 0) console.error('No section or row has that in its name.');
  if (report.missed.length) console.log(`\nTargets missed: ${report.missed.join('; ')}`);
  if (report.faults.length) console.error(`\nWrong results:\n${report.faults.join('\n')}`);
  // A busy machine can miss a target, so only a wrong result fails the run.
  process.exitCode = rows === 0 || report.faults.length ? 1 : 0;
}

await new Command('npm run bench --')
  .description("Times our command against Golly's bgolly, and prints each target.")
  .argument('[filter]', 'run only the sections and rows with this in their name', '')
  .option('--all', "also run each file of Golly's HashLife folder")
  .option('--parts', 'time reading, analysis and the timeline, in place of whole commands')
  .option('--rounds <count>', 'take the best of this many', parseRounds, 5)
  .action(runSections)
  .parseAsync();
