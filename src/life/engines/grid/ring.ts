import type { GridLayout } from './layout';

export type Place = readonly [x: number, y: number];

/** The cell of the board that a place in the ring copies. */
export type RingSource = (x: number, y: number) => Place;

/** What lies around a board. Dead edges and the plain torus have faster ways than a source. */
export type Ring = 'dead' | 'wrapped' | RingSource;

/** Ring cells in a line, which copy board cells in a line. */
export interface Run {
  readonly to: Place;
  readonly toStep: Place;
  readonly from: Place;
  readonly fromStep: Place;
  readonly length: number;
}

/** How many cells lie from a place onwards before the board or the segment ends. */
function room(layout: GridLayout, [x, y]: Place, [dx, dy]: Place): number {
  if (dy) return dy > 0 ? layout.height - y : y + 1;
  const within = x % layout.rowBytes;
  return dx > 0 ? Math.min(layout.width - x, layout.rowBytes - within) : within + 1;
}

/**
 * Cuts one side of the ring into runs. However edges are joined, the source moves along a row or
 * a column until it leaves the board, so two questions settle a run of any length.
 */
export function runsOfSide(
  layout: GridLayout,
  source: RingSource,
  start: Place,
  toStep: Place,
): Run[] {
  const runs: Run[] = [];
  const cells = toStep[0] ? layout.width : layout.height;
  const placeAt = (at: number): Place => [start[0] + at * toStep[0], start[1] + at * toStep[1]];
  for (let at = 0; at < cells;) {
    const to = placeAt(at);
    const from = source(...to);
    const next = source(...placeAt(at + 1));
    const fromStep: Place = [next[0] - from[0], next[1] - from[1]];
    const inLine = Math.abs(fromStep[0]) + Math.abs(fromStep[1]) === 1;
    const length = inLine ? Math.min(room(layout, to, toStep), room(layout, from, fromStep)) : 1;
    runs.push({ to, toStep, from, fromStep, length });
    at += length;
  }
  return runs;
}

export function runsOfCorners({ width, height }: GridLayout, source: RingSource): Run[] {
  const still: Place = [0, 0];
  return [-1, height].flatMap((y) =>
    [-1, width].map((x): Run => ({
      to: [x, y],
      toStep: still,
      from: source(x, y),
      fromStep: still,
      length: 1,
    })),
  );
}
