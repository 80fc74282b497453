import { max } from '../common/integers';
import type { Task } from '../common/task';
import { advanceTo, type Engine } from '../engines/engine';
import { LifeError } from '../errors/life-error';
import type { Label } from '../notes/notes';
import { contains, union, widened, type Rect } from '../patterns/geometry';
import { boardRect, isFiniteBoard, type Edges } from '../rules/edges';
import { cellSize, HOME, type View } from '../view/camera';
import { frameArea, usualSizeOf } from '../view/framing';
import { LINE_HEIGHT, placeLabels } from '../view/labels';
import type { Animation } from '../view/shot';

/** How a picture is framed where no person has chosen a view. Sizes are pixels on the longer side. */
export interface Scale {
  /** Without it, the cells are as large as fit `usual`. */
  readonly cellSize?: number;
  readonly usual: number;
  readonly largest: number;
  readonly offsetRows: boolean;
}

const EMPTY_AREA: Rect = { x: -3n, y: -3n, width: 6n, height: 6n };
/** A label within this many cells of even the smallest pattern belongs in its picture. */
const LABEL_REACH = 32n;
/** A wide letter's width, as a share of the font's size. */
const LETTER_WIDTH = 0.62;

/** The box around the cells of every frame. It leaves the engine at the last. */
export function* boundsOverTime(engine: Engine, { frames, step }: Animation): Task<Rect | null> {
  let all = engine.bounds();
  for (let frame = 1; frame < frames; frame++) {
    for (const share of advanceTo(engine, engine.generation + step)) {
      yield (frame + (share ?? 0)) / frames;
    }
    const bounds = engine.bounds();
    if (bounds) all = union(all ?? bounds, bounds);
    yield (frame + 1) / frames;
  }
  return all;
}

/** A finite side of the board in full, and along an infinite one the cells, with a margin of one. */
export function areaAround(bounds: Rect | null, edges: Edges): Rect {
  const board = boardRect(edges);
  const cells = widened(bounds ?? EMPTY_AREA, 1n);
  const { x, width } = edges.width ? board : cells;
  const { y, height } = edges.height ? board : cells;
  return { x, y, width, height };
}

/** Shows an area, and no more. Refuses a cell size at which that is too large. */
export function viewOf(area: Rect, scale: Scale): View {
  const { offsetRows, largest } = scale;
  const screen = { camera: HOME, width: 0, height: 0, pixelRatio: 1, offsetRows };
  if (!scale.cellSize) return frameArea(screen, area, Math.min(scale.usual, usualSizeOf(area)));
  const cells = max(area.width + (offsetRows ? area.height / 2n : 0n), area.height);
  const pixels = cells * BigInt(scale.cellSize);
  if (pixels <= largest) return frameArea(screen, area, Number(pixels));
  const fitting = Number(BigInt(largest) / cells);
  throw new LifeError('picture-too-large', { pixels, limit: largest, fitting });
}

/** Shows an area, and makes room for the labels on and near it. */
export function viewWithLabels(
  area: Rect,
  edges: Edges,
  labels: readonly Label[],
  scale: Scale,
): View {
  const reach = isFiniteBoard(edges) ? LABEL_REACH : max(LABEL_REACH, max(area.width, area.height));
  const near = labels.filter((label) => contains(widened(area, reach), label));
  const anchored = near.reduce(
    (all, { x, y }) => union(all, { x, y, width: 1n, height: 1n }),
    area,
  );
  const view = viewOf(anchored, scale);
  let across = 0;
  let down = 0;
  for (const { x, y, fontSize, lines } of placeLabels(view, near)) {
    const letters = Math.max(0, ...lines.map((line) => line.length));
    const halfWidth = (fontSize * (letters * LETTER_WIDTH + 1)) / 2;
    const halfHeight = (fontSize * (lines.length * LINE_HEIGHT + 0.5)) / 2;
    across = Math.max(across, halfWidth - x, x + halfWidth - view.width);
    down = Math.max(down, halfHeight - y, y + halfHeight - view.height);
  }
  // Whole cells are added, on both sides, so that the grid stays as it is.
  const cell = Math.max(1, Math.round(cellSize(view)));
  const padded = (side: number, by: number): number =>
    side + 2 * cell * Math.min(Math.ceil(by / cell), Math.floor((scale.largest - side) / 2 / cell));
  return { ...view, width: padded(view.width, across), height: padded(view.height, down) };
}
