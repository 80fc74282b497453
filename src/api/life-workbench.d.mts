// Written by "npm run declarations" from src/api. Do not edit.

/**
 * Cells under a rule, at one generation. Calls that return a promise take turns, in the order in
 * which they were made. The others act at once, on the last whole generation.
 */
export declare class Board {
  #private;
  /** Sentences on what was dropped from the file, or looks doubtful in it. */
  readonly warnings: readonly string[];
  private constructor();
  /** Reads a pattern in any format, which is found from the content. */
  static open(source: string | Uint8Array | ArrayBuffer, options?: BoardOptions): Promise<Board>;
  /** A board with no live cell. The default rule is `B3/S23`, on the unbounded plane. */
  static empty(options?: BoardOptions): Promise<Board>;
  /** The soup of a seed, such as a search lists. */
  static soup(seed: string, options?: SoupOptions): Promise<Board>;
  /** From the file, or empty. */
  get name(): string;
  /** From the file, or empty. */
  get author(): string;
  get comments(): readonly string[];
  /** With its edges, in the canonical spelling. */
  get rule(): string;
  /** How many states a cell can have. State 0 is empty. */
  get states(): number;
  get generation(): bigint;
  /** The cells in any state but 0. The marks of a History rule do not count. */
  get population(): bigint;
  /** The box around the population, or null if there is none. */
  get bounds(): Bounds | null;
  /** A cell's state. Off a bounded board it is 0. */
  get(x: Integer, y: Integer): number;
  /** Sets a cell's state. It is refused while a call that returned a promise is unfinished. */
  set(x: Integer, y: Integer, state: number): void;
  /** The cells in any state but 0, in no set order. Later changes to the board do not show in it. */
  cells(): IterableIterator<Cell>;
  /** Another board with the same cells, generation and options. */
  clone(): Board;
  /** Runs so many generations more. If it is aborted or fails, the board is on a whole generation. */
  run(generations: Integer, options?: WorkOptions): Promise<void>;
  /** The text of a file. The default format is `rle`. */
  write(format?: Format, options?: WriteOptions): Promise<string>;
  /** The same in pieces of UTF-8, for a file that may be too long for a string. */
  writeChunks(format?: Format, options?: WriteOptions): Promise<Uint8Array<ArrayBuffer>[]>;
  /** A picture of the whole pattern, as the page draws it. A GIF starts now, and runs a copy. */
  render(format: 'svg', options?: PictureOptions): Promise<string>;
  render(format: 'png', options?: PictureOptions): Promise<Uint8Array<ArrayBuffer>>;
  render(format: 'gif', options?: AnimationOptions): Promise<Uint8Array<ArrayBuffer>>;
  render(
    format: PictureFormat,
    options?: PictureOptions,
  ): Promise<string | Uint8Array<ArrayBuffer>>;
  /** What the pattern is and what it becomes, as `identify --json` prints it. It runs a copy. */
  identify(options?: AnalysisOptions): Promise<Identification>;
  /** The objects that the pattern settles into, as `census --json` prints them. It runs a copy. */
  census(options?: AnalysisOptions): Promise<Census>;
  /** The objects that are there already, as `census --now --json` prints them. */
  censusNow(options?: WorkOptions): Promise<CensusNow>;
}

/** Input that was refused, or a limit that was reached. The message names the cause. */
export interface LifeError extends Error {
  /** Such as `format-unknown`. Codes are stable, and messages may change. */
  readonly code: string;
  readonly params?: object;
}

/** For `instanceof`. */
export declare const LifeError: abstract new (...args: never) => LifeError;

/** Runs seeded soups until they settle, and counts their objects, as `search --json` does. */
export declare function search(options: SearchOptions): Promise<SearchResult>;

/** A whole number. One beyond 2^53 must be a bigint. */
export type Integer = number | bigint;

/** x grows to the right, and y downwards. A bounded board is centred on (0, 0), as in files. */
export interface Cell {
  readonly x: bigint;
  readonly y: bigint;
  readonly state: number;
}

export interface Bounds {
  readonly x: bigint;
  readonly y: bigint;
  readonly width: bigint;
  readonly height: bigint;
}

export type Format = 'rle' | 'cells' | 'life106' | 'mc' | 'text';

export type PictureFormat = 'png' | 'svg' | 'gif';

export type EngineName = 'auto' | 'reference' | 'grid' | 'tiles' | 'hashlife' | 'ltl';

export type ThemeName = 'light' | 'dark' | 'red-on-white' | 'white-on-black' | 'tiles';

/** By Catagolue's names. */
export type Symmetry =
  | 'C1'
  | `C2_${1 | 2 | 4}`
  | `C4_${1 | 4}`
  | `D2_${'+1' | '+2' | 'x'}`
  | `D4_${'+1' | '+2' | '+4' | 'x1' | 'x4'}`
  | `D8_${1 | 4}`;

/** What a `.rule` file holds. With `file`, an error in it names that path. */
export type RuleFile =
  | string
  | Uint8Array
  | {
      readonly file: string;
      readonly content: string | Uint8Array;
    };

/** What every long call takes. */
export interface WorkOptions {
  /** Aborting it rejects the call with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Gets an estimate of the share that is done. It never falls, and its last value is 1. */
  readonly onProgress?: (share: number) => void;
}

export interface BoardOptions extends WorkOptions {
  /** In place of the file's rule and edges, such as `B3/S23:T100,100`. */
  readonly rule?: string;
  /** Supplies the file of a rule that is not built in. */
  readonly findRule?: (name: string) => RuleFile | undefined;
  /** The default is `auto`. */
  readonly engine?: EngineName;
  /** In MB. The default is 1024. */
  readonly maxMemory?: number;
  /** How many may step a large board, in Node. The default is one for each core. */
  readonly threads?: number;
}

export interface SoupOptions extends BoardOptions {
  /** The default is `C1`, which is none. */
  readonly symmetry?: Symmetry;
}

export interface WriteOptions extends WorkOptions {
  /** Gets a sentence for each thing that the format cannot hold. */
  readonly onWarning?: (sentence: string) => void;
}

export interface PictureOptions extends WorkOptions {
  /** In pixels. The default is 24, or less where the picture would be large. */
  readonly cellSize?: number;
  /** The default is `light`. */
  readonly theme?: ThemeName;
  /** The default is true. Very small cells never have them. */
  readonly gridLines?: boolean;
}

export interface AnimationOptions extends PictureOptions {
  /** The default is 60. */
  readonly frames?: number;
  /** Generations from one frame to the next. The default is 1. */
  readonly step?: Integer;
  /** Milliseconds from one frame to the next. The default is 100. */
  readonly delay?: number;
}

export interface AnalysisOptions extends WorkOptions {
  /** How long to wait for the pattern to settle. The default is 100,000. */
  readonly maxGenerations?: Integer;
}

export type PeriodicKind = 'still-life' | 'oscillator' | 'spaceship';

/** All the objects of one sort. Only one that has no apgcode has the optional fields. */
export interface ObjectCount {
  readonly apgcode: string | null;
  readonly name: string | null;
  readonly count: number;
  readonly kind?: PeriodicKind;
  readonly period?: number;
  readonly speed?: string | null;
  readonly population?: number;
}

/** What does not apply is null. */
export interface Behaviour<Kind extends string> {
  readonly kind: Kind;
  readonly period: number | null;
  /** The move in one period. */
  readonly dx: number | null;
  readonly dy: number | null;
  /** Such as "c/4 diagonal". */
  readonly speed: string | null;
  readonly name: string | null;
}

export interface Emitter extends Behaviour<'gun' | 'puffer' | 'rake'> {
  /** What one period leaves or sends out. */
  readonly emits: ObjectCount[];
}

/** A pattern as it stands, alone on the plane. */
export interface Start extends Behaviour<PeriodicKind | Emitter['kind'] | 'transient' | 'unknown'> {
  readonly emits: ObjectCount[];
  readonly apgcode: string | null;
  /** What a transient turns into. */
  readonly becomes: Emitter | null;
}

/** What a pattern becomes on its board. */
export interface Identification extends Behaviour<PeriodicKind | 'dies' | 'unknown'> {
  /** As in a census. */
  readonly settledAt: string | null;
  readonly apgcode: string | null;
  /** The mean number of cells that change in a generation. */
  readonly heat: number | null;
  readonly start: Start;
}

export interface Census {
  /** In decimal, the first generation from which every object is periodic and no two interact. */
  readonly settledAt: string | null;
  /** The commonest first. There are none if the pattern has not settled. */
  readonly objects: ObjectCount[];
}

export interface CensusNow extends Census {
  readonly generation: string;
  /** The regions that hold no finished object, the largest first. Their bounds are in decimal. */
  readonly active: ({
    readonly population: number;
  } & Record<keyof Bounds, string>)[];
}

export interface SearchOptions extends WorkOptions {
  readonly soups: number;
  /** A seed is this, followed by the soup's number. The default is `k_`. */
  readonly prefix?: string;
  /** The number of the first soup. The default is 0. */
  readonly from?: number;
  /** The default is `C1`, which is none. */
  readonly symmetry?: Symmetry;
  /** Any that has apgcodes. The default is `B3/S23`. */
  readonly rule?: string;
  /** How many to use, in Node. The default is one for each core. It never changes the result. */
  readonly threads?: number;
}

export interface SearchResult {
  readonly version: number;
  readonly rule: string;
  readonly symmetry: Symmetry;
  readonly prefix: string;
  readonly soups: number;
  /** The numbers of the soups that are counted, each from one up to another. */
  readonly ranges: readonly (readonly [from: number, until: number])[];
  /** The commonest first, each with the seeds of the first few soups that hold it. */
  readonly objects: readonly {
    readonly apgcode: string;
    readonly name: string | null;
    readonly count: number;
    readonly samples: readonly string[];
  }[];
  /** These soups, and the unsettled ones, add nothing to `objects`. */
  readonly growing: readonly {
    readonly seed: string;
    readonly apgcode: string;
  }[];
  readonly unsettled: readonly string[];
}
