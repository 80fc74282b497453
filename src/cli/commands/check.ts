import { InvalidArgumentError, Option, type Command } from 'commander';
import { join } from 'node:path';
import {
  checkSubmission,
  type CheckOptions,
  type Mark,
  type Verdict,
} from '../../life/analysis/check';
import { assignmentOf, type Assignment } from '../../life/analysis/check/assignment';
import { checkFileCount, markFile } from '../../life/analysis/check/mark-class';
import { feedbackOn, rowsOf } from '../../life/analysis/check/report/feedback';
import {
  csvOf,
  detailOf,
  feedbackFiles,
  labelOf,
  statusOf,
  tallyOf,
} from '../../life/analysis/check/report/marks';
import { LIMITS } from '../../life/common/limits';
import { LifeError } from '../../life/errors/life-error';
import { failure } from '../../life/errors/result';
import { isZip } from '../../life/formats/archive';
import { plural } from '../../life/view/words';
import { makeFolder, readInput, writeOutput } from '../files';
import { countOption } from '../options';
import { tableOf } from '../tables';
import { printJson, printLines, withProgress } from '../terminal';

interface Options extends CheckOptions {
  readonly start?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly outDir?: string;
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description("check the boards that students' programs printed, and name their mistakes")
    .argument('<file...>', "a program's output, a zip archive of outputs, or - for standard input")
    .option('--rule <rule>', 'the rule that it should follow (default: B3/S23)')
    .addOption(
      new Option('--edges <kind>', 'the edges that it should have (default: either)').choices([
        'dead',
        'wrap',
      ]),
    )
    .option('--start <file>', 'the board that it should start from, in any format')
    .option(
      '--generations <count>',
      'how many generations should follow the start',
      generationsOption,
    )
    .option('--out-dir <folder>', "write each student's feedback into this folder")
    .option('--json', 'print the verdict as one JSON object')
    .addOption(new Option('--csv', 'print a row for each file').conflicts('json'))
    .action(run);
}

function generationsOption(text: string): number {
  const count = countOption(text);
  if (count >= 1 && count <= LIMITS.generationsToCheck) return Number(count);
  throw new InvalidArgumentError('Give a whole number from 1 to a million.');
}

async function run(files: string[], options: Options): Promise<void> {
  checkFileCount(files.length);
  if ([...files, options.start].filter((file) => file === '-').length > 1)
    throw new LifeError('usage', { detail: 'Standard input can be given only once.' });
  const start = options.start === undefined ? undefined : await readInput(options.start);
  const assignment = withProgress('Reading', assignmentOf({ ...options, start }));
  if (files.length > 1 || options.csv || options.outDir)
    return report(await markAll(files, assignment), options);

  const bytes = await readInput(files[0]);
  if (isZip(bytes))
    return report(withProgress('Marking', markFile(files[0], bytes, assignment, 0)), options);
  const verdict = withProgress('Checking', checkSubmission(bytes, assignment));
  process.exitCode = verdict.correct ? 0 : 1;
  if (options.json) printJson(jsonOf(verdict));
  else printLines(feedbackOn(verdict));
}

async function markAll(files: readonly string[], assignment: Assignment): Promise<Mark[]> {
  const marks: Mark[] = [];
  for (const file of files) {
    const bytes = await readInput(file).catch(failure);
    if ('ok' in bytes) marks.push({ file, result: bytes });
    else marks.push(...withProgress('Marking', markFile(file, bytes, assignment, marks.length)));
  }
  return marks;
}

async function report(marks: readonly Mark[], { csv, json, outDir }: Options): Promise<void> {
  process.exitCode = Math.max(...marks.map(statusOf));
  if (csv) process.stdout.write(csvOf(marks));
  else if (json) printJson({ files: marks.map(jsonOfMark) });
  else printLines(tablesOf(marks));
  if (outDir === undefined) return;
  makeFolder(outDir);
  for (const { name, text } of feedbackFiles(marks))
    await writeOutput(join(outDir, name), [Buffer.from(text)]);
}

function tablesOf(marks: readonly Mark[]): string[] {
  const verdicts = marks.map((mark) => [
    mark.file.replaceAll('\n', ' '),
    mark.result.ok ? labelOf(mark) : `${labelOf(mark)}. ${detailOf(mark)}`,
  ]);
  const tally = tallyOf(marks).map(({ count, label }) => [`${count}`, label]);
  return [...tableOf(verdicts, 0), '', `${plural(marks.length, 'file')}:`, ...tableOf(tally, 1)];
}

function jsonOfMark(mark: Mark): object {
  const { file, result } = mark;
  const outcome = result.ok
    ? jsonOf(result.value)
    : { error: { ...result.error, message: detailOf(mark) } };
  return { file, status: statusOf(mark), ...outcome };
}

function jsonOf(verdict: Verdict): object {
  const {
    correct,
    generation,
    cell,
    diagnosis,
    likely,
    summary,
    edges,
    suspects,
    tellingBoard,
    notes,
  } = verdict;
  return {
    correct,
    generation,
    cell,
    diagnosis,
    likely,
    summary,
    edges,
    explanation: verdict.wrong?.sentence ?? null,
    suspects,
    tellingBoard: tellingBoard && rowsOf(tellingBoard),
    notes,
  };
}
