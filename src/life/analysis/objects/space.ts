import type { Extent } from '../../patterns/geometry';
import { formatEdges, isFiniteBoard, ringSource, UNBOUNDED, type Edges } from '../../rules/edges';
import { BLOCK, storedTables, type LifeLikeRule } from '../../rules/rule';
import { inserted, mapped, shifted, sorted, type Cells } from './cells';
import { gcd, modulo } from './numbers';

export type Place = readonly [x: number, y: number];

/**
 * The rule and edges, in plain numbers. Along a finite side, places count from the board's top left cell.
 * Times count from a generation of the given parity, and may be negative.
 */
export class Space {
  /** Opposite edges are joined without a twist, so moving a pattern does not change its fate. */
  readonly wraps: boolean;
  readonly joined: boolean;
  /** Under some B0 rules even and odd generations differ, so only even periods count. */
  readonly alternates: boolean;
  /** The same for spaces of one rule in which the same cells have the same future. */
  readonly key: string;

  constructor(
    readonly rule: LifeLikeRule,
    readonly edges: Edges,
    readonly parity: number,
    private readonly tables = storedTables(rule),
  ) {
    this.wraps = edges.kind === 'torus';
    this.joined = edges.kind !== 'dead';
    this.alternates = tables[0] !== tables[1];
    this.key = `${formatEdges(edges)}${this.alternates ? ` ${parity}` : ''}`;
  }

  /** The unbounded plane under the same rule, with `time` as its time 0. */
  planeAt(time: number): Space {
    return new Space(this.rule, UNBOUNDED, modulo(this.parity + time, 2), this.tables);
  }

  tableAt(time: number): Uint8Array {
    return this.tables[modulo(this.parity + time, 2)];
  }

  holds(x: number, y: number): boolean {
    const { width, height } = this.edges;
    return (!width || (x >= 0 && x < width)) && (!height || (y >= 0 && y < height));
  }

  /** How many cells lie between a place and the nearest edge. */
  margin(x: number, y: number): number {
    const { width, height } = this.edges;
    return Math.min(
      width ? Math.min(x, width - 1 - x) : Infinity,
      height ? Math.min(y, height - 1 - y) : Infinity,
    );
  }

  marginOf({ left, top, right, bottom }: Extent): number {
    return Math.min(this.margin(left, top), this.margin(right, bottom));
  }

  /** The cell that stands at a place on the board or next to it, or null beyond a dead edge. */
  resolve(x: number, y: number): Place | null {
    if (isFiniteBoard(this.edges)) return ringSource(this.edges, x, y);
    return this.wraps || this.holds(x, y) ? this.wrap(x, y) : null;
  }

  /** The nine cells of a cell's block, across joined edges too. */
  around([x, y]: Place): Place[] {
    return BLOCK.map(({ dx, dy }) => this.resolve(x + dx, y + dy)).filter((cell) => cell !== null);
  }

  /** On a torus, the cell at a place any distance away. */
  wrap(x: number, y: number): Place {
    return this.reduce(x, y, Math.floor);
  }

  /** On a torus, the shortest way to make a move. */
  shortest(dx: number, dy: number): Place {
    return this.reduce(dx, dy, Math.round);
  }

  private reduce(x: number, y: number, round: (laps: number) => number): Place {
    if (!this.wraps) return [x, y];
    const { width, height, shiftX, shiftY } = this.edges;
    const laps = (value: number, size: number): number => (size ? round(value / size) : 0);
    const slidX = x + laps(y, height) * shiftX;
    const slidY = y + laps(x, width) * shiftY;
    return [slidX - laps(slidX, width) * width, slidY - laps(slidY, height) * height];
  }

  /** How often a move must be made to come back to the start. */
  movesPerLap(dx: number, dy: number): number {
    const { width, height, shiftY } = this.edges;
    const moves = (move: number, size: number): number =>
      move === 0 ? 1 : this.wraps && size ? size / gcd(move, size) : Infinity;
    const first = shiftY ? moves(dx, width) : moves(dy, height);
    if (first === Infinity) return first;
    const [x, y] = this.wrap(dx * first, dy * first);
    return first * (shiftY ? moves(y, height) : moves(x, width));
  }

  canSlide(dx: number, dy: number): boolean {
    return this.wraps || ((!dx || !this.edges.width) && (!dy || !this.edges.height));
  }

  slide(cells: Cells, dx: number, dy: number): Cells {
    if (!dx && !dy) return cells;
    return this.wraps ? mapped(cells, (x, y) => this.wrap(x + dx, y + dy)) : shifted(cells, dx, dy);
  }

  /** The cells, and their copies in the ring around the board. */
  withRing(cells: Cells): Cells {
    if (!this.joined) return cells;
    const copies: number[] = [];
    for (let at = 0; at < cells.length; at += 3) {
      if (this.margin(cells[at], cells[at + 1]) > 0) continue;
      for (const [x, y] of this.copiesOf(cells[at], cells[at + 1]))
        copies.push(x, y, cells[at + 2]);
    }
    return copies.length ? inserted(cells, sorted(Int32Array.from(copies))) : cells;
  }

  private readonly knownCopies = new Map<string, Place[]>();

  /** A copy of a cell stands next to one of that cell's neighbours. */
  private copiesOf(x: number, y: number): Place[] {
    const known = this.knownCopies.get(`${x},${y}`);
    if (known) return known;
    const copies: Place[] = [];
    for (const neighbour of this.around([x, y])) {
      for (const { dx, dy } of BLOCK) {
        const i = neighbour[0] + dx;
        const j = neighbour[1] + dy;
        if (this.holds(i, j) || copies.some((copy) => copy[0] === i && copy[1] === j)) continue;
        const source = this.resolve(i, j);
        if (source?.[0] === x && source[1] === y) copies.push([i, j]);
      }
    }
    this.knownCopies.set(`${x},${y}`, copies);
    return copies;
  }
}
