import type { EngineChoice } from '../engines/engine';
import type { Label } from '../notes/notes';
import type { Point, Rect, Size } from '../patterns/geometry';
import type { Transform } from '../patterns/transform';
import type { Edges } from '../rules/edges';
import type { SymmetryName } from '../search/symmetries';
import type { Packed } from '../storage/packed';
import type { Framing } from '../view/camera';
import type { Thumbnail } from '../view/picture';
import type { Shot } from '../view/shot';
import type { Shape } from '../view/shapes';
import type { Status } from './frame';

export interface Speed {
  /** Null is as fast as the engine can. */
  readonly stepsPerSecond: number | null;
  /** A step is 2^exponent generations. */
  readonly exponent: number;
  /** Takes the place of that, where a pattern's script asks for any other number. */
  readonly step?: number;
}

export interface SessionOptions {
  readonly speed: Speed;
  readonly engine: EngineChoice;
  readonly maxBytes: number;
  readonly pauseWhenSettled: boolean;
  /** An embedded board reads and writes no stored rule file. */
  readonly storesRules?: boolean;
  /** The addresses of the rule files that the host supplies. */
  readonly hostRules?: readonly string[];
  /** After how many generations every run starts again, whatever a script says. */
  readonly loop?: number;
}

export type PasteMode = 'add' | 'replace' | 'toggle';
export type SetupNumber = 1 | 2 | 3;
/** 1 draws, and `toggle` erases where the first cell has the state already. */
export type Ink = 0 | 1 | 'toggle';

export interface Soup {
  readonly seed: number;
  readonly density: number;
  readonly symmetry?: SymmetryName;
}

/** Where the keyboard takes over from the pointer. A paste goes on from the hovered cell. */
export interface Handover {
  readonly cursor: Point;
  readonly hovered: Point | null;
}

/** What is written about a board, and on it. */
export interface Notes {
  readonly name: string;
  readonly author: string;
  readonly description: string;
  /** The LifeViewer commands among the comments, the labels too. */
  readonly script: string;
  readonly labels: readonly Label[];
  /** After how many generations the script has the run start again, and whether it does. */
  readonly loop: { readonly generations: number; readonly on: boolean } | null;
}

/** Names a label. Its text guards against a command that was meant for one that has gone since. */
export interface LabelKey {
  readonly index: number;
  readonly text: string;
}

/** Where a pattern's script wants the camera. What it leaves out is as when `area` is fitted. */
export interface Aim {
  /** The cells, and the labels near them. */
  readonly area: Rect | null;
  /** Where `x` and `y` count from. */
  readonly middle: Point;
  readonly x?: number;
  readonly y?: number;
  readonly cellPixels?: number;
}

/**
 * What each command carries besides its `type`. A command says what the person meant. One that
 * makes no sense when its turn comes, such as `cut` with nothing selected, does nothing.
 */
export interface Commands {
  configure: { options: SessionOptions };
  /** While the chart is open, its samples may take more of the running time. */
  chart: { open: boolean };
  /** Ends the long work in progress, and the steps that wait behind it. */
  cancel: object;

  start: object;
  pause: object;
  'toggle-run': object;
  /** Holds the run while the pointer is down, without pausing it. */
  hold: { held: boolean };
  next: object;
  back: object;
  reset: object;
  'run-for': { generations: bigint };
  'go-to': { generation: bigint };

  /** Each of these opens another board. The page may choose its id. */
  new: { edges: Edges };
  clear: object;
  setup: { number: SetupNumber; boardId?: string };
  /** `side` is how much of an infinite direction to fill. */
  random: Soup & { side: number };
  /** A rule file opens the pattern that waits for it, or else becomes the rule, unless it `keepsBoard`. */
  open: {
    source: Blob | Uint8Array | string;
    name?: string;
    boardId?: string;
    keepsBoard?: boolean;
    /** For a pattern that has no name of its own. */
    defaultName?: string;
    /** Undo does not lead back to the boards before. */
    forgets?: boolean;
  };
  'open-link': { state: string; boardId?: string };
  restore: { packed: Packed; boardId: string; name: string };
  /** The board need not be the present one: Undo can bring an earlier one back. */
  rename: { boardId: string; name: string };
  /** Without `mayCut`, edges that would cut live cells off change nothing, and report `cut`. */
  'set-edges': { edges: Edges; mayCut: boolean };
  'set-rule': { rule: string };
  /** Takes a rule file off the shelf. Boards that use it keep their own copy. */
  'forget-rule': { name: string };

  /** Commands with the same `stroke` are one step to undo. They draw in `state`, or else in 1. */
  draw: { stroke: number; cells: readonly Point[]; ink: Ink; state?: number };
  pick: { cell: Point };
  'cancel-stroke': { stroke: number };
  undo: object;
  redo: object;

  select: { area: Rect | null };
  'select-all': object;
  erase: object;
  invert: object;
  crop: object;
  fill: Soup;
  nudge: { by: Point };
  /** Turns or flips what is being pasted, or else the selection. */
  transform: { transform: Transform };
  /** Drops what is being pasted, or else the selection. */
  dismiss: object;
  /** An arrow key: it nudges the selection, or else moves the cursor, unless it `pans`. */
  arrow: { by: Point; selecting: boolean; pans: boolean; handover?: Handover };
  /** Enter: it places what is being pasted, or else draws at the cursor. */
  enter: {
    draws: Ink | Shape | 'pick' | 'nothing';
    state?: number;
    mode: PasteMode;
    again?: boolean;
    handover?: Handover;
  };

  /** Takes what is being pasted, or else the selected cells, a generation on or back. */
  retime: { by: 1 | -1 };
  /** Runs one side of the selection's border for a generation, while the other stands still. */
  advance: { part: 'inside' | 'outside' };
  shrink: object;
  /**
   * Selects the object that has a cell within `reach` of a place, or else of the cursor, or whose
   * cells lie around it. Where there is none, it reports `unused`.
   */
  'select-object': { at?: Point; reach: number; handover?: Handover };
  /** Repeats the selection to the right and downwards, with `gap` between the copies. */
  tile: { columns: number; rows: number; gap: Size };

  cut: object;
  /** Copies the selection, or else the whole pattern. */
  copy: object;
  /**
   * Picks up a pattern, or else what was last copied here, as a ghost. With `mayOpen`, one that
   * cannot run on this board is opened instead.
   */
  paste: { source?: string | Uint8Array; name?: string; mayOpen: boolean };
  /** Picks up a copy of the selected cells as a ghost. */
  stamp: object;
  /** With `again`, the ghost stays in hand. */
  'place-ghost': { at: Point; mode: PasteMode; again?: boolean };
  'open-ghost': object;

  /** Changes those of the notes that are given. */
  describe: Partial<Pick<Notes, 'name' | 'author' | 'description' | 'script'>>;
  'add-label': { at: Point; text: string; cellPixels: number };
  'move-label': { label: LabelKey; by: Point };
  /** No text removes the label. */
  'edit-label': { label: LabelKey; text: string };
  'toggle-loop': object;

  /** Marks cells for as long as the board is at the generation packed with them. */
  mark: { packed: Packed | null };
}

export type Command = { [Type in keyof Commands]: { type: Type } & Commands[Type] }[keyof Commands];

/** A board, ready to be stored. */
export interface Draft {
  readonly boardId: string;
  /** The person has changed it since it was opened. */
  readonly edited: boolean;
  readonly name: string;
  readonly summary: string;
  readonly thumbnail: Thumbnail;
  readonly packed: Packed;
}

export interface Extent {
  /** Null unless the board is finite. */
  readonly board: Rect | null;
  /** The live cells' bounding box. */
  readonly cells: Rect | null;
}

export interface Outcome {
  readonly warnings?: readonly string[];
  /** The board is another one, or has another shape, so the view should go to it. */
  readonly replaced?: boolean;
  /** The cells are back where they began, which may be far from the view. */
  readonly reset?: boolean;
  /** Comes with `replaced` and `reset`. */
  readonly extent?: Extent;
  readonly framing?: Framing;
  /** The notes, whenever they are others than in the last outcome. */
  readonly notes?: Notes;
  /** The board is from a file, a link or a post, whose notes are news to the person. */
  readonly arrived?: boolean;
  readonly aim?: Aim;
  readonly speed?: Speed;
  /** The edited boards that the command has left behind. */
  readonly left?: readonly Draft[];
  readonly cut?: bigint;
  readonly copied?: string;
  readonly cursor?: Point;
  /** The state of the cell that was picked. */
  readonly picked?: number;
  /** The key meant nothing to the session, so the page may use it. */
  readonly unused?: boolean;
}

export interface PopulationSample {
  readonly generation: bigint;
  readonly population: bigint;
  /** In the step that led here. Null after a leap over that step. */
  readonly births: bigint | null;
  readonly deaths: bigint | null;
}

/** The lane that a spaceship flies in. A ghost's counts from the cell under the pointer. */
export interface ShipPath {
  readonly period: number;
  /** How far it moves in a period. */
  readonly dx: number;
  readonly dy: number;
  /** The middle of the ship. */
  readonly from: Point;
  /** The least and the most that `x * dy - y * dx` is for a cell of any phase, counted from there. */
  readonly sides: readonly [number, number];
  readonly ofGhost: boolean;
}

export type Summary = Pick<Status, 'generation' | 'population' | 'activity' | 'notice'> & {
  readonly rule: { readonly name: string };
};

export interface Queries {
  /** With `selection`, only the selected cells are kept, if there is one. */
  pack: {
    ask: { selection?: boolean; framing?: Framing };
    answer: { packed: Packed; area: Rect | null; edits: number } & Pick<
      Shot,
      'ages' | 'trails' | 'envelope'
    >;
  };
  /** `framing` is stored only if it is that of the board with this id. */
  draft: {
    ask: { boardId?: string; framing?: Framing };
    answer: { draft: Draft; running: boolean };
  };
  /** The names of the rule files that the person has supplied. */
  rules: { ask: object; answer: string[] };
  /** Of what is being pasted, or else of the selection. None unless that is a spaceship. */
  path: { ask: object; answer: { path?: ShipPath } };
  /** As in a frame's status, for a page that is out of view and gets no frames. */
  summary: { ask: object; answer: Summary };
  extent: { ask: object; answer: Extent };
  populations: { ask: object; answer: readonly PopulationSample[] };
}

export type Query<Type extends keyof Queries> = { type: Type } & Queries[Type]['ask'];
