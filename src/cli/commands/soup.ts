import type { Command } from 'commander';
import { Board } from '../../api/board';
import type { Symmetry } from '../../api/types';
import { parseBuiltInRule } from '../../life/rules/built-in-rule';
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

async function run(seed: string, options: { symmetry: Symmetry; rule: string }): Promise<void> {
  // This command takes no rule files, so its refusal must not ask for one.
  parseBuiltInRule(options.rule);
  process.stdout.write(await (await Board.soup(seed, options)).write('rle'));
}
