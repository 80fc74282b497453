import { OutOfMemory } from '../../errors/life-error';
import { DATA_START, KernelMemory } from '../../kernel/kernel-memory';
import type { NearRule } from '../../kernel/rule-logic';
import type { RuleProgram } from '../../kernel/rule-program';
import { upTo } from '../../kernel/tile-tools';
import { transposeBox } from '../../kernel/transpose';
import type { Extent } from '../../patterns/geometry';
import { planesFor, TILE_SIDE } from '../../patterns/tile';
import { BLOCK } from '../../rules/rule';
import type { RuleAndEdges } from '../../rules/rulestring';
import type { ThreadPool } from '../../threads/thread-pool';
import { Axis } from './axis';
import {
  ABSENT,
  ABSENT_LINKS,
  BEYOND_EDGE,
  bufferOffset,
  COUNTS,
  FIRST_SLOT,
  LINKS,
  recordBytes,
  SETS,
  WANTED_LINKS,
  WEST_WIDTH,
  WIDTH,
  type Directions,
} from './record';
import { tileProgram, type TileKernel } from './tile-kernel';

/** An estimate of a tile's share of the maps and lists outside the kernel's memory. */
const INDEX_BYTES = 96;
/** The sets of slots lie after the records. The kernel reads a vector past the end of each. */
const SPARE_SET_BYTES = 32;

const ACROSS = BLOCK.map(({ dx }) => dx);
const DOWN = BLOCK.map(({ dy }) => dy);

/** The tiles that exist, each in a numbered slot, and linked to their neighbours. */
export class TileStore {
  readonly program: RuleProgram;
  readonly memory: KernelMemory<TileKernel>;
  readonly planes: number;
  private readonly recordBytes: number;
  /** The most tiles that the memory limit allows. */
  readonly mostTiles: number;
  readonly across: Axis;
  readonly down: Axis;
  /** A finite side always runs along a record's rows, so a board of finite height is on its side. */
  readonly transposed: boolean;
  /** Which buffer of every tile holds the last whole generation. */
  parity = 0;
  /** The slots that there is memory for. */
  private capacity = 0;
  /** Each slot's place, or NaN if it holds no tile. */
  private columns = [NaN, NaN];
  private rows = [NaN, NaN];
  private free: number[] = [];
  private readonly slotsByRow = new Map<number, Map<number, number>>();

  constructor(
    { rule, edges }: RuleAndEdges<NearRule>,
    private readonly maxBytes: number,
    pool?: ThreadPool,
  ) {
    this.planes = planesFor(rule.states - 1);
    this.recordBytes = recordBytes(this.planes);
    const slotBytes = this.recordBytes + SETS + INDEX_BYTES;
    this.mostTiles = Math.floor((maxBytes - SETS * SPARE_SET_BYTES) / slotBytes) - FIRST_SLOT;
    this.across = new Axis(edges.width, edges.kind === 'torus');
    this.down = new Axis(edges.height, edges.kind === 'torus');
    this.transposed = this.down.finite;
    const narrow = (edges.width || edges.height) % TILE_SIDE !== 0;
    this.program = tileProgram(rule, narrow, this.transposed);
    this.memory = new KernelMemory(this.program, maxBytes, pool);
    this.resize(0);
  }

  memoryBytes(): number {
    return this.memory.size + this.capacity * INDEX_BYTES;
  }

  checkRoom(tiles: number): void {
    if (tiles > this.mostTiles) throw new OutOfMemory(this.maxBytes);
  }

  /** Makes sure of memory for this many tiles in all. */
  reserve(tiles: number): void {
    if (tiles + FIRST_SLOT <= this.capacity) return;
    const sets = upTo(SETS).map((set) => this.flags(set).slice());
    this.resize(tiles);
    sets.forEach((flags, set) => this.memory.bytes.set(flags, this.setAddress(set)));
  }

  private resize(tiles: number): void {
    this.checkRoom(tiles);
    const roomy = Math.min(this.mostTiles, Math.ceil(1.25 * tiles) + 4);
    const capacity = roomy + FIRST_SLOT;
    this.memory.grow(capacity * this.recordBytes + SETS * (capacity + SPARE_SET_BYTES));
    this.capacity = capacity;
    this.clearSets();
  }

  /** The sets move when the store grows. */
  setAddress(set: number): number {
    return this.recordOf(this.capacity) + set * (this.capacity + SPARE_SET_BYTES);
  }

  /** Takes the slots of a set out of it, one by one. */
  drain(set: number, first: number, end: number, visit: (slot: number) => void): void {
    const { bytes, kernel } = this.memory;
    const start = this.setAddress(set);
    for (let slot = first; (slot = kernel.findInSet(start, slot, end)) < end;) {
      bytes[start + slot] = 0;
      visit(slot);
    }
  }

  private flags(set: number): Uint8Array {
    const start = this.setAddress(set);
    return this.memory.bytes.subarray(start, start + this.slots);
  }

  private clearSets(): void {
    this.memory.bytes.fill(0, this.setAddress(0), this.setAddress(SETS));
  }

  /** One more than the highest slot that has been used. */
  get slots(): number {
    return this.columns.length;
  }

  /** Whether one more tile would pass the memory limit. */
  get isFull(): boolean {
    return this.free.length === 0 && this.slots - FIRST_SLOT >= this.mostTiles;
  }

  get hasTiles(): boolean {
    return this.slotsByRow.size > 0;
  }

  clear(): void {
    this.columns = [NaN, NaN];
    this.rows = [NaN, NaN];
    this.free = [];
    this.slotsByRow.clear();
    this.clearSets();
  }

  recordOf(slot: number): number {
    return DATA_START + slot * this.recordBytes;
  }

  /** The address of a tile's last whole generation. */
  cellsOf(slot: number): number {
    return this.recordOf(slot) + bufferOffset(this.planes, this.parity);
  }

  find(column: number, row: number): number {
    return this.slotsByRow.get(row)?.get(column) ?? ABSENT;
  }

  /** Adds an empty tile where there is none. */
  create(column: number, row: number): number {
    if (this.free.length === 0) this.reserve(this.slots - FIRST_SLOT + 1);
    const slot = this.free.pop() ?? this.slots;
    this.columns[slot] = column;
    this.rows[slot] = row;
    const slots = this.slotsByRow.get(row) ?? new Map<number, number>();
    this.slotsByRow.set(row, slots.set(column, slot));

    const record = this.recordOf(slot);
    const { bytes } = this.memory;
    bytes.fill(0, record, record + this.recordBytes);
    const axis = this.transposed ? this.down : this.across;
    const place = this.transposed ? row : column;
    bytes[record + WIDTH] = axis.sizeAt(place);
    bytes[record + WEST_WIDTH] = axis.sizeAt(axis.neighbour(place, -1));
    for (let direction = 0; direction < 9; direction++) {
      const x = this.columnBeside(slot, direction);
      const y = this.rowBeside(slot, direction);
      const neighbour = x === null || y === null ? BEYOND_EDGE : this.find(x, y);
      this.link(slot, direction, neighbour);
      if (neighbour >= FIRST_SLOT) this.link(neighbour, 8 - direction, slot);
    }
    return slot;
  }

  /** Adds the tile that a link to `ABSENT` stands for. */
  createBeside(slot: number, direction: number): number {
    const column = this.columnBeside(slot, direction);
    const row = this.rowBeside(slot, direction);
    return this.create(column as number, row as number);
  }

  /** Removes a tile if both of its buffers are empty. */
  removeIfEmpty(slot: number): void {
    if (this.populationOf(slot, 0) || this.populationOf(slot, 1)) return;
    for (let direction = 0; direction < 9; direction++) {
      const neighbour = this.neighbour(slot, direction);
      if (neighbour >= FIRST_SLOT) this.link(neighbour, 8 - direction, ABSENT);
    }
    const slots = this.slotsByRow.get(this.rows[slot]);
    slots?.delete(this.columns[slot]);
    if (slots?.size === 0) this.slotsByRow.delete(this.rows[slot]);
    this.columns[slot] = this.rows[slot] = NaN;
    this.free.push(slot);
  }

  neighbour(slot: number, direction: number): number {
    return this.memory.words[(this.recordOf(slot) + LINKS) / 4 + direction];
  }

  private link(slot: number, direction: number, neighbour: number): void {
    const { words } = this.memory;
    const record = this.recordOf(slot) / 4;
    words[record + LINKS / 4 + direction] = neighbour;
    if (neighbour === ABSENT) words[record + ABSENT_LINKS / 4] |= 1 << direction;
    else words[record + ABSENT_LINKS / 4] &= ~(1 << direction);
  }

  private columnBeside(slot: number, direction: number): number | null {
    return this.across.neighbour(this.columns[slot], (this.transposed ? DOWN : ACROSS)[direction]);
  }

  private rowBeside(slot: number, direction: number): number | null {
    return this.down.neighbour(this.rows[slot], (this.transposed ? ACROSS : DOWN)[direction]);
  }

  directionsAbsent(slot: number): Directions {
    return this.memory.words[(this.recordOf(slot) + ABSENT_LINKS) / 4];
  }

  directionsWanted(slot: number): Directions {
    return this.memory.words[(this.recordOf(slot) + WANTED_LINKS) / 4];
  }

  /** The tiles that can see some cell of a box within a tile. */
  directionsTouching(slot: number, box: Extent): Directions {
    const { left, top, right, bottom } = this.transposed ? transposeBox(box) : box;
    const width = this.memory.bytes[this.recordOf(slot) + WIDTH];
    const row = (left === 0 ? 0b011 : 0b010) | (right === width - 1 ? 0b100 : 0);
    return (top === 0 ? row : 0) | (row << 3) | (bottom === TILE_SIDE - 1 ? row << 6 : 0);
  }

  /** Call this after an edit. The kernel does the same after a step. */
  forgetPopulation(slot: number): void {
    this.memory.words[(this.recordOf(slot) + COUNTS) / 4 + this.parity] = 0;
  }

  private populationOf(slot: number, parity: number): number {
    const { words, kernel } = this.memory;
    const record = this.recordOf(slot);
    const at = (record + COUNTS) / 4 + parity;
    return (words[at] ||= kernel.count(record + bufferOffset(this.planes, parity)) + 1) - 1;
  }

  population(): number {
    let population = 0;
    for (let slot = FIRST_SLOT; slot < this.slots; slot++) {
      if (!Number.isNaN(this.columns[slot])) population += this.populationOf(slot, this.parity);
    }
    return population;
  }

  forEachSlot(
    { left, top, right, bottom }: Extent,
    visit: (column: number, row: number, slot: number) => void,
    first = FIRST_SLOT,
    end = this.slots,
  ): void {
    for (let slot = first; slot < end; slot++) {
      const column = this.columns[slot];
      const row = this.rows[slot];
      if (column >= left && column <= right && row >= top && row <= bottom) {
        visit(column, row, slot);
      }
    }
  }
}
