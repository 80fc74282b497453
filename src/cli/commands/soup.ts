import type { Command } from 'commander';
import { finish } from '../../life/common/task';
import { LifeError } from '../../life/errors/life-error';
import { writePattern } from '../../life/formats/write';
import { NO_INFO } from '../../life/patterns/universe';
import { parseBuiltInRule } from '../../life/rules/built-in-rule';
import { isUnbounded } from '../../life/rules/edges';
import { soupPattern, type SymmetryName } from '../../life/search/soups';
import { symmetryOption } from './soup-options';

export function addSoup(program: Command): void {
  program
    .command('soup')
    .description('print the soup of a seed as RLE')
    .argument('<seed>', 'a prefix and a number, as a search lists it')
    .addOption(symmetryOption())
    .option('--rule <rule>', 'the rule for its header', 'B3/S23')
    .action(run);
}

function run(seed: string, options: { symmetry: SymmetryName; rule: string }): void {
  const { rule, edges } = parseBuiltInRule(options.rule);
  if (!isUnbounded(edges)) throw new LifeError('search-needs-plane', { text: options.rule });
  const universe = { rule, edges, pattern: soupPattern(seed, options.symmetry), generation: 0n };
  for (const chunk of finish(writePattern('rle', universe, NO_INFO))) process.stdout.write(chunk);
}
