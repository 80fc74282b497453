import { Option, type Command } from 'commander';
import { census, type Census, type CensusRow } from '../../life/analysis/census';
import { formatCount } from '../../life/common/integers';
import { loadPattern } from '../files';
import { ruleFinder, rulesOption } from '../rule-files';
import { printJson, printLines, printWarning, withProgress } from '../terminal';
import { maxGenerationsOption } from './identify';

interface CensusOptions {
  readonly maxGenerations?: bigint;
  readonly rules?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export function addCensus(program: Command): void {
  program
    .command('census')
    .description('run a pattern until it settles, and count its objects')
    .argument('<file>', 'a pattern in any format, or - for standard input')
    .addOption(rulesOption())
    .addOption(maxGenerationsOption())
    .option('--json', 'print the result as one JSON object')
    .addOption(new Option('--csv', 'print the columns apgcode, name and count').conflicts('json'))
    .action(run);
}

async function run(file: string, options: CensusOptions): Promise<void> {
  const { universe } = await loadPattern(file, { findRule: ruleFinder(file, options.rules) });
  const result = withProgress('Counting', census(universe, options.maxGenerations));
  if (options.json) {
    printJson({ settledAt: result.settledAt, objects: result.objects.map(jsonOf) });
  } else if (options.csv) {
    // A table with no rows would pass for a pattern that died.
    if (result.settledAt === null) printWarning(result.summary);
    printLines(['apgcode,name,count', ...result.objects.map(csvOf)]);
  } else {
    printLines(tableOf(result));
  }
}

/** Without a code, it takes more to tell one row from another. */
function jsonOf({ apgcode, name, count, kind, period, speed, population }: CensusRow): object {
  return { apgcode, name, count, ...(apgcode ? {} : { kind, period, speed, population }) };
}

function describe({ kind, period, speed, population }: CensusRow): string {
  const what = kind === 'still-life' ? 'still life' : `period ${period} ${speed ?? ''} ${kind}`;
  return `${population}-cell ${what.replace('  ', ' ')}`;
}

function csvOf(row: CensusRow): string {
  const name = row.name ?? (row.apgcode ? '' : describe(row));
  const field = /[",]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name;
  return `${row.apgcode ?? ''},${field},${row.count}`;
}

function tableOf({ summary, objects }: Census): string[] {
  const rows = objects.map((row) => [
    formatCount(row.count),
    row.name ?? describe(row),
    row.apgcode ?? '',
  ]);
  const widthOf = (column: number): number =>
    rows.reduce((most, row) => Math.max(most, row[column].length), 0);
  const counts = widthOf(0);
  const names = widthOf(1);
  return [
    summary,
    ...rows.map(([count, name, code]) =>
      `  ${count.padStart(counts)}  ${name.padEnd(names)}  ${code}`.trimEnd(),
    ),
  ];
}
