import { Option, type Command } from 'commander';
import { formatCount } from '../../life/common/integers';
import { csvOf, reportOf } from '../../life/search/report';
import type { Tally } from '../../life/search/tally';
import { tableOf } from '../tables';
import { printJson, printLines } from '../terminal';

export interface TallyFormat {
  readonly json?: boolean;
  readonly csv?: boolean;
}

const LISTED_SOUPS = 20;

export function addTallyFormats(command: Command): Command {
  const csv = new Option('--csv', 'print the columns apgcode, name, count and samples');
  return command
    .option('--json', 'print the result as one JSON object')
    .addOption(csv.conflicts('json'));
}

export function printTally(tally: Tally, format: TallyFormat): void {
  if (format.json) printJson(reportOf(tally));
  else if (format.csv) process.stdout.write(csvOf(tally));
  else printLines(linesOf(tally));
}

export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

function linesOf(tally: Tally): string[] {
  const { rule, symmetry, soups, objects, growing, unsettled } = reportOf(tally);
  const total = objects.reduce((sum, { count }) => sum + count, 0);
  // The code comes last, as one can be hundreds of characters long.
  const rows = objects.map(({ count, name, samples, apgcode }) => [
    formatCount(count),
    name ?? '',
    samples[0] ?? '',
    apgcode,
  ]);
  return [
    `${counted(total, 'object')} in ${counted(soups, `${symmetry} soup`)} under ${rule}.`,
    ...(rows.length ? tableOf([['Count', 'Name', 'First seed', 'apgcode'], ...rows], 1) : []),
    ...listOf(
      'Growing',
      growing.map(({ seed, apgcode }) => [seed, apgcode]),
    ),
    ...listOf(
      'Unsettled',
      unsettled.map((seed) => [seed]),
    ),
  ];
}

function listOf(title: string, rows: string[][]): string[] {
  if (rows.length === 0) return [];
  const more = rows.length - LISTED_SOUPS;
  return [
    `${title} soups, whose objects are not counted:`,
    ...tableOf(rows.slice(0, LISTED_SOUPS), 0),
    ...(more > 0 ? [`  and ${formatCount(more)} more, which --json and --csv list`] : []),
  ];
}
