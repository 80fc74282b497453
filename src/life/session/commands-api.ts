import type { EngineChoice } from '../engines/engine';
import type { Point, Rect } from '../patterns/geometry';
import type { Transform } from '../patterns/transform';
import type { Edges } from '../rules/edges';
import type { Camera } from '../view/camera';
import type { Frame, Viewport } from './frame';
import type { KnownAges } from '../rendering/shot';
import type { Result } from '../errors/result';

export type { EngineChoice, EngineName } from '../engines/engine';

/** A universe with its description, in the stored format. The page passes it on unread. */
export type Packed = Uint8Array<ArrayBuffer>;

export interface Speed {
  /** Null is as fast as the engine can. */
  readonly stepsPerSecond: number | null;
  /** A step is 2^exponent generations. */
  readonly exponent: number;
}

export interface SessionOptions {
  readonly speed: Speed;
  readonly engine: EngineChoice;
  readonly maxBytes: number;
  readonly pauseWhenSettled: boolean;
  /** The chart is open, so its samples may take more of the running time. */
  readonly charting: boolean;
}

export type PasteMode = 'add' | 'replace' | 'toggle';
export type SetupNumber = 1 | 2 | 3;

export interface Soup {
  readonly area: Rect;
  readonly seed: number;
  readonly density: number;
}

/** What each command carries besides its `type`. */
export interface Commands {
  configure: { options: SessionOptions };

  start: object;
  pause: object;
  /** Holds the run while the pointer is down, without pausing it. */
  hold: { held: boolean };
  next: object;
  back: object;
  reset: object;
  'run-for': { generations: bigint };
  'go-to': { generation: bigint };
  /** Stops a jump, or the reading of a file. */
  cancel: object;

  new: { edges: Edges };
  clear: object;
  setup: { number: SetupNumber };
  random: Soup;
  open: { source: Uint8Array | string };
  restore: { packed: Packed };
  /** Without `mayCut`, edges that would cut live cells off change nothing, and report `cut`. */
  'set-edges': { edges: Edges; mayCut: boolean };
  'set-rule': { rule: string };

  /** Commands with the same `stroke` are one step to undo. `toggle` goes by the first cell. */
  draw: { stroke: number; serial: number; cells: readonly Point[]; ink: 0 | 1 | 'toggle' };
  'cancel-stroke': { stroke: number };
  erase: { area: Rect };
  invert: { area: Rect };
  fill: Soup;
  crop: { area: Rect };
  transform: { area: Rect; transform: Transform };
  move: { area: Rect; by: Point };
  /** `area` is the selection now, which the opposite command brings back. */
  undo: { area?: Rect };
  redo: { area?: Rect };

  /** With `mayOpen`, a pattern that cannot run on this board is opened instead. */
  'pick-up': { source: string; mayOpen: boolean };
  'transform-ghost': { transform: Transform };
  'step-ghost': { by: 1 | -1 };
  'place-ghost': { at: Point; mode: PasteMode };
  'open-ghost': object;
  'drop-ghost': object;

  /** Marks cells for as long as the board is at the generation packed with them. */
  mark: { packed: Packed | null };
}

export type Command = { [Type in keyof Commands]: { type: Type } & Commands[Type] }[keyof Commands];

export interface Outcome {
  readonly warnings?: readonly string[];
  /** Where the selection is now. */
  readonly area?: Rect | null;
  /** The board is a different one, so the view should fit it, or take `camera`. */
  readonly replaced?: boolean;
  readonly camera?: Camera;
  readonly cut?: bigint;
}

export interface PopulationSample {
  readonly generation: bigint;
  readonly population: bigint;
  /** In the step that led here. Null after a leap over that step. */
  readonly births: bigint | null;
  readonly deaths: bigint | null;
}

export interface Questions {
  /** `area` keeps only the cells in it. `withOrigin` adds where Reset goes. */
  pack: { ask: { area?: Rect; camera?: Camera; withOrigin?: boolean }; answer: Packed };
  /** The live cells' bounding box, or the edges of a finite board. */
  extent: {
    ask: { ofCells: boolean };
    answer: { rect: Rect | null; isBoard: boolean };
  };
  /** Null while ages are not shown. */
  ages: { ask: object; answer: KnownAges | null };
  populations: { ask: object; answer: readonly PopulationSample[] };
}

export type Question<Type extends keyof Questions> = { type: Type } & Questions[Type]['ask'];

export interface SessionApi {
  /** Commands take effect in order. One that reads or makes a large pattern answers when it ends. */
  execute(command: Command): Promise<Result<Outcome>>;
  query<Type extends keyof Questions>(question: Question<Type>): Result<Questions[Type]['answer']>;
  /** `spare` is an old picture's buffer, to use again. Null means "not now, ask again". */
  nextFrame(viewport: Viewport, spare?: ArrayBuffer): Result<Frame | null>;
  /** Answers with the name of a lock that the worker holds for life, if the browser has locks. */
  ping(): Promise<string | null>;
}
