import { unzipSync } from 'fflate';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { explain } from '../../src/life/errors/messages';
import { finish } from '../../src/life/common/task';
import { readPattern } from '../../src/life/formats/read';
import { populationOf, type Pattern } from '../../src/life/patterns/pattern';
import type { Universe } from '../../src/life/patterns/universe';
import { isUnbounded } from '../../src/life/rules/edges';
import { isGenerations } from '../../src/life/rules/rule';
import { GOLLY_FOLDER, runBgolly } from './bgolly';
import { expectSame, expectSameCells, runOurs } from './compare';
import type { Tally } from './tally';

const FOLDERS = ['Life', 'Life-Like', 'Non-Totalistic', 'Generations', 'HashLife'];
const PATTERN_FILE = /\.(rle|lif|life|cells|mc|mcl)(\.gz)?$/;

/** Reads every pattern in Golly's folders, and compares it as loaded and again after a run. */
export function checkCollection(tally: Tally, scratch: string): void {
  for (const [name, bytes] of patternFiles()) {
    let universe: Universe;
    try {
      universe = finish(readPattern(bytes)).universe;
    } catch (error) {
      // Only a rule that is out of scope excuses a file that Golly reads.
      if (/not supported/.test(explain(error))) tally.refused(name, explain(error));
      else tally.fail(name, error);
      continue;
    }
    const path = join(scratch, basename(name));
    writeFileSync(path, bytes);
    const isHistory = /rule = LifeHistory/.test(Buffer.from(bytes).toString('latin1'));
    const compare = (ours: Pattern, generations: bigint): void => {
      const algorithm = isHistory ? 'RuleLoader' : undefined;
      const golly = runBgolly(path, universe, generations, scratch, algorithm);
      expectSame('the first generation', universe.generation, golly.firstGeneration);
      // Golly counts the trail that LifeHistory leaves, which is dead here.
      if (!isHistory) expectSame('the population', populationOf(ours), golly.lastPopulation);
      expectSameCells(ours, golly.universe.pattern, golly.hasPosition);
    };
    const generations = lengthOfRun(name, universe);
    tally.check(`${name}, as loaded`, () => compare(universe.pattern, 0n));
    tally.check(`${name}, after ${generations} generations`, () =>
      compare(runOurs(universe, generations, 'auto'), generations),
    );
  }
}

/** Golly is slow on bounded boards and on Generations, so those runs are short. */
function lengthOfRun(name: string, { rule, edges }: Universe): bigint {
  if (isGenerations(rule) || !isUnbounded(edges)) return 33n;
  return name.startsWith('HashLife') ? 4096n : 257n;
}

/** Each file's name and bytes, those inside zip archives too. */
function* patternFiles(): Generator<[string, Uint8Array]> {
  const root = join(GOLLY_FOLDER, 'Patterns');
  for (const folder of FOLDERS) {
    for (const file of readdirSync(join(root, folder), {
      recursive: true,
      encoding: 'utf8',
    }).sort()) {
      const name = join(folder, file);
      if (PATTERN_FILE.test(name)) yield [name, readFileSync(join(root, name))];
      if (!name.endsWith('.zip')) continue;
      for (const [entry, bytes] of Object.entries(unzipSync(readFileSync(join(root, name))))) {
        if (PATTERN_FILE.test(entry)) yield [join(name, entry), bytes];
      }
    }
  }
}
