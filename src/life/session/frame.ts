import type { EngineName } from '../engines/engine';
import type { ErrorData } from '../errors/life-error';
import type { Picture } from '../view/picture';
import type { Point, Rect } from '../patterns/geometry';
import type { Region } from '../patterns/raster';
import type { PatternInfo } from '../patterns/universe';
import type { RuleOutline } from '../rules/rule';
import type { RuleAndEdges } from '../rules/rule-and-edges';

/** What the page wants to see. */
export interface Viewport {
  readonly region: Region;
  /** Counts the page's canvases. A new one needs a picture, though nothing has changed. */
  readonly canvas: number;
  readonly ages: boolean;
  readonly counts: boolean;
  readonly fates: boolean;
  readonly trails: boolean;
  readonly envelope: boolean;
  readonly ghostAt: Point | null;
  readonly inspect: Point | null;
  readonly bounds: boolean;
}

export interface Inspection {
  readonly cell: Point;
  readonly stateName: string;
  /** Null where the rule does not count them. */
  readonly liveNeighbours: number | null;
  /** What happens to it next, and why. */
  readonly sentence: string;
  /** Where its neighbours are, across joined edges too. */
  readonly neighbours: readonly Point[];
}

export interface Progress {
  readonly label: string;
  readonly share: number | null;
}

/** News about the board as it stands, such as why the run stopped. The next change ends it. */
export interface Notice {
  readonly id: number;
  readonly text: string;
  readonly error?: ErrorData;
}

export interface Status extends RuleAndEdges<RuleOutline> {
  /** The commands up to this number have all been carried out. */
  readonly sequence: number;
  readonly boardId: string;
  /** The board is just as it was opened. */
  readonly pristine: boolean;
  readonly generation: bigint;
  readonly population: bigint;
  readonly info: PatternInfo;
  readonly engine: EngineName;
  /** False without WebAssembly SIMD. */
  readonly accelerated: boolean;
  /** `jumping` is on the way to one generation, as fast as possible. */
  readonly activity: 'paused' | 'running' | 'jumping';
  /** Long work that can be cancelled. */
  readonly progress: Progress | null;
  /** The envelope lags behind the board, so the picture will change even if the board does not. */
  readonly catchingUp: boolean;
  readonly generationsPerSecond: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly canReset: boolean;
  /** The generations that the timeline can reach. */
  readonly earliest: bigint;
  readonly latest: bigint;
  /** Where the edits lie between those two, from 0 to 1. Edits that are close together count once. */
  readonly editedAt: readonly number[];
  readonly selection: Rect | null;
  readonly hasGhost: boolean;
  /** Grows with each change of any kind, and `edits` with each that the person made. */
  readonly revision: number;
  readonly edits: number;
  readonly notice: Notice | null;
  readonly inspection: Inspection | null;
  readonly bounds: Rect | null;
  /** What the engine holds now. */
  readonly memoryBytes: number;
  /** How many cells differ from the board that this is compared with. Null while that is unknown. */
  readonly differences: bigint | null;
}

export interface Frame {
  readonly status: Status;
  /** Null when none was asked for, or the last one still holds. */
  readonly picture: Picture | null;
  /** Unless the person acts, there is no use in asking for the next frame sooner than this. */
  readonly restMs: number;
}
