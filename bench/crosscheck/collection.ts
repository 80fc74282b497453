import { unzipSync } from 'fflate';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ruleFinder } from '../../src/cli/rule-files';
import { finish } from '../../src/life/common/task';
import { readPattern } from '../../src/life/formats/read';
import type { FindRule } from '../../src/life/formats/rule-sources';
import { populationOf, type Pattern } from '../../src/life/patterns/pattern';
import type { Universe } from '../../src/life/patterns/universe';
import { isUnbounded } from '../../src/life/rules/edges';
import { GOLLY_FOLDER, runBgolly } from './bgolly';
import { expectSame, expectSameCells, runOurs } from './compare';
import type { Tally } from './tally';

const PATTERN_FILE = /(^|\/)[^._][^/]*\.(rle|lif|life|cells|mc|mcl)(\.gz)?$/;

/** Reads every pattern in Golly's folders, and compares it as loaded and again after a run. */
export function checkCollection(tally: Tally, scratch: string): void {
  let files = 0;
  for (const [name, bytes, findRule] of patternFiles()) {
    files++;
    tally.check(name, () => {
      const { universe } = finish(readPattern(bytes, { findRule }));
      const path = join(scratch, basename(name));
      writeFileSync(path, name.endsWith('.rle') ? withPositionFirst(bytes) : bytes);
      const compare = (ours: Pattern, generations: bigint): void => {
        const golly = runBgolly(path, universe, generations, scratch);
        expectSame('the first generation', universe.generation, golly.firstGeneration);
        expectSame(`the population after ${generations}`, populationOf(ours), golly.lastPopulation);
        expectSameCells(ours, golly.universe.pattern, golly.hasPosition);
      };
      const generations = lengthOfRun(name, universe);
      compare(universe.pattern, 0n);
      compare(runOurs(universe, generations, 'auto'), generations);
    });
  }
  console.log(`  ${files} files, those in zip archives included`);
}

/** We read `#CXRLE` anywhere above the header. Golly reads it only at the top, and one file has it lower. */
function withPositionFirst(bytes: Uint8Array): Buffer {
  const text = Buffer.from(bytes).toString('latin1');
  const position = /^#CXRLE.*\r?\n/m.exec(text)?.[0] ?? '';
  return Buffer.from(position + text.replace(position, ''), 'latin1');
}

/** Golly is slow on bounded boards, on Generations and at long ranges, so those runs are short. */
function lengthOfRun(name: string, { rule, edges }: Universe): bigint {
  if (rule.range > 100) return 3n;
  if (rule.kind === 'life-like' ? rule.isGenerations : rule.kind === 'ltl') return 33n;
  if (!isUnbounded(edges)) return 33n;
  return name.startsWith('HashLife') ? 4096n : 257n;
}

/** Each file's name and bytes, those inside zip archives too, and where its rule is found. */
function* patternFiles(): Generator<[string, Uint8Array, FindRule]> {
  const root = join(GOLLY_FOLDER, 'Patterns');
  const inFolder = ruleFinder(root, join(GOLLY_FOLDER, 'Rules'));
  for (const name of readdirSync(root, { recursive: true, encoding: 'utf8' }).sort()) {
    if (PATTERN_FILE.test(name)) yield [name, readFileSync(join(root, name)), inFolder];
    if (!name.endsWith('.zip')) continue;
    const entries = unzipSync(readFileSync(join(root, name)));
    const findRule: FindRule = (rule) =>
      entries[`${rule}.rule`] ? { file: rule, content: entries[`${rule}.rule`] } : inFolder(rule);
    for (const [entry, bytes] of Object.entries(entries)) {
      if (PATTERN_FILE.test(entry)) yield [join(name, entry), bytes, findRule];
    }
  }
}
