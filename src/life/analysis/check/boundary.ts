import type { CheckEdges } from './verdict';

/** Where a program looks for the neighbour at (x, y): an index into the cells, or −1 for nowhere. */
export type Locate = (x: number, y: number, width: number, height: number) => number;

/** The same along one axis. `other` is the size of the other axis. */
export type Axis = (at: number, size: number, other: number) => number;

export interface Boundary {
  readonly locate: Locate;
  /** The cells that the loops reach, if not all. */
  readonly visits?: (x: number, y: number, width: number, height: number) => boolean;
  /** The others come out dead, as on a fresh scratch pad, and do not keep their state. */
  readonly cleared?: boolean;
}

/** What a program finds when it looks past one side of the board. */
export type Beyond = CheckEdges | 'edge-cell';

export const axis =
  (before: Beyond, after = before): Axis =>
  (at, size) => {
    if (at >= 0 && at < size) return at;
    const beyond = at < 0 ? before : after;
    if (beyond === 'dead') return -1;
    if (beyond === 'wrap') return (at + size) % size;
    return at < 0 ? 0 : size - 1;
  };

export const byAxes = (across: Axis, down = across): Boundary => ({
  locate(x, y, width, height) {
    const column = across(x, width, height);
    const row = down(y, height, width);
    return column < 0 || row < 0 ? -1 : row * width + column;
  },
});

export const allSides = (beyond: Beyond): Boundary => byAxes(axis(beyond));
