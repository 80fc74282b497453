import { Option, type Command } from 'commander';
import { census } from '../../life/analysis/census';
import { censusNow } from '../../life/analysis/now/census-now';
import type { ActiveRegion, Census, CensusRow } from '../../life/analysis/results';
import type { Universe } from '../../life/patterns/universe';
import { plural } from '../../life/view/words';
import {
  analysisCommand,
  describeRow,
  jsonOfRow,
  loadSubject,
  tableOf,
  type AnalysisOptions,
} from '../analysis';
import { printJson, printLines, printWarning, withProgress } from '../terminal';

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
  const universe = await loadSubject(file, options);
  if (options.now) return runNow(universe, options);
  const task = census(universe, options.maxGenerations, options.maxMemory);
  const result = withProgress('Counting', task);
  const isUnsettled = result.settledAt === null;
  const advice = isUnsettled ? ['--now counts the objects that are there already.'] : [];
  if (options.json) printJson(jsonOf(result));
  else if (options.csv) printCsv(result, isUnsettled);
  else printLines([result.summary, ...advice, ...tableOf(result.objects)]);
}

function runNow(universe: Universe, options: CensusOptions): void {
  const result = withProgress('Counting', censusNow(universe, options.maxMemory));
  const { summary, objects, active } = result;
  if (options.json) {
    const regions = active.map(({ population, bounds }) => ({ population, ...bounds }));
    printJson({ generation: universe.generation, ...jsonOf(result), active: regions });
  } else if (options.csv) {
    printCsv(result, active.length > 0);
  } else {
    printLines([summary, ...tableOf(objects), ...listOf(active)]);
  }
}

function jsonOf({ settledAt, objects }: Census): object {
  return { settledAt, objects: objects.map(jsonOfRow) };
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
