import { mod } from '../common/integers';
import { LIMITS } from '../common/limits';
import { errorData, LifeError, type ErrorData } from '../errors/life-error';
import type { Point, Rect } from '../patterns/geometry';

export type EdgeKind = 'dead' | 'torus' | 'klein' | 'cross' | 'sphere';

/** The shape of the board. Its top left cell is (−⌊width / 2⌋, −⌊height / 2⌋). */
export interface Edges {
  readonly kind: EdgeKind;
  /** 0 is infinite. Both sizes are 0 on the unbounded plane. */
  readonly width: number;
  readonly height: number;
  /** How far the top edge is slid along the bottom edge. */
  readonly shiftX: number;
  /** How far the left edge is slid along the right edge. */
  readonly shiftY: number;
  /** On a Klein bottle: the sides are reversed, and not the top and bottom. */
  readonly reversedSides: boolean;
}

export const UNBOUNDED: Edges = {
  kind: 'dead',
  width: 0,
  height: 0,
  shiftX: 0,
  shiftY: 0,
  reversedSides: false,
};

const LETTERS: Record<EdgeKind, string> = {
  dead: 'P',
  torus: 'T',
  klein: 'K',
  cross: 'C',
  sphere: 'S',
};

export const isUnbounded = (edges: Edges): boolean => edges.width === 0 && edges.height === 0;
export const isFiniteBoard = (edges: Edges): boolean => edges.width > 0 && edges.height > 0;

/** A strip has one infinite side. */
export type BoardKind = 'finite' | 'strip' | 'plane';

export const boardKindOf = (edges: Edges): BoardKind =>
  isFiniteBoard(edges) ? 'finite' : isUnbounded(edges) ? 'plane' : 'strip';

/** Checks a board's shape, and brings it to canonical form. */
export function makeEdges(shape: Partial<Edges>): Edges {
  const { kind, width, height, shiftX, shiftY, reversedSides } = { ...UNBOUNDED, ...shape };
  if (![width, height].every((size) => Math.floor(size) === size && size >= 0)) {
    throw new LifeError('board-size-invalid');
  }
  if (Math.max(width, 1) * Math.max(height, 1) > LIMITS.boardCells) {
    throw new LifeError('board-too-large', { width, height });
  }
  if ((width === 0 || height === 0) && kind !== 'dead' && kind !== 'torus') {
    throw new LifeError('infinite-side-not-allowed');
  }
  if (kind === 'sphere' && width !== height) throw new LifeError('sphere-not-square');
  if (shiftX !== 0 || shiftY !== 0) checkShift({ ...UNBOUNDED, ...shape });
  if (width === 0 && height === 0) return UNBOUNDED;

  const reduce = (shift: number, size: number): number => {
    const reduced = shift % size || 0;
    return kind === 'klein' ? Number(reduced !== 0 && size % 2 === 0) : reduced;
  };
  return {
    kind,
    width,
    height,
    shiftX: reduce(shiftX, width),
    shiftY: reduce(shiftY, height),
    reversedSides: kind === 'klein' && reversedSides,
  };
}

function checkShift({ kind, width, height, shiftX, shiftY, reversedSides }: Edges): void {
  if (![shiftX, shiftY].every(Number.isSafeInteger)) throw new LifeError('shift-not-integer');
  if (kind !== 'torus' && kind !== 'klein') throw new LifeError('shift-wrong-edges');
  if (shiftX && shiftY) throw new LifeError('shift-on-both-sides');
  if (width === 0 || height === 0) throw new LifeError('shift-on-infinite-side');
  if (kind === 'klein' && (reversedSides ? shiftX : shiftY))
    throw new LifeError('shift-klein-side');
}

/** Reads what follows the colon of a rule, such as `T100,50` or `K20*+1,10`. */
export function parseEdges(text: string): Edges {
  const parts = /^([ptkcs])(\d+)(\*?)([+-]\d+)?(?:,(\d+)(\*?)([+-]\d+)?)?$/i.exec(text.trim());
  const invalid = (cause: ErrorData): LifeError => new LifeError('edges-invalid', { text, cause });
  if (!parts) throw invalid({ code: 'edges-syntax' });
  const [, letter, width, starX, shiftX = '0', height = width, starY, shiftY = '0'] = parts;
  const kinds = Object.keys(LETTERS) as EdgeKind[];
  const kind = kinds.find((candidate) => LETTERS[candidate] === letter.toUpperCase());
  if ((starX || starY) && (kind !== 'klein' || (starX && starY))) {
    throw invalid({ code: 'edges-star' });
  }
  if (kind === 'sphere' && parts[5] !== undefined) throw invalid({ code: 'sphere-two-sizes' });
  try {
    return makeEdges({
      kind,
      width: Number(width),
      height: Number(height),
      shiftX: Number(shiftX),
      shiftY: Number(shiftY),
      reversedSides: !starX,
    });
  } catch (error) {
    throw error instanceof LifeError ? invalid(errorData(error)) : error;
  }
}

/** The canonical suffix of a rule, with its colon. The unbounded plane has none. */
export function formatEdges(edges: Edges): string {
  if (isUnbounded(edges)) return '';
  if (edges.kind === 'sphere') return `:S${edges.width}`;
  const side = (size: number, reversed: boolean, shift: number): string =>
    `${size}${edges.kind === 'klein' && reversed ? '*' : ''}${shift > 0 ? '+' : ''}${shift || ''}`;
  const across = side(edges.width, !edges.reversedSides, edges.shiftX);
  return `:${LETTERS[edges.kind]}${across},${side(edges.height, edges.reversedSides, edges.shiftY)}`;
}

const PLANE_WIDTH = 1n << BigInt(LIMITS.planeLevel);

/** The cells of the board. An infinite side spans the whole plane. */
export function boardRect(edges: Edges): Rect {
  const width = BigInt(edges.width) || PLANE_WIDTH;
  const height = BigInt(edges.height) || PLANE_WIDTH;
  return { x: -(width / 2n), y: -(height / 2n), width, height };
}

/**
 * The cell that a place in the ring around a finite board copies, or null if it stays dead.
 * Both count from the board's top left cell, so `i` runs from −1 to width and `j` from −1 to height.
 */
export function ringSource(edges: Edges, i: number, j: number): [number, number] | null {
  const { kind, width: w, height: h, shiftX, shiftY, reversedSides } = edges;
  const across = i < 0 ? -1 : i >= w ? 1 : 0;
  const down = j < 0 ? -1 : j >= h ? 1 : 0;
  const wrap = (x: number, y: number): [number, number] => [((x % w) + w) % w, ((y % h) + h) % h];
  if (!across && !down) return [i, j];
  if (kind === 'dead') return null;
  if (kind === 'torus') return wrap(i + down * shiftX, j + across * shiftY);
  if (kind === 'klein') {
    if (reversedSides) return wrap(i, across ? h - 1 - shiftY - j : j);
    return wrap(down ? w - 1 - shiftX - i : i, j);
  }
  if (across && down) return [i - across, j - down];
  if (kind === 'cross') return down ? wrap(w - 1 - i, j) : wrap(i, h - 1 - j);
  return down ? [j - down, i] : [j, i - across];
}

/** The board's cell that stands at a place on it or next to it, or null beyond a dead edge. */
export function resolveCell(edges: Edges, x: bigint, y: bigint): Point | null {
  if (isUnbounded(edges)) return { x, y };
  const board = boardRect(edges);
  const i = x - board.x;
  const j = y - board.y;
  if (isFiniteBoard(edges)) {
    const source = ringSource(edges, Number(i), Number(j));
    return source && { x: board.x + BigInt(source[0]), y: board.y + BigInt(source[1]) };
  }
  const wrapped = { x: board.x + mod(i, board.width), y: board.y + mod(j, board.height) };
  return edges.kind === 'torus' || (wrapped.x === x && wrapped.y === y) ? wrapped : null;
}
