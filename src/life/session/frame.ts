import type { EngineName } from '../engines/engine';
import type { Point, Rect } from '../patterns/geometry';
import type { Region } from '../patterns/raster';
import type { PatternInfo } from '../patterns/universe';
import type { RuleAndEdges } from '../rules/rulestring';

/** What the page wants to see. */
export interface Viewport {
  /** Null asks for the status alone. */
  readonly region: Region | null;
  readonly ages: boolean;
  readonly counts: boolean;
  readonly fates: boolean;
  readonly ghostAt: Point | null;
  readonly inspect: Point | null;
  readonly bounds: boolean;
}

export const BORN = 1;
export const DIES = 2;

/** Data, not colours. Each layer has one byte for each sample of the region. */
export interface Picture {
  readonly region: Region;
  readonly ruleAndEdges: RuleAndEdges;
  /** The last `draw` command that this picture shows. */
  readonly drawSerial: number;
  /** All layers share this array's buffer, which is transferred and later handed back. */
  readonly cells: Uint8Array<ArrayBuffer>;
  /** Generations alive, from 1 for a newborn to 255. */
  readonly ages?: Uint8Array;
  /** Live neighbours. */
  readonly counts?: Uint8Array;
  /** `BORN`, `DIES` or 0. */
  readonly fates?: Uint8Array;
  /** The cells of a paste that is not yet placed. */
  readonly ghost?: Uint8Array;
  /** The cells of the objects picked in a census. */
  readonly marks?: Uint8Array;
}

export interface Inspection {
  readonly cell: Point;
  readonly state: number;
  /** The cell's index into the rule's table. */
  readonly block: number;
  /** Where its neighbours are, across joined edges too. */
  readonly neighbours: readonly Point[];
}

export interface Progress {
  readonly label: string;
  readonly share: number | null;
}

export interface Status extends RuleAndEdges {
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
  readonly generationsPerSecond: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly canReset: boolean;
  /** The generations that the timeline can reach. */
  readonly earliest: bigint;
  readonly latest: bigint;
  readonly hasGhost: boolean;
  /** Grows with each change of any kind, and `edits` with each that the person made. */
  readonly revision: number;
  readonly edits: number;
  /** Why the run stopped by itself. Told once. */
  readonly notice: string | null;
  readonly inspection: Inspection | null;
  readonly bounds: Rect | null;
}

export interface Frame {
  readonly status: Status;
  /** Null when none was asked for, or the last one still holds. */
  readonly picture: Picture | null;
}
