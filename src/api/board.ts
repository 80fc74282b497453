import { census } from '../life/analysis/census';
import { identify } from '../life/analysis/identify';
import { censusNow } from '../life/analysis/now/census-now';
import { MEGABYTE } from '../life/common/limits';
import type { Task } from '../life/common/task';
import { LifeError } from '../life/errors/life-error';
import '../life/families/families';
import type { PatternFile } from '../life/formats/format';
import { stage } from '../life/formats/progress';
import { readPattern } from '../life/formats/read';
import type { FindRule } from '../life/formats/rule-sources';
import { lossesOf, WRITABLE_FORMATS, writePattern } from '../life/formats/write';
import { cellsOf } from '../life/patterns/pattern';
import type { PatternInfo, Universe } from '../life/patterns/universe';
import { isUnbounded } from '../life/rules/edges';
import { formatRulestring } from '../life/rules/rulestring';
import { soupPattern } from '../life/search/soups';
import { SYMMETRIES } from '../life/search/symmetries';
import * as is from './arguments';
import { BoardState } from './board-state';
import { drive } from './drive';
import { codecsFor, picture, pictureOptionsIn } from './pictures';
import { plainCensus, plainCensusNow, plainIdentification } from './results';
import { poolOf } from './threads';
import { Turns } from './turns';
import type {
  AnalysisOptions,
  AnimationOptions,
  BoardOptions,
  Bounds,
  Cell,
  Census,
  CensusNow,
  EngineName,
  Format,
  Identification,
  Integer,
  PictureFormat,
  PictureOptions,
  SoupOptions,
  WorkOptions,
  WriteOptions,
} from './types';

/** @internal */
export const ENGINES: readonly EngineName[] = [
  'auto',
  'reference',
  'grid',
  'tiles',
  'hashlife',
  'ltl',
];

const BOARD_OPTIONS = {
  rule: is.text,
  findRule: is.callback,
  engine: is.oneOf(ENGINES),
  maxMemory: is.between(1, Math.floor(Number.MAX_SAFE_INTEGER / MEGABYTE)),
  threads: is.threads,
};
const ANALYSIS_OPTIONS = { maxGenerations: is.atLeast(0n) };
const NO_CELLS = 'x = 0, y = 0\n!';
/** V8 has no longer strings than 512 MB. */
const MAX_STRING_MB = 500;

type Study<Result> = (universe: Universe, maxBytes?: number) => Task<Result>;

/**
 * Runs a task on a board's cells. The command line's reports need more than the JSON has.
 * @internal
 */
export let study: <Result>(board: Board, work: WorkOptions, task: Study<Result>) => Promise<Result>;

/**
 * Cells under a rule, at one generation. Calls that return a promise take turns, in the order in
 * which they were made. The others act at once, on the last whole generation.
 */
export class Board {
  /** Sentences on what was dropped from the file, or looks doubtful in it. */
  readonly warnings: readonly string[];
  readonly #state: BoardState;
  readonly #info: PatternInfo;
  readonly #options: BoardOptions;
  readonly #maxBytes?: number;
  readonly #turns = new Turns();

  static {
    study = (board, work, task) => board.#study(task, work);
  }

  private constructor(file: Omit<PatternFile, 'namesRule'>, options: BoardOptions) {
    // Plain JavaScript does not know that this is private.
    if (!file?.universe) throw new LifeError('board-constructed');
    const { engine, maxMemory, threads } = options;
    this.warnings = file.warnings;
    this.#state = new BoardState(file.universe);
    this.#info = file.info;
    this.#options = { engine, maxMemory, threads };
    this.#maxBytes = maxMemory && maxMemory * MEGABYTE;
  }

  /** Reads a pattern in any format, which is found from the content. */
  static async open(
    source: string | Uint8Array | ArrayBuffer,
    options: BoardOptions = {},
  ): Promise<Board> {
    const given = is.optionsIn(options, BOARD_OPTIONS);
    return new Board(await read(is.textOrBytes(source, 'source'), given), given);
  }

  /** A board with no live cell. The default rule is `B3/S23`, on the unbounded plane. */
  static empty(options: BoardOptions = {}): Promise<Board> {
    return Board.open(NO_CELLS, options);
  }

  /** The soup of a seed, such as a search lists. */
  static async soup(seed: string, options: SoupOptions = {}): Promise<Board> {
    const given = is.optionsIn(options, { ...BOARD_OPTIONS, symmetry: is.oneOf(SYMMETRIES) });
    const pattern = soupPattern(is.text(seed, 'seed'), given.symmetry ?? 'C1');
    const file = await read(NO_CELLS, given);
    if (!isUnbounded(file.universe.edges)) {
      throw new LifeError('search-needs-plane', { text: formatRulestring(file.universe) });
    }
    return new Board({ ...file, universe: { ...file.universe, pattern } }, given);
  }

  /** From the file, or empty. */
  get name(): string {
    return this.#info.name;
  }

  /** From the file, or empty. */
  get author(): string {
    return this.#info.author;
  }

  get comments(): readonly string[] {
    return this.#info.comments;
  }

  /** With its edges, in the canonical spelling. */
  get rule(): string {
    return formatRulestring(this.#state.ruleAndEdges);
  }

  /** How many states a cell can have. State 0 is empty. */
  get states(): number {
    return this.#state.ruleAndEdges.rule.states;
  }

  get generation(): bigint {
    return this.#state.generation;
  }

  /** The cells in any state but 0. The marks of a History rule do not count. */
  get population(): bigint {
    return this.#state.population();
  }

  /** The box around the population, or null if there is none. */
  get bounds(): Bounds | null {
    const bounds = this.#state.bounds();
    return bounds && { ...bounds };
  }

  /** A cell's state. Off a bounded board it is 0. */
  get(x: Integer, y: Integer): number {
    return this.#state.get(is.integer(x, 'x'), is.integer(y, 'y'));
  }

  /** Sets a cell's state. It is refused while a call that returned a promise is unfinished. */
  set(x: Integer, y: Integer, state: number): void {
    if (this.#turns.isBusy) throw new LifeError('board-busy');
    this.#state.set({
      x: is.integer(x, 'x'),
      y: is.integer(y, 'y'),
      state: is.between(0, this.states - 1)(state, 'state'),
    });
  }

  /** The cells in any state but 0, in no set order. Later changes to the board do not show in it. */
  cells(): IterableIterator<Cell> {
    return cellsOf(this.#state.snapshot().pattern);
  }

  /** Another board with the same cells, generation and options. */
  clone(): Board {
    const file = { universe: this.#state.snapshot(), info: this.#info };
    return new Board({ ...file, warnings: [...this.warnings] }, this.#options);
  }

  /** Runs so many generations more. If it is aborted or fails, the board is on a whole generation. */
  async run(generations: Integer, options: WorkOptions = {}): Promise<void> {
    const count = is.atLeast(0n)(generations, 'generations');
    const work = is.optionsIn(options, {});
    const { engine: choice = 'auto', threads } = this.#options;
    const maxBytes = this.#maxBytes;
    // A run of no generations needs no engine, but a chosen engine or limit is still tried.
    const isNeeded = count > 0n || choice !== 'auto' || maxBytes;
    await this.#turns.take(async () => {
      if (!isNeeded) return work.onProgress?.(1);
      await drive(this.#state.run(count, { choice, maxBytes, pool: await poolOf(threads) }), work);
    }, work.signal);
  }

  /** The text of a file. The default format is `rle`. */
  async write(format: Format = 'rle', options: WriteOptions = {}): Promise<string> {
    const chunks = await this.writeChunks(format, options);
    if (chunks.reduce((bytes, chunk) => bytes + chunk.length, 0) > MAX_STRING_MB * MEGABYTE) {
      throw new LifeError('too-long-for-string', { limit: MAX_STRING_MB });
    }
    const decoder = new TextDecoder();
    return chunks.map((chunk) => decoder.decode(chunk, { stream: true })).join('');
  }

  /** The same in pieces of UTF-8, for a file that may be too long for a string. */
  async writeChunks(
    format: Format = 'rle',
    options: WriteOptions = {},
  ): Promise<Uint8Array<ArrayBuffer>[]> {
    is.oneOf(WRITABLE_FORMATS)(format, 'format');
    const { onWarning, ...work } = is.optionsIn(options, { onWarning: is.callback });
    const info = this.#info;
    return this.#study(function* (universe) {
      const chunks = yield* writePattern(format, universe, info);
      if (onWarning) for (const loss of lossesOf(format, universe, info)) onWarning(loss);
      return chunks;
    }, work);
  }

  /** A picture of the whole pattern, as the page draws it. A GIF starts now, and runs a copy. */
  render(format: 'svg', options?: PictureOptions): Promise<string>;
  render(format: 'png', options?: PictureOptions): Promise<Uint8Array<ArrayBuffer>>;
  render(format: 'gif', options?: AnimationOptions): Promise<Uint8Array<ArrayBuffer>>;
  render(
    format: PictureFormat,
    options?: PictureOptions,
  ): Promise<string | Uint8Array<ArrayBuffer>>;
  async render(
    format: PictureFormat,
    options: AnimationOptions = {},
  ): Promise<string | Uint8Array<ArrayBuffer>> {
    const given = pictureOptionsIn(format, options);
    const file = await this.#turns.take(async () => {
      const codecs = await codecsFor(format);
      const task = this.#onSnapshot((universe, maxBytes) =>
        picture(format, { universe, info: this.#info }, given, codecs, maxBytes),
      );
      return drive(task, given);
    }, given.signal);
    return format === 'svg' ? file.text() : new Uint8Array(await file.arrayBuffer());
  }

  /** What the pattern is and what it becomes, as `identify --json` prints it. It runs a copy. */
  async identify(options: AnalysisOptions = {}): Promise<Identification> {
    const { maxGenerations, ...work } = is.optionsIn(options, ANALYSIS_OPTIONS);
    return plainIdentification(
      await this.#study((universe, maxBytes) => identify(universe, maxGenerations, maxBytes), work),
    );
  }

  /** The objects that the pattern settles into, as `census --json` prints them. It runs a copy. */
  async census(options: AnalysisOptions = {}): Promise<Census> {
    const { maxGenerations, ...work } = is.optionsIn(options, ANALYSIS_OPTIONS);
    return plainCensus(
      await this.#study((universe, maxBytes) => census(universe, maxGenerations, maxBytes), work),
    );
  }

  /** The objects that are there already, as `census --now --json` prints them. */
  async censusNow(options: WorkOptions = {}): Promise<CensusNow> {
    const work = is.optionsIn(options, {});
    return this.#study(function* (universe, maxBytes) {
      return plainCensusNow(yield* censusNow(universe, maxBytes), universe.generation);
    }, work);
  }

  #study<Result>(task: Study<Result>, work: WorkOptions): Promise<Result> {
    return this.#turns.take(() => drive(this.#onSnapshot(task), work), work.signal);
  }

  *#onSnapshot<Result>(task: Study<Result>): Task<Result> {
    return yield* task(yield* stage(this.#state.snapshotInSlices(), 0, 0), this.#maxBytes);
  }
}

function read(source: string | Uint8Array, options: BoardOptions): Promise<PatternFile> {
  const findRule: FindRule = (name) => {
    const found = options.findRule?.(name);
    if (found === undefined || found === null) return undefined;
    const isNamed = typeof found === 'object' && 'content' in found;
    const { file, content } = isNamed ? found : { file: `${name}.rule`, content: found };
    return { file, content: is.textOrBytes(content, 'The result of findRule') };
  };
  return drive(readPattern(source, { rule: options.rule, findRule }), options);
}
