import { Option, type Command } from 'commander';
import { extname } from 'node:path';
import { errorData, LifeError, OutOfMemory } from '../../life/errors/life-error';
import { createEngine } from '../../life/engines/create-engine';
import { advanceTo, type Engine, type EngineChoice } from '../../life/engines/engine';
import type { PatternFile } from '../../life/formats/format';
import {
  lossesOf,
  WRITABLE_FORMATS,
  writePattern,
  type WritableFormat,
} from '../../life/formats/write';
import { oddCells } from '../../life/patterns/operations';
import { boundsOf, populationOf, type Pattern } from '../../life/patterns/pattern';
import type { PatternInfo, Universe } from '../../life/patterns/universe';
import { formatRulestring } from '../../life/rules/rulestring';
import type { ThreadPool } from '../../life/threads/thread-pool';
import { checkWritable, parsePattern, readInput, writeOutput } from '../files';
import { countOption, megabytesOption, threadsOption } from '../options';
import { ruleFinder, rulesOption } from '../rule-files';
import { printJson, printWarning, withProgress } from '../terminal';
import { poolOf } from '../threads';

interface RunOptions {
  readonly generations?: bigint;
  readonly rule?: string;
  readonly rules?: string;
  readonly engine: EngineChoice;
  /** In bytes. */
  readonly maxMemory?: number;
  readonly threads?: number;
  readonly output?: string;
  readonly to?: WritableFormat;
  readonly json?: boolean;
}

/** The cells after a run. A snapshot can be costly, so it is only taken for writing. */
type Outcome = Pick<Engine, 'population' | 'bounds' | 'snapshot'>;

/** About what 128 cells of a soup take. */
const RLE_BYTES_PER_VECTOR = 85;

const ENGINES: readonly EngineChoice[] = ['auto', 'reference', 'grid', 'tiles', 'hashlife', 'ltl'];

const FORMATS_BY_EXTENSION = new Map<string, WritableFormat>([
  ...WRITABLE_FORMATS.map((format) => [`.${format}`, format] as const),
  ['.lif', 'life106'],
  ['.life', 'life106'],
  ['.txt', 'text'],
]);

export function addRun(program: Command): void {
  program
    .command('run')
    .description('run a pattern, or convert it to another format')
    .argument('<file>', 'a pattern in any format, or - for standard input')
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
      new Option('--to <format>', "the format (default: by --output's extension, or rle)").choices(
        WRITABLE_FORMATS,
      ),
    )
    .option('--json', 'print the rule, generation, population, width and height')
    .action(run);
}

async function run(file: string, options: RunOptions): Promise<void> {
  const output = options.output === '-' ? undefined : options.output;
  const format = options.to ?? (output === undefined ? 'rle' : formatOf(output));
  if (output !== undefined) checkWritable(output);

  const pool = options.generations ? await poolOf(options.threads) : undefined;
  const { universe, info } = await load(file, options, pool);
  const generation = universe.generation + (options.generations ?? 0n);
  const outcome = advance(universe, generation, options, pool);
  if (output !== undefined || !options.json) {
    const chunks = encode(format, { ...universe, generation, pattern: outcome.snapshot() }, info);
    if (output !== undefined) await writeOutput(output, chunks);
    else for (const chunk of chunks) process.stdout.write(chunk);
  }
  if (options.json) {
    const counted =
      universe.rule.kind === 'history' ? outcomeOf(oddCells(outcome.snapshot())) : outcome;
    const { width = 0n, height = 0n } = counted.bounds() ?? {};
    const population = counted.population();
    printJson({ rule: formatRulestring(universe), generation, population, width, height });
  }
}

/** For a large file and a long run, the helpers start up while the file is being read. */
async function load(file: string, options: RunOptions, pool?: ThreadPool): Promise<PatternFile> {
  const bytes = await readInput(file);
  const vectors = bytes.length / RLE_BYTES_PER_VECTOR;
  if (pool && vectors >= pool.policy.minRoundWork)
    pool.expect(vectors * Number(options.generations));
  return parsePattern(bytes, { rule: options.rule, findRule: ruleFinder(file, options.rules) });
}

function formatOf(output: string): WritableFormat {
  const format = FORMATS_BY_EXTENSION.get(extname(output).toLowerCase());
  if (format) return format;
  throw new LifeError('extension-unknown', { file: output });
}

const outcomeOf = (pattern: Pattern): Outcome => ({
  population: () => populationOf(pattern),
  bounds: () => boundsOf(pattern),
  snapshot: () => pattern,
});

function advance(
  universe: Universe,
  target: bigint,
  options: RunOptions,
  pool?: ThreadPool,
): Outcome {
  const { pattern } = universe;
  // Converting needs no engine, so it works on all that can be read. A chosen one is still tried.
  if (target === universe.generation && options.engine === 'auto' && !options.maxMemory) {
    return outcomeOf(pattern);
  }
  let engine;
  try {
    engine = createEngine(universe, { choice: options.engine, maxBytes: options.maxMemory, pool });
    withProgress('Running', advanceTo(engine, target));
    return engine;
  } catch (error) {
    if (!(error instanceof LifeError) || (!engine && !(error instanceof OutOfMemory))) throw error;
    const generation = engine?.generation ?? universe.generation;
    const code = error instanceof OutOfMemory ? 'run-out-of-memory' : 'run-stopped';
    throw new LifeError(code, { generation, cause: errorData(error) });
  }
}

function encode(format: WritableFormat, universe: Universe, info: PatternInfo): Uint8Array[] {
  const chunks = withProgress('Writing', writePattern(format, universe, info));
  lossesOf(format, universe, info).forEach(printWarning);
  return chunks;
}
