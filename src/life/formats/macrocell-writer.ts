import { bitLength, max, powerOfTwo } from '../common/integers';
import type { Task } from '../common/task';
import { WorkBudget } from '../common/work-budget';
import type { Rect } from '../patterns/geometry';
import { boundsOf, fold, isLeaf, type Square } from '../patterns/pattern';
import { bitRange, occupied, stateInTile, TILE_LEVEL, type Tile } from '../patterns/tile';
import type { Universe } from '../patterns/universe';
import { ruleFileOf, type Rule } from '../rules/rule';
import { formatRulestring } from '../rules/rulestring';
import { commentLines, HASH_MARKERS } from './comments';
import type { PatternWriter } from './format';
import { RULE_COMMENT } from './rule-sources';
import type { Output } from './writing/output';
import { foldCut, type TreeFolder } from './writing/recut';

const WORK_PER_TILE = 4096;
const LINE_BYTES = 20;
/** Beyond this, a node may be written twice, which is valid and keeps the memory bounded. */
const MAX_LINES_REMEMBERED = 1 << 20;

/** A leaf's row for each byte of cells. */
const ROWS = Array.from({ length: 256 }, (_, cells) => {
  let row = '';
  for (let rest = cells; rest !== 0; rest >>= 1) row += rest & 1 ? '*' : '.';
  return `${row}$`;
});

/** Golly takes leaves of bits only under the rules that its two-state HashLife runs. */
const listsStates = (rule: Rule): boolean => rule.kind !== 'life-like' || rule.isGenerations;

export const macrocellWriter: PatternWriter = {
  title: 'Macrocell',
  lacks: [],
  keepsTree: true,
  estimateBytes,
  *write(universe, info, output) {
    const { pattern, generation, rule } = universe;
    output.lines(['[M2] (Life Workbench)', `#R ${formatRulestring(universe)}`]);
    if (generation) output.lines([`#G ${generation}`]);
    output.lines(commentLines(info, HASH_MARKERS));
    const ruleLines = ruleFileOf(rule)?.trimEnd().split('\n') ?? [];
    output.lines(ruleLines.map((line) => RULE_COMMENT + line));
    const box = boundsOf(pattern);
    if (!box) return;
    // The format has no position: its root is centred, so the tree is cut again around the origin.
    const level = rootLevel(box);
    const half = powerOfTwo(level - 1);
    const nodes = new NodeWriter(output, listsStates(rule));
    yield* foldCut(pattern, { x: -half, y: 1n - half }, level, nodes);
  },
};

function estimateBytes({ pattern, rule }: Universe): number {
  if (!pattern.root) return 0;
  const mostPerTile = listsStates(rule) ? 9000 : 4800;
  let bytes = 0;
  fold(
    pattern.root,
    ({ population }) => (bytes += Math.min(mostPerTile, 3 * LINE_BYTES * Number(population))),
    ({ quarters }, visit) => {
      for (const quarter of quarters) if (quarter) visit(quarter);
      return (bytes += LINE_BYTES);
    },
  );
  return bytes;
}

function rootLevel({ x, y, width, height }: Rect): number {
  const reach = [-x - 1n, x + width - 1n, -y, y + height - 2n].reduce(max, 0n);
  return Math.max(TILE_LEVEL, bitLength(reach) + 1);
}

/** Writes each distinct node once, children first. */
class NodeWriter implements TreeFolder<number> {
  private readonly bySquare = new WeakMap<Square, number>();
  private readonly byLine = new Map<string, number>();
  private readonly budget = new WorkBudget();
  private count = 0;

  constructor(
    private readonly output: Output,
    private readonly hasStates: boolean,
  ) {}

  *ofSquare(square: Square | null): Task<number> {
    if (!square) return 0;
    let node = this.bySquare.get(square);
    if (node !== undefined) return node;
    if (isLeaf(square)) {
      node = this.writePart(square.tile, 0, 0, TILE_LEVEL);
    } else {
      const children: number[] = [];
      for (const quarter of square.quarters) children.push(yield* this.ofSquare(quarter));
      node = this.ofQuarters(square.level, children);
    }
    this.bySquare.set(square, node);
    if (this.budget.spend(isLeaf(square) ? WORK_PER_TILE : 64)) yield;
    return node;
  }

  private writePart(tile: Tile, x: number, y: number, level: number): number {
    if (level === 0) return stateInTile(tile, x, y);
    if (level > 3 && isEmpty(tile, x, y, 1 << level)) return 0;
    if (level === 3) {
      let line = '';
      let length = 0;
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
    return this.ofQuarters(level, children);
  }

  ofQuarters(level: number, children: readonly number[]): number {
    return children.some(Boolean) ? this.writeLine(`${level} ${children.join(' ')}`) : 0;
  }

  private writeLine(line: string): number {
    const known = this.byLine.get(line);
    if (known !== undefined) return known;
    this.output.ascii(`${line}\n`);
    if (this.byLine.size === MAX_LINES_REMEMBERED) this.byLine.clear();
    this.byLine.set(line, ++this.count);
    return this.count;
  }
}

function isEmpty(tile: Tile, x: number, y: number, side: number): boolean {
  const west = bitRange(x, x + side);
  const east = bitRange(x - 32, x + side - 32);
  for (let row = y; row < y + side; row++) {
    if ((occupied(tile, 2 * row) & west) | (occupied(tile, 2 * row + 1) & east)) return false;
  }
  return true;
}
