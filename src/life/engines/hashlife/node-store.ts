import { OutOfMemory } from '../../errors/life-error';
import type { Task } from '../../common/task';
import { instantiate, PAGE_BYTES, type Program } from '../../kernel/assembler';
import type { NearRule } from '../../kernel/rule-logic';
import type { RuleProgram } from '../../kernel/rule-program';
import { planesFor, TILE_LEVEL } from '../../patterns/tile';
import { countSharedBytes } from '../../common/garbage';
import type { ThreadPool, Workplace } from '../../threads/thread-pool';
import { mostNodesFor } from './emit-jump';
import {
  BRANCH,
  BUCKET_BYTES,
  CHUNK_NODES,
  CLAIMED,
  KIND,
  nodeShiftFor,
  REGISTER,
  SCRATCH_LEAF,
  SMALLEST_FRAME,
  STACK,
  UNKNOWN,
} from './layout';
import { hashLifeProgram, JOB, leafShapeOf, type Machine } from './machine';
import { planFor, sharedMemory, type Plan } from './memory';
import { SECOND_WALKER, Walkers, WORK_PER_EFFORT } from './walkers';

/** Each growth rebuilds the table, so memory grows in large steps where the limit allows. */
const TABLE_BITS = { first: 12, stride: 2 };
/** Frames for a pattern as wide as the plane, and for a jump whose length has 10,000 digits. */
const FRAMES = { fewest: 1040, most: 34_000 };

const NODES_PER_SLICE = 1024;
const NODES_PER_SWEEP = 16_384;
const BYTES_PER_SLICE = 2 ** 19;
/** About what a slice of either takes, in vectors. */
const WORK_PER_SLICE = 200_000;

const aligned = (bytes: number): number => 256 * Math.ceil(bytes / 256);

/** Owns HashLife's memory. It grows on demand, and collects garbage once it may grow no more. */
export class NodeStore {
  readonly walkers: Walkers;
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

  private workplace!: Workplace;
  private readonly memory: WebAssembly.Memory;
  private readonly program: RuleProgram;
  private loaded!: Program;
  /** Undefined unless the memory is shared, and has a second walker. */
  private readonly pool?: ThreadPool;
  readonly nodeShift: number;
  readonly firstNode: number;
  private plan: Plan;
  /** Growth or collection in flight. It outlives the task that began it, which may be dropped. */
  private chore?: Task<void>;

  constructor(
    rule: NearRule,
    /** May be raised at any time. */
    public maxBytes: number,
    pool?: ThreadPool,
  ) {
    this.planes = planesFor(rule.states - 1);
    this.nodeShift = nodeShiftFor(leafShapeOf(rule));
    this.nodesPerTile = (4 ** (TILE_LEVEL + 1 - leafShapeOf(rule).level) - 1) / 3;
    this.depth = Math.min(Math.max(Math.floor(maxBytes / 4096), FRAMES.fewest), FRAMES.most);
    this.program = hashLifeProgram(rule);
    const { constants } = this.program.logic;
    const stackEnd = aligned(STACK + this.depth * SMALLEST_FRAME);
    const constantsEnd = stackEnd + aligned(constants?.bytes ?? 0);
    const shared = pool && sharedMemory(maxBytes, pool);
    this.pool = shared && pool;
    this.firstNode = constantsEnd + (this.pool ? aligned(SECOND_WALKER.bytes) : 0);
    this.plan = planFor(TABLE_BITS.first, this);
    if (this.plan.capacity <= 0) throw new OutOfMemory(maxBytes);
    this.memory = shared ?? new WebAssembly.Memory({ initial: 0 });
    this.memory.grow(this.plan.bytes / PAGE_BYTES);
    this.words = new Int32Array(this.memory.buffer);
    this.bytes = new Uint8Array(this.memory.buffer);
    this.loadMachine();
    if (constants) this.words.set(constants.at(stackEnd), stackEnd / 4);
    this.walkers = new Walkers(this, this.pool ? constantsEnd : 0, stackEnd);
    this.write(REGISTER.fresh, this.firstNode);
    this.write(REGISTER.constants, stackEnd);
    this.publishPlan();
  }

  get machine(): Machine {
    return this.workplace.kernel as Machine;
  }

  get memoryBytes(): number {
    return this.plan.bytes;
  }

  /** How many nodes may be made now. None may while the table is being rebuilt. */
  get room(): number {
    const [first, second] = this.walkers.nodeCounts;
    return this.chore ? 0 : this.plan.capacity - first - second;
  }

  /** Counts running time towards a better circuit. */
  ran(ms: number, maxSearchMs: number): void {
    this.program.ran(ms, maxSearchMs);
    if (this.loaded !== this.program.current) this.loadMachine();
  }

  /** Works on the jump that has begun, and says whether it is done. The caller ensures room for one walker. */
  runBurst(exponent: number, parity: number, effort: number): boolean {
    const { pool } = this;
    // Only the first walker uses freed nodes again, so a full memory is left to it.
    const fresh = (this.plan.table - this.read(REGISTER.fresh)) >> this.nodeShift;
    const hasRoom = fresh >= 2 * (mostNodesFor(effort) + CHUNK_NODES);
    const work = effort * WORK_PER_EFFORT;
    return hasRoom && pool?.wants(work) && this.walkers.shouldShare()
      ? this.walkers.runBoth(pool, this.workplace, work, [exponent, parity, effort])
      : this.machine.jump(exponent, parity, effort) > 0;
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
      planFor(old.tableBits + more, this),
    ).reduce((best, next) => (next.capacity > best.capacity ? next : best), old);
    if (plan === old) return false;
    try {
      if (this.pool) countSharedBytes(this.memory, plan.bytes - old.bytes);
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

  /** A machine keeps all its state in the memory. */
  private loadMachine(): void {
    const { memory } = this;
    this.loaded = this.program.current;
    const module = this.loaded.module(this.pool !== undefined);
    this.workplace = { module, memory, kernel: instantiate<Machine>(module, memory) };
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
    this.walkers.dismissSecond();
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
        if (words[at] > CLAIMED) pending.push(words[at]);
      }
    }
  }

  private *rebuildTable(keep: number): Task<void> {
    const { table, kinds } = this.plan;
    for (let at = table; at < kinds; at += BYTES_PER_SLICE) {
      this.share(JOB.clear, at, Math.min(at + BYTES_PER_SLICE, kinds));
      yield;
    }
    this.walkers.forgetNodes();
    const stride = NODES_PER_SWEEP << this.nodeShift;
    for (let end = this.read(REGISTER.fresh); end > this.firstNode; end -= stride) {
      const from = Math.max(end - stride, this.firstNode);
      if (keep === KIND.reached) this.machine.sweep(from, end, keep);
      else this.share(JOB.enter, from, end);
      yield;
    }
  }

  /** Gives each walker half of some addresses, on two threads if they are at hand. */
  private share(job: number, from: number, end: number): void {
    const { pool } = this;
    const values = [job, from, end];
    if (pool?.wants(WORK_PER_SLICE))
      this.walkers.runBoth(pool, this.workplace, WORK_PER_SLICE, values);
    else if (job === JOB.clear) this.machine.clear(from, end);
    else this.machine.sweep(from, end, KIND.branch | KIND.leaf);
  }
}
