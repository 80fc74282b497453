import type { Command } from 'commander';
import { DEFAULT_MAX_GENERATIONS, type Emission } from '../life/analysis/results';
import { formatCount } from '../life/common/integers';
import type { BoardFlags } from './open-board';
import { countOption, megabytesOption } from './options';
import { rulesOption } from './rule-files';

export interface AnalysisOptions extends BoardFlags {
  readonly maxGenerations?: bigint;
  readonly json?: boolean;
}

/** Adds a command with the argument and options that `identify` and `census` share. */
export function analysisCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('<file>', 'a pattern in any format, or - for standard input')
    .option(
      '--max-generations <n>',
      `how long to wait for it to settle (default: ${DEFAULT_MAX_GENERATIONS})`,
      countOption,
    )
    .option('--rule <rule>', "in place of the file's rule and edges, such as B3/S23:T100,100")
    .addOption(rulesOption())
    .option('--max-memory <mb>', 'the memory limit (default: 1024)', megabytesOption)
    .option('--json', 'print the result as one JSON object');
}

export function describeRow({ kind, period, speed, population }: Emission): string {
  const what = kind === 'still-life' ? 'still life' : `period ${period} ${speed ?? ''} ${kind}`;
  return `${population}-cell ${what.replace('  ', ' ')}`;
}

export function tableOf(objects: readonly Emission[]): string[] {
  const rows = objects.map((row) => [
    formatCount(row.count),
    row.name ?? describeRow(row),
    row.apgcode ?? '',
  ]);
  const widthOf = (column: number): number =>
    rows.reduce((most, row) => Math.max(most, row[column].length), 0);
  const counts = widthOf(0);
  const names = widthOf(1);
  return rows.map(([count, name, code]) =>
    `  ${count.padStart(counts)}  ${name.padEnd(names)}  ${code}`.trimEnd(),
  );
}
