import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { finish } from '../../src/life/common/task';
import { readPattern } from '../../src/life/formats/read';
import { writePattern, type WritableFormat } from '../../src/life/formats/write';
import { mapStates } from '../../src/life/patterns/operations';
import { populationOf } from '../../src/life/patterns/pattern';
import type { PatternInfo, Universe } from '../../src/life/patterns/universe';
import { isAlive } from '../../src/life/rules/rule';
import { formatRulestring, parseRulestring } from '../../src/life/rules/rulestring';
import { algorithmFor, readsMacrocell, runBgolly } from './bgolly';
import { expectSame, expectSameCells } from './compare';
import type { RandomFile } from './random-files';
import type { Tally } from './tally';

/** Text that Golly would take for cells or directives, if it ever got out of its comment. */
const INFO: PatternInfo = {
  name: 'Café 3o$2o!',
  author: 'Somebody\n#R B1/S1',
  comments: ['x = 1, y = 1, rule = B2/S\r#G 99', '', 'XRLE Pos=9,9', '3o$OO*'.repeat(5000)],
};

/** What is left of a universe in each format that Golly reads. */
const KEPT: [WritableFormat, (universe: Universe) => Universe][] = [
  ['rle', (universe) => universe],
  ['mc', (universe) => universe],
  ['life106', liveCellsOf],
  ['cells', (universe) => ({ ...liveCellsOf(universe), ...parseRulestring('B3/S23') })],
];

function liveCellsOf(universe: Universe): Universe {
  const pattern = mapStates(universe.pattern, (state) => Number(isAlive(universe.rule, state)));
  return { ...universe, pattern, generation: 0n };
}

/** Golly loads what we write, and must find the same rule, generation, position and cells. */
export function checkWriters(files: readonly RandomFile[], tally: Tally, scratch: string): void {
  for (const { name, rle } of files) {
    const { universe } = finish(readPattern(rle));
    for (const [format, keep] of KEPT) {
      if (format === 'mc' && !readsMacrocell(algorithmFor(universe))) continue;
      tally.check(`${name}, written as ${format}`, () => {
        const path = join(scratch, `written.${format}`);
        writeFileSync(path, Buffer.concat(finish(writePattern(format, universe, INFO))));
        const kept = keep(universe);
        const golly = runBgolly(path, kept, 0n, scratch);
        expectSame('the rule', formatRulestring(kept), golly.rule);
        expectSame('the generation', kept.generation, golly.firstGeneration);
        expectSame('the population', populationOf(kept.pattern), golly.firstPopulation);
        expectSameCells(
          kept.pattern,
          golly.universe.pattern,
          golly.hasPosition && format !== 'cells',
        );
      });
    }
  }
}
