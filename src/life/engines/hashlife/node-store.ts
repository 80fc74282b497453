import { OutOfMemory } from '../../errors/life-error';
import type { Task } from '../../common/task';
import { instantiate, PAGE_BYTES, type Program } from '../../kernel/assembler';
import type { NearRule } from '../../kernel/rule-logic';
import type { RuleProgram } from '../../kernel/rule-program';
import { planesFor, TILE_LEVEL } from '../../patterns/tile';
import {
  BRANCH,
  BUCKET_BYTES,
  KIND,
  nodeShiftFor,
  REGISTER,
  SCRATCH_LEAF,
  SMALLEST_FRAME,
  STACK,
  UNKNOWN,
} from './layout';
import { hashLifeProgram, leafShapeOf, type Machine } from './machine';

/** Addresses stay positive as 32-bit integers. */
const MAX_BYTES = 2 ** 31 - PAGE_BYTES;
/** Each growth rebuilds the table, so memory grows in large steps where the limit allows. */
const TABLE_BITS = { first: 12, stride: 2 };
/** The table is never fuller than this, which keeps probes short. */
const MAX_LOAD = 0.75;
/** Frames for a pattern as wide as the plane, and for a jump whose length has 10,000 digits. */
const FRAMES = { fewest: 1040, most: 34_000 };

const NODES_PER_SLICE = 1024;
const BYTES_PER_SLICE = 2 ** 18;

/** How a memory of some size is divided. */
interface Plan {
  readonly capacity: number;
  readonly table: number;
  readonly tableBits: number;
  readonly kinds: number;
  readonly bytes: number;
}

/** Owns HashLife's memory. It grows on demand, and collects garbage once it may grow no more. */
export class NodeStore {
  machine: Machine;
  readonly planes: number;
  /** A tile's leaves, and the branches above them. */
  readonly nodesPerTile: number;
  /** How many frames the stack holds. */
  readonly depth: number;
  /** Views go stale when memory grows, so keep neither across a yield. */
  words: Int32Array;
  private bytes: Uint8Array;
  /** Called when a collection starts: from then on, only the addresses of reachable nodes hold. */
  onCollect?: () => void;

  private readonly memory: WebAssembly.Memory;
  private readonly program: RuleProgram;
  private loaded: Program;
  private readonly nodeShift: number;
  private readonly firstNode: number;
  private plan: Plan;
  /** Growth or collection in flight. It outlives the task that began it, which may be dropped. */
  private chore?: Task<void>;

  constructor(
    rule: NearRule,
    /** May be raised at any time. */
    public maxBytes: number,
  ) {
    this.planes = planesFor(rule.states - 1);
    this.nodeShift = nodeShiftFor(leafShapeOf(rule));
    this.nodesPerTile = (4 ** (TILE_LEVEL + 1 - leafShapeOf(rule).level) - 1) / 3;
    this.depth = Math.min(Math.max(Math.floor(maxBytes / 4096), FRAMES.fewest), FRAMES.most);
    this.program = hashLifeProgram(rule);
    const { constants } = this.program.logic;
    const stackEnd = Math.ceil((STACK + this.depth * SMALLEST_FRAME) / 256) * 256;
    this.firstNode = stackEnd + Math.ceil((constants?.bytes ?? 0) / 256) * 256;
    this.plan = this.planFor(TABLE_BITS.first);
    if (this.plan.capacity <= 0) throw new OutOfMemory(maxBytes);
    this.memory = new WebAssembly.Memory({ initial: this.plan.bytes / PAGE_BYTES });
    this.words = new Int32Array(this.memory.buffer);
    this.bytes = new Uint8Array(this.memory.buffer);
    if (constants) this.words.set(constants.at(stackEnd), stackEnd / 4);
    this.loaded = this.program.current;
    this.machine = instantiate<Machine>(this.loaded.module(), this.memory);
    this.write(REGISTER.fresh, this.firstNode);
    this.write(REGISTER.stackEnd, stackEnd);
    this.publishPlan();
  }

  get memoryBytes(): number {
    return this.plan.bytes;
  }

  /** How many nodes may be made now. None may while the table is being rebuilt. */
  get room(): number {
    return this.chore ? 0 : this.plan.capacity - this.read(REGISTER.nodeCount);
  }

  /** Counts running time towards a better circuit. A machine keeps all its state in the memory. */
  ran(ms: number, maxSearchMs: number): void {
    this.program.ran(ms, maxSearchMs);
    if (this.loaded === this.program.current) return;
    this.loaded = this.program.current;
    this.machine = instantiate<Machine>(this.loaded.module(), this.memory);
  }

  read(address: number): number {
    return this.words[address >> 2];
  }

  write(address: number, value: number): void {
    this.words[address >> 2] = value;
  }

  /** Where the bit planes of a square of `LEAF_LEVEL` are. That may hold only until the next call. */
  cellsOf(square: number): number {
    if (!this.machine.unpack) return square;
    this.machine.unpack(square);
    return SCRATCH_LEAF;
  }

  quarter(branch: number, at: number): number {
    return this.words[(branch >> 2) + at];
  }

  /** Makes room for some nodes, and keeps all that `roots` reach. Throws if there is too little. */
  *reserve(nodes: number, roots: () => number[]): Task<void> {
    yield* this.finishChore();
    while (this.room < nodes && this.startGrowth()) yield* this.finishChore();
    if (this.room >= nodes) return;

    // A collection that frees little would soon be followed by the next, so it must free a set share.
    const { capacity } = this.plan;
    this.chore = this.collect(roots(), true);
    yield* this.finishChore();
    if (this.room >= nodes + capacity / 4) return;
    this.chore = this.collect(roots(), false);
    yield* this.finishChore();
    if (this.room < nodes + capacity / 32) throw new OutOfMemory(this.maxBytes);
  }

  private *finishChore(): Task<void> {
    while (this.chore && !this.chore.next().done) yield;
    this.chore = undefined;
  }

  /** The most nodes that a table can serve within the limit on memory. */
  private planFor(tableBits: number): Plan {
    const nodeBytes = 1 << this.nodeShift;
    const tableBytes = 4 * 2 ** tableBits;
    const limit = Math.floor(Math.min(this.maxBytes, MAX_BYTES) / PAGE_BYTES) * PAGE_BYTES;
    // Each place for a node, from address 0 on, takes a byte for its kind.
    const places = Math.floor(
      Math.min(
        (limit - tableBytes) / (nodeBytes + 1),
        this.firstNode / nodeBytes + MAX_LOAD * 2 ** tableBits,
      ),
    );
    const table = places * nodeBytes;
    const kinds = places * nodeBytes + tableBytes;
    const bytes = Math.ceil((kinds + places) / PAGE_BYTES) * PAGE_BYTES;
    return { capacity: places - this.firstNode / nodeBytes, table, tableBits, kinds, bytes };
  }

  private publishPlan(): void {
    const { table, tableBits, kinds } = this.plan;
    this.write(REGISTER.table, table);
    const addressBits = (-1 >>> Math.clz32(table - 1)) & (-1 << this.nodeShift);
    this.write(REGISTER.tagMask, ~addressBits);
    this.write(REGISTER.bucketMask, 4 * 2 ** tableBits - BUCKET_BYTES);
    this.write(REGISTER.kinds, kinds);
  }

  private startGrowth(): boolean {
    const old = this.plan;
    const plan = Array.from({ length: TABLE_BITS.stride + 1 }, (_, more) =>
      this.planFor(old.tableBits + more),
    ).reduce((best, next) => (next.capacity > best.capacity ? next : best), old);
    if (plan === old) return false;
    try {
      this.memory.grow((plan.bytes - old.bytes) / PAGE_BYTES);
    } catch {
      // The system has less memory than the limit allows.
      this.maxBytes = old.bytes;
      return false;
    }
    this.words = new Int32Array(this.memory.buffer);
    this.bytes = new Uint8Array(this.memory.buffer);
    this.plan = plan;
    this.publishPlan();
    this.chore = this.moveIn(old);
    return true;
  }

  /** Nodes stay where they are, and later ones take the place of the old table. */
  private *moveIn(old: Plan): Task<void> {
    const count = this.read(REGISTER.fresh) >> this.nodeShift;
    for (let end = count; end > 0; end -= BYTES_PER_SLICE) {
      const at = Math.max(end - BYTES_PER_SLICE, 0);
      this.bytes.copyWithin(this.plan.kinds + at, old.kinds + at, old.kinds + end);
      yield;
    }
    yield* this.rebuildTable(KIND.branch | KIND.leaf);
  }

  private *collect(pending: number[], keepResults: boolean): Task<void> {
    this.onCollect?.();
    while (pending.length > 0) {
      this.mark(pending, keepResults);
      yield;
    }
    yield* this.rebuildTable(KIND.reached);
  }

  private mark(pending: number[], keepResults: boolean): void {
    const { words, bytes, nodeShift } = this;
    const { kinds } = this.plan;
    for (let visits = 0; visits < NODES_PER_SLICE; visits++) {
      const node = pending.pop();
      if (node === undefined) return;
      const kind = bytes[kinds + (node >> nodeShift)];
      if (node <= UNKNOWN || kind & KIND.reached) continue;
      bytes[kinds + (node >> nodeShift)] = kind | KIND.reached;
      if (kind === KIND.leaf) continue;
      if (!keepResults) {
        this.write(node + BRANCH.result, UNKNOWN);
        this.write(node + BRANCH.otherResult, 0);
        this.write(node + BRANCH.otherStep, 0);
      }
      for (let at = node >> 2; at <= (node + BRANCH.otherResult) >> 2; at++) {
        if (words[at] > UNKNOWN) pending.push(words[at]);
      }
    }
  }

  private *rebuildTable(keep: number): Task<void> {
    const { table, kinds } = this.plan;
    for (let at = table; at < kinds; at += BYTES_PER_SLICE) {
      this.bytes.fill(0, at, Math.min(at + BYTES_PER_SLICE, kinds));
      yield;
    }
    this.write(REGISTER.free, 0);
    this.write(REGISTER.nodeCount, 0);
    const stride = NODES_PER_SLICE << this.nodeShift;
    for (let end = this.read(REGISTER.fresh); end > this.firstNode; end -= stride) {
      this.machine.sweep(Math.max(end - stride, this.firstNode), end, keep);
      yield;
    }
  }
}
