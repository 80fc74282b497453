import { Option, type Command } from 'commander';
import { study, type Board } from '../../api/board';
import { census } from '../../life/analysis/census';
import { censusNow } from '../../life/analysis/now/census-now';
import type { ActiveRegion, Census, CensusRow } from '../../life/analysis/results';
import { plural } from '../../life/view/words';
import { analysisCommand, describeRow, tableOf, type AnalysisOptions } from '../analysis';
import { openBoard } from '../open-board';
import { printJson, printLines, printWarning, showing } from '../terminal';

interface CensusOptions extends AnalysisOptions {
  readonly now?: boolean;
  readonly csv?: boolean;
}

/** JSON has them all. */
const MAX_REGIONS_PRINTED = 20;

export function addCensus(program: Command): void {
  const now = new Option('--now', 'count what is there now, and list what is still active');
  analysisCommand(program, 'census', 'run a pattern until it settles, and count its objects')
    .addOption(now.conflicts('maxGenerations'))
    .addOption(new Option('--csv', 'print the columns apgcode, name and count').conflicts('json'))
    .action(run);
}

async function run(file: string, options: CensusOptions): Promise<void> {
  const board = await openBoard(file, options);
  await (options.now ? countNow(board, options) : countSettled(board, options));
}

async function countSettled(board: Board, options: CensusOptions): Promise<void> {
  const { maxGenerations } = options;
  if (options.json) {
    printJson(await showing('Counting', (work) => board.census({ ...work, maxGenerations })));
    return;
  }
  const result = await showing('Counting', (work) =>
    study(board, work, (universe, maxBytes) => census(universe, maxGenerations, maxBytes)),
  );
  const isUnsettled = result.settledAt === null;
  const advice = isUnsettled ? ['--now counts the objects that are there already.'] : [];
  if (options.csv) printCsv(result, isUnsettled);
  else printLines([result.summary, ...advice, ...tableOf(result.objects)]);
}

async function countNow(board: Board, options: CensusOptions): Promise<void> {
  if (options.json) return printJson(await showing('Counting', (work) => board.censusNow(work)));
  const result = await showing('Counting', (work) => study(board, work, censusNow));
  const { summary, objects, active } = result;
  if (options.csv) printCsv(result, active.length > 0);
  else printLines([summary, ...tableOf(objects), ...listOf(active)]);
}

/** A table that leaves cells out would pass for the whole, so it comes with a warning. */
function printCsv({ summary, objects }: Census, isPartial: boolean): void {
  if (isPartial) printWarning(summary);
  printLines(['apgcode,name,count', ...objects.map(csvOf)]);
}

function csvOf(row: CensusRow): string {
  const name = row.name ?? (row.apgcode ? '' : describeRow(row));
  const field = /[",]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name;
  return `${row.apgcode ?? ''},${field},${row.count}`;
}

function listOf(active: readonly ActiveRegion[]): string[] {
  if (active.length === 0) return [];
  const lines = active
    .slice(0, MAX_REGIONS_PRINTED)
    .map(({ population, bounds: { x, y, width, height } }) => {
      return `  ${plural(population, 'cell')} in ${width} × ${height} at (${x}, ${y})`;
    });
  const more = active.length - lines.length;
  return ['Still active:', ...lines, ...(more ? [`  and ${plural(more, 'smaller region')}`] : [])];
}
