import { Option, type Command } from 'commander';
import { ENGINES, type Board } from '../../api/board';
import { MAX_CELL_SIZE, MAX_FRAMES, THEME_NAMES } from '../../api/pictures';
import type { ThemeName } from '../../api/types';
import { LifeError } from '../../life/errors/life-error';
import { convertAll } from '../batch';
import { checkWritable, writeOutput } from '../files';
import { openBoard, type BoardFlags } from '../open-board';
import { countOption, megabytesOption, threadsOption } from '../options';
import {
  extensionsOf,
  formatOf,
  isPicture,
  OUTPUT_FORMATS,
  type OutputFormat,
} from '../output-formats';
import { rulesOption } from '../rule-files';
import { printJson, printWarning, showing } from '../terminal';
import { countBetween } from './soup-options';

interface RunOptions extends BoardFlags {
  readonly output?: string;
  readonly outDir?: string;
  readonly to?: OutputFormat;
  readonly cellSize?: number;
  readonly frames?: number;
  readonly theme?: ThemeName;
  readonly json?: boolean;
}

export function addRun(program: Command): void {
  program
    .command('run')
    .description('run patterns, convert them to another format, or draw them')
    .argument('<file...>', 'a pattern in any format, or - for standard input')
    .option(
      '--generations <n>',
      'how many to run: 1000, 1,000, 2^20 or 10^30 (default: 0)',
      countOption,
    )
    .option('--rule <rule>', "in place of the file's rule and edges, such as B3/S23:T100,100")
    .addOption(rulesOption())
    .addOption(new Option('--engine <name>', 'the engine').choices(ENGINES).default('auto'))
    .option('--max-memory <mb>', "the engine's memory limit (default: 1024)", megabytesOption)
    .option('--threads <n>', 'how many may step a large board (default: all cores)', threadsOption)
    .option('--output <file>', 'write the pattern here, and not to standard output')
    .addOption(
      new Option('--out-dir <dir>', 'write a file here for each input').conflicts('output'),
    )
    .addOption(
      new Option('--to <format>', "the format (default: by --output's extension, or rle)").choices(
        OUTPUT_FORMATS,
      ),
    )
    .option('--cell-size <px>', 'in a picture (default: up to 24)', countBetween(1, MAX_CELL_SIZE))
    .option(
      '--frames <n>',
      'of a GIF, a generation each (default: 60)',
      countBetween(1, MAX_FRAMES),
    )
    .addOption(new Option('--theme <name>', 'of a picture (default: light)').choices(THEME_NAMES))
    .option('--json', 'print the rule, generation, population, width and height')
    .action(run);
}

async function run(files: string[], options: RunOptions, command: Command): Promise<void> {
  const { outDir } = options;
  const output = options.output === '-' ? undefined : options.output;
  const format = options.to ?? (output === undefined ? 'rle' : formatOf(output));
  const misuse = misuseIn(files, format, options);
  if (misuse) command.error(`error: ${misuse}`);

  if (outDir === undefined) {
    const summary = await convert(files[0], output, format, options, printWarning);
    if (summary) printJson(summary);
    return;
  }
  const rows = await convertAll(files, outDir, extensionsOf(format)[0], (file, target) =>
    convert(file, target, format, options, (warning) => printWarning(`${file}: ${warning}`)),
  );
  if (options.json) printJson({ files: rows });
}

function misuseIn(files: string[], format: OutputFormat, options: RunOptions): string | undefined {
  if (files.length > 1 && options.outDir === undefined) {
    return `too many arguments: ${files.length} files need --out-dir, a folder for their results.`;
  }
  if (options.frames && format !== 'gif') return '--frames is for an animation. Add --to gif.';
  if (isPicture(format) || !(options.cellSize || options.theme)) return undefined;
  return `${options.theme ? '--theme' : '--cell-size'} is for a picture. Add --to png, svg or gif.`;
}

/** Returns what `--json` prints. Without that or an output file, the result goes to standard output. */
async function convert(
  file: string,
  output: string | undefined,
  format: OutputFormat,
  options: RunOptions,
  warn: (sentence: string) => void,
): Promise<object | undefined> {
  const isPrinted = output === undefined && !options.json;
  if (output !== undefined) checkWritable(output);
  if (isPrinted && (format === 'png' || format === 'gif') && process.stdout.isTTY) {
    throw new LifeError('binary-to-terminal', { format });
  }
  const board = await openBoard(file, options, warn);
  await showing('Running', (work) => board.run(options.generations ?? 0n, work));
  if (output !== undefined) await writeOutput(output, await encode(board, format, options, warn));
  if (isPrinted) {
    for (const chunk of await encode(board, format, options, warn)) process.stdout.write(chunk);
  }
  if (!options.json) return undefined;
  const { rule, generation, population, bounds } = board;
  return { rule, generation, population, width: bounds?.width ?? 0n, height: bounds?.height ?? 0n };
}

async function encode(
  board: Board,
  format: OutputFormat,
  { cellSize, theme, frames }: RunOptions,
  warn: (sentence: string) => void,
): Promise<Uint8Array[]> {
  if (isPicture(format)) {
    const look = { cellSize, theme, frames };
    const picture = await showing('Drawing', (work) => board.render(format, { ...look, ...work }));
    return [typeof picture === 'string' ? Buffer.from(picture) : picture];
  }
  // A warning must wait until the progress bar has left its line.
  const losses: string[] = [];
  const onWarning = (loss: string): number => losses.push(loss);
  const chunks = await showing('Writing', (work) =>
    board.writeChunks(format, { ...work, onWarning }),
  );
  for (const loss of losses) warn(loss);
  return chunks;
}
