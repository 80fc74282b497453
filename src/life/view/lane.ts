import { boardRect, type Edges } from '../rules/edges';
import type { ShipPath } from '../session/api';
import { plural } from './words';

/** On a torus the lane comes in again this many times. More would cover the board. */
const MAX_CROSSINGS = 2;

/** SVG paths, in cells from the middle of the ship. */
export interface Lane {
  readonly band: string;
  readonly middle: string;
  /** To clip the others with. */
  readonly board: string;
}

/** The lane ahead of a ship, for `reach` cells at most. It ends at any edge but that of a torus. */
export function laneOf({ dx, dy, from, sides }: ShipPath, edges: Edges, reach: number): Lane {
  const rect = boardRect(edges);
  const [left, right] = [0n, rect.width].map((cells) => Number(rect.x + cells - from.x) - 0.5);
  const [top, bottom] = [0n, rect.height].map((cells) => Number(rect.y + cells - from.y) - 0.5);
  const squared = dx * dx + dy * dy;
  // `sides` are those of the cells' middles, and their corners stand out further.
  const corner = (Math.abs(dx) + Math.abs(dy)) / 2;
  const least = sides[0] - corner;
  const most = sides[1] + corner;
  const centre = (least + most) / 2;
  const end = reach / Math.sqrt(squared);
  let band = '';
  let middle = '';
  let x = (centre * dy) / squared;
  let y = (-centre * dx) / squared;
  for (let crossings = 0; crossings <= MAX_CROSSINGS; crossings++) {
    const point = (periods: number, side: number): string =>
      `${x + periods * dx + ((side - centre) * dy) / squared} ${y + periods * dy - ((side - centre) * dx) / squared}`;
    const start = crossings > 0 ? -end : 0;
    band += `M${point(start, least)}L${point(end, least)} ${point(end, most)} ${point(start, most)}z`;
    // Back in its first lane, the line ends at the ship, or it would fill the gaps of its dashes.
    const isClosed = crossings > 0 && Math.abs(x * dy - y * dx - centre) < 1e-6;
    const last = isClosed ? -(x * dx + y * dy) / squared : end;
    middle += `M${point(0, centre)}L${point(last, centre)}`;

    const toSide = dx ? ((dx > 0 ? right : left) - x) / dx : Infinity;
    const toEnd = dy ? ((dy > 0 ? bottom : top) - y) / dy : Infinity;
    const periods = Math.min(toSide, toEnd);
    if (isClosed || edges.kind !== 'torus' || !(periods >= 0 && periods < end)) break;
    const across = toSide === periods ? Math.sign(dx) : 0;
    const down = toEnd === periods ? Math.sign(dy) : 0;
    x += periods * dx - across * edges.width + down * edges.shiftX;
    y += periods * dy - down * edges.height + across * edges.shiftY;
  }
  const [x0, y0, x1, y1] = [left, top, right, bottom].map((at) =>
    Math.max(-reach, Math.min(reach, at)),
  );
  return { band, middle, board: `M${x0} ${y0}H${x1}V${y1}H${x0}z` };
}

export function describeFlight({ dx, dy, period }: ShipPath): string {
  const moves = [
    dx && `${Math.abs(dx)} ${dx > 0 ? 'right' : 'left'}`,
    dy && `${Math.abs(dy)} ${dy > 0 ? 'down' : 'up'}`,
  ];
  return `A spaceship that moves ${moves.filter(Boolean).join(' and ')} in ${plural(period, 'generation')}.`;
}
