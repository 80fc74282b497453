import { bitLength, max, powerOfTwo } from '../common/integers';
import type { Task } from '../common/task';
import { cutSquare } from '../patterns/align';
import type { Rect } from '../patterns/geometry';
import { boundsOf, isLeaf, type Square } from '../patterns/pattern';
import { occupied, stateInTile, TILE_LEVEL, type Tile } from '../patterns/tile';
import { formatLaws } from '../rules/laws';
import type { Rule } from '../rules/rule';
import { commentLines, HASH_MARKERS } from './comments';
import type { PatternWriter } from './format';
import { Pace } from './progress';
import type { Output } from './writing/output';

const WORK_PER_TILE = 4096;

/** A leaf's row for each byte of cells. */
const ROWS = Array.from({ length: 256 }, (_, cells) => {
  let row = '';
  for (let rest = cells; rest !== 0; rest >>= 1) row += rest & 1 ? '*' : '.';
  return `${row}$`;
});

export const macrocellWriter: PatternWriter = {
  title: 'Macrocell',
  lacks: [],
  *write(universe, info, output) {
    const { pattern, generation, rule } = universe;
    output.lines(['[M2] (Life Workbench)', `#R ${formatLaws(universe)}`]);
    if (generation) output.lines([`#G ${generation}`]);
    output.lines(commentLines(info, HASH_MARKERS));
    const box = boundsOf(pattern);
    if (!box) return;
    // The format has no position: the root is centred, so the tree is cut again around the origin.
    const level = rootLevel(box);
    const half = powerOfTwo(level - 1);
    const root = cutSquare(pattern, { x: -half, y: 1n - half }, level);
    yield* new NodeWriter(output, isGenerations(rule)).write(root);
  },
};

function rootLevel({ x, y, width, height }: Rect): number {
  const reach = [-x - 1n, x + width - 1n, -y, y + height - 2n].reduce(max, 0n);
  return Math.max(TILE_LEVEL, bitLength(reach) + 1);
}

/** Golly wants 2 × 2 leaves for any rule that is spelled with a number of states, even 2. */
function isGenerations({ name }: Rule): boolean {
  return name.startsWith('MAP') ? ![9, 25, 89].includes(name.length) : !name.startsWith('B');
}

/** Writes each distinct node once, children first. */
class NodeWriter {
  private readonly bySquare = new Map<Square, number>();
  private readonly byLine = new Map<string, number>();
  private readonly pace = new Pace();
  private count = 0;

  constructor(
    private readonly output: Output,
    private readonly hasStates: boolean,
  ) {}

  *write(square: Square | null): Task<number> {
    if (!square) return 0;
    let node = this.bySquare.get(square);
    if (node !== undefined) return node;
    if (isLeaf(square)) {
      node = this.writePart(square.tile, 0, 0, TILE_LEVEL);
    } else {
      const children: number[] = [];
      for (const quarter of square.quarters) children.push(yield* this.write(quarter));
      node = this.writeBranch(square.level, children);
    }
    this.bySquare.set(square, node);
    if (this.pace.isDue(isLeaf(square) ? WORK_PER_TILE : 64)) yield;
    return node;
  }

  private writePart(tile: Tile, x: number, y: number, level: number): number {
    if (level === 0) return stateInTile(tile, x, y);
    if (level === 3) {
      let [line, length] = ['', 0];
      for (let row = y; row < y + 8; row++) {
        const cells = (occupied(tile, 2 * row + (x >> 5)) >>> (x & 31)) & 255;
        line += ROWS[cells];
        if (cells !== 0) length = line.length;
      }
      if (length === 0) return 0;
      if (!this.hasStates) return this.writeLine(line.slice(0, length));
    }
    const half = 1 << (level - 1);
    const children = [0, 1, 2, 3].map((at) =>
      this.writePart(tile, x + (at & 1) * half, y + (at >> 1) * half, level - 1),
    );
    return this.writeBranch(level, children);
  }

  private writeBranch(level: number, children: readonly number[]): number {
    return children.some(Boolean) ? this.writeLine(`${level} ${children.join(' ')}`) : 0;
  }

  private writeLine(line: string): number {
    const known = this.byLine.get(line);
    if (known !== undefined) return known;
    this.output.ascii(`${line}\n`);
    this.byLine.set(line, ++this.count);
    return this.count;
  }
}
