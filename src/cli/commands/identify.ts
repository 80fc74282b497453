import { Option, type Command } from 'commander';
import { identify, type Identification } from '../../life/analysis/identify';
import { DEFAULT_MAX_GENERATIONS } from '../../life/analysis/results';
import { loadPattern } from '../files';
import { countOption } from '../options';
import { ruleFinder, rulesOption } from '../rule-files';
import { printJson, withProgress } from '../terminal';

interface IdentifyOptions {
  readonly maxGenerations?: bigint;
  readonly rules?: string;
  readonly json?: boolean;
}

export const maxGenerationsOption = (): Option =>
  new Option(
    '--max-generations <n>',
    `how long to wait for it to settle (default: ${DEFAULT_MAX_GENERATIONS})`,
  ).argParser(countOption);

export function addIdentify(program: Command): void {
  program
    .command('identify')
    .description('say whether a pattern is, or becomes, a still life, an oscillator or a spaceship')
    .argument('<file>', 'a pattern in any format, or - for standard input')
    .addOption(rulesOption())
    .addOption(maxGenerationsOption())
    .option('--json', 'print the result as one JSON object')
    .action(run);
}

async function run(file: string, options: IdentifyOptions): Promise<void> {
  const { universe } = await loadPattern(file, { findRule: ruleFinder(file, options.rules) });
  const found = withProgress('Identifying', identify(universe, options.maxGenerations));
  const { kind, period, dx, dy, settledAt, apgcode, name, speed, heat } = found;
  if (options.json) printJson({ kind, period, dx, dy, settledAt, apgcode, name, speed, heat });
  else process.stdout.write(report(found));
}

function report({ summary, name, speed, dx, dy, heat, apgcode }: Identification): string {
  const facts = [
    ['Name', name],
    ['Moves', speed && `(${dx}, ${dy}) in a period`],
    ['Heat', heat ? String(Number(heat.toFixed(2))) : null],
    ['apgcode', apgcode],
  ];
  const lines = facts.flatMap(([label, value]) => (value ? `${label}:`.padEnd(9) + value : []));
  return `${[summary, ...lines].join('\n')}\n`;
}
