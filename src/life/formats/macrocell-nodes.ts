import { LIMITS } from '../common/limits';
import type { Task } from '../common/task';
import { WorkBudget } from '../common/work-budget';
import { LifeError } from '../errors/life-error';
import type { Square } from '../patterns/pattern';
import { emptyTile, paintWord, planesFor, TILE_LEVEL, type Tile } from '../patterns/tile';
import { TreeStore } from '../patterns/tree-store';

const BRANCH_LINE = /^(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)$/;

/** A node is five numbers: its level, then four children, four states, or eight rows in two. */
const FIELDS = 5;
/** In place of the level, for an 8 × 8 leaf. */
const BITMAP = -1;
const BITMAP_LEVEL = 3;
const PAGE_BITS = 12;
const NODES_PER_PAGE = 1 << PAGE_BITS;
const WORK_PER_TILE = 1024;

/** The numbered nodes of a macrocell file, and the tree that they make. */
export class MacrocellNodes {
  count = 0;
  /** In pages, so that growing never copies. */
  private readonly pages: Int32Array[] = [];
  private readonly store = new TreeStore();
  private highestState = 1;

  constructor(private readonly stateFor: (written: number) => number) {}

  add(line: string): void {
    const fields = /^[.*$]/.test(line) ? parseBitmap(line) : this.parseBranch(line);
    const node = ++this.count;
    const page = node >> PAGE_BITS;
    if (page === this.pages.length) {
      this.store.charge(4 * FIELDS * NODES_PER_PAGE);
      this.pages.push(new Int32Array(FIELDS * NODES_PER_PAGE));
    }
    this.pages[page].set(fields, (node % NODES_PER_PAGE) * FIELDS);
  }

  levelOf(node: number): number {
    const level = this.field(node, 0);
    return level === BITMAP ? BITMAP_LEVEL : level;
  }

  /** The tree of a node, and how many before it have no part in it. */
  *build(last: number): Task<{ root: Square | null; unused: number }> {
    const budget = new WorkBudget();
    const isUsed = new Uint8Array(last + 1).fill(1, last);
    let unused = 0;
    for (let node = last; node > 0; node--) {
      if (!isUsed[node]) unused++;
      else if (this.field(node, 0) > 1) {
        for (let at = 1; at <= 4; at++) isUsed[this.field(node, at)] = 1;
      }
      if (budget.spend(4)) yield;
    }

    const squares = new Map<number, Square | null>();
    const tile = emptyTile(planesFor(this.highestState));
    for (let node = 1; node <= last; node++) {
      const level = isUsed[node] ? this.levelOf(node) : 0;
      if (level > TILE_LEVEL) {
        const quarters = [1, 2, 3, 4].map((at) => squares.get(this.field(node, at)) ?? null);
        squares.set(node, this.store.branch(quarters));
      } else if (level === TILE_LEVEL || node === last) {
        this.paint(node, tile.fill(0), 0, 0);
        squares.set(node, this.store.leaf(tile, true));
      }
      if (budget.spend(level === TILE_LEVEL ? WORK_PER_TILE : 16)) yield node / last;
    }
    return { root: squares.get(last) ?? null, unused };
  }

  private field(node: number, at: number): number {
    return this.pages[node >> PAGE_BITS][(node % NODES_PER_PAGE) * FIELDS + at];
  }

  private paint(node: number, tile: Tile, x: number, y: number): void {
    const level = this.field(node, 0);
    if (level === BITMAP) {
      for (let half = 0; half < 2; half++) {
        let word = 2 * (y + 4 * half) + (x >> 5);
        for (let rows = this.field(node, 1 + half); rows !== 0; rows >>>= 8, word += 2) {
          tile[word] |= (rows & 255) << (x & 31);
        }
      }
      return;
    }
    const half = 1 << (level - 1);
    for (let at = 0; at < 4; at++) {
      const part = this.field(node, 1 + at);
      if (part === 0) continue;
      const left = x + (at & 1) * half;
      const top = y + (at >> 1) * half;
      if (level > 1) this.paint(part, tile, left, top);
      else paintWord(tile, 2 * top + (left >> 5), 1 << (left & 31), part);
    }
  }

  private parseBranch(line: string): number[] {
    const match = BRANCH_LINE.exec(line);
    if (!match) throw new LifeError('macrocell-node-invalid', { text: line });
    // This runs before it is compiled, where spreads and iterators cost more than the parsing.
    const fields = [+match[1], +match[2], +match[3], +match[4], +match[5]];
    const level = fields[0];
    if (level === 0) throw new LifeError('macrocell-level-zero');
    if (level > LIMITS.planeLevel) throw new LifeError('macrocell-too-deep', { level });
    if (level > 1) {
      for (let at = 1; at <= 4; at++) this.checkChild(fields[at], level);
      return fields;
    }
    for (let at = 1; at <= 4; at++) {
      fields[at] = this.stateFor(fields[at]);
      this.highestState = Math.max(this.highestState, fields[at]);
    }
    return fields;
  }

  private checkChild(child: number, level: number): void {
    if (child === 0) return;
    const node = this.count + 1;
    if (child >= node) throw new LifeError('macrocell-child-undefined', { node, child });
    const childLevel = this.levelOf(child);
    if (childLevel !== level - 1) {
      throw new LifeError('macrocell-child-level', { node, level, child, childLevel });
    }
  }
}

function parseBitmap(line: string): number[] {
  const fields = [BITMAP, 0, 0];
  for (let at = 0, x = 0, y = 0; at < line.length; at++, x++) {
    const mark = line[at];
    if (mark === '$') {
      x = -1;
      y++;
    } else if (x > 7 || y > 7 || (mark !== '*' && mark !== '.')) {
      throw new LifeError('macrocell-leaf-invalid', { text: line });
    } else if (mark === '*') {
      fields[1 + (y >> 2)] |= 1 << (8 * (y & 3) + x);
    }
  }
  return fields;
}
