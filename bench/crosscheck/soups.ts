import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { finish } from '../../src/life/common/task';
import type { EngineChoice } from '../../src/life/engines/engine';
import { readPattern } from '../../src/life/formats/read';
import { populationOf } from '../../src/life/patterns/pattern';
import { isFiniteBoard, isUnbounded } from '../../src/life/rules/edges';
import { formatRulestring, type RuleAndEdges } from '../../src/life/rules/rulestring';
import { runBgolly, type GollyRun } from './bgolly';
import { expectSame, expectSameCells, runOurs } from './compare';
import type { RandomFile } from './random-files';
import type { Tally } from './tally';

/** Named here, and not found by trying, so that an engine that starts to refuse a board fails. */
function enginesFor({ rule, edges }: RuleAndEdges): EngineChoice[] {
  if (rule.kind === 'ltl') return rule.range > 3 ? ['ltl'] : ['ltl', 'reference'];
  if (isFiniteBoard(edges)) return ['auto', 'reference', 'grid'];
  if (isUnbounded(edges)) return ['auto', 'reference', 'tiles', 'hashlife'];
  return ['auto', 'reference', 'tiles'];
}

/** Golly and each of our engines run the same file, and must end with the same cells. */
export function checkSoups(files: readonly RandomFile[], tally: Tally, scratch: string): void {
  const path = join(scratch, 'soup.rle');
  for (const { name, rle, generations } of files) {
    writeFileSync(path, rle);
    const { universe } = finish(readPattern(rle));
    let golly: GollyRun | undefined;
    for (const engine of enginesFor(universe)) {
      tally.check(`${name}, ${generations} generations on ${engine}`, () => {
        golly ??= runBgolly(path, universe, generations, scratch);
        const ours = runOurs(universe, generations, engine);
        expectSame('the rule', formatRulestring(universe), golly.rule);
        expectSame('the population', populationOf(ours), golly.lastPopulation);
        expectSameCells(ours, golly.universe.pattern, golly.hasPosition);
      });
    }
  }
}
