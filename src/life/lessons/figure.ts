import { max } from '../common/integers';
import type { Task } from '../common/task';
import { createEngine } from '../engines/create-engine';
import { advanceTo } from '../engines/engine';
import { readPattern } from '../formats/read';
import {
  centredOn,
  centreOf,
  intersection,
  ORIGIN,
  widened,
  type Rect,
} from '../patterns/geometry';
import { inside } from '../patterns/operations';
import { boundsOf, cellsOf, type Pattern } from '../patterns/pattern';
import type { Universe } from '../patterns/universe';
import { thumbnailOf } from '../rendering/thumbnail';
import { boardRect } from '../rules/edges';
import type { Thumbnail } from '../view/picture';
import { describeBoard } from '../view/words';

/** A board on squared paper. */
export interface Squares {
  readonly width: number;
  readonly height: number;
  readonly cells: readonly { readonly x: number; readonly y: number; readonly state: number }[];
}

/** A step's board, for the editor and the worksheet. */
export interface Figure {
  /** The rule and the edges. */
  readonly caption: string;
  readonly thumbnail: Thumbnail;
  /** This generation and the next. None if the squares would be too small to write in. */
  readonly squares?: { readonly now: Squares; readonly next: Squares };
}

const MAX_SIDE = 64n;
/** A part of a larger board leaves room to draw in. */
const MIN_SIDE = 10n;

const fits = ({ width, height }: Rect): boolean => width <= MAX_SIDE && height <= MAX_SIDE;

function areaOf({ pattern, edges, rule }: Universe): Rect | null {
  const board = boardRect(edges);
  if (fits(board)) return board;
  const bounds = boundsOf(pattern) ?? { ...ORIGIN, width: 1n, height: 1n };
  const around = widened(bounds, BigInt(rule.range + 1));
  const size = { width: max(MIN_SIDE, around.width), height: max(MIN_SIDE, around.height) };
  const area = intersection(centredOn(centreOf(around), size), board);
  return area && fits(area) ? area : null;
}

function squaresOf(pattern: Pattern, area: Rect): Squares {
  const cells = [...cellsOf(inside(pattern, area))].map(({ x, y, state }) => ({
    x: Number(x - area.x),
    y: Number(y - area.y),
    state,
  }));
  return { width: Number(area.width), height: Number(area.height), cells };
}

export function* figureOf(board: string): Task<Figure> {
  const { universe } = yield* readPattern(board);
  const { pattern, rule, edges, generation } = universe;
  const caption = `${rule.name} · ${describeBoard(edges)}`;
  const thumbnail = thumbnailOf(pattern);
  const area = areaOf(universe);
  if (!area) return { caption, thumbnail };
  const engine = createEngine(universe);
  yield* advanceTo(engine, generation + 1n);
  const squares = { now: squaresOf(pattern, area), next: squaresOf(engine.snapshot(), area) };
  return { caption, thumbnail, squares };
}
