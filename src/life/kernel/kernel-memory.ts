import { OutOfMemory } from '../errors/life-error';
import type { RangeKernel } from '../threads/rounds';
import { countSharedBytes } from '../common/garbage';
import type { ThreadPool, Workplace } from '../threads/thread-pool';
import { instantiate, PAGE_BYTES, type Program } from './assembler';
import type { Constants } from './rule-logic';

/** The bytes below this are scratch, and do not last from one use of the memory to the next. */
export const CONSTANTS_POINTER = 8192;
export const DATA_START = CONSTANTS_POINTER + 64;

const COMMON_BYTES = 4 * PAGE_BYTES;
const ADDRESSABLE_BYTES = 2 ** 32 - PAGE_BYTES;

const pagesFor = (size: number): number =>
  Math.min(2 ** 16, Math.ceil((DATA_START + size) / PAGE_BYTES));

/** A WebAssembly memory, with views that are renewed when it grows. */
class Arena {
  private readonly memory: WebAssembly.Memory;
  private readonly workplaces = new WeakMap<Program, Workplace>();
  readonly shared: boolean;
  bytes: Uint8Array;
  words: Uint32Array;
  /** Whose data the memory holds now, and how to move it out. */
  owner?: { leave(): void };

  /** With a `maximum`, other threads can share it. */
  constructor(initial: number, maximum?: number) {
    this.shared = maximum !== undefined;
    this.memory = new WebAssembly.Memory({ initial, maximum, shared: this.shared });
    if (this.shared) countSharedBytes(this.memory, initial * PAGE_BYTES);
    this.bytes = new Uint8Array(this.memory.buffer);
    this.words = new Uint32Array(this.memory.buffer);
  }

  growTo(pages: number): void {
    const more = Math.max(0, pages - this.bytes.length / PAGE_BYTES);
    if (this.shared) countSharedBytes(this.memory, more * PAGE_BYTES);
    this.memory.grow(more);
    this.bytes = new Uint8Array(this.memory.buffer);
    this.words = new Uint32Array(this.memory.buffer);
  }

  workplaceOf(program: Program): Workplace {
    let workplace = this.workplaces.get(program);
    if (!workplace) {
      const { memory } = this;
      const module = program.module(this.shared);
      this.workplaces.set(
        program,
        (workplace = { module, memory, kernel: instantiate(module, memory) }),
      );
    }
    return workplace;
  }
}

let common: Arena | undefined;

/** A helper thread was lost in mid-step. The last whole generation is intact, and nothing else is. */
export class StepSpoiled extends Error {}

/**
 * An engine's memory, and its kernel at work on it. The data starts at `DATA_START`, and the
 * rule's constants follow it. Like its code, those do not count against the limit.
 *
 * Each WebAssembly memory reserves gigabytes of address space, so it is slow to make and a browser
 * allows only so many. Small engines therefore take turns in one: call `enter` before each use.
 */
export class KernelMemory<Kernel> {
  size = 0;
  private arena: Arena;
  private parked = new Uint8Array(0);
  private workplace?: Workplace;
  private loaded: Program;
  /** A lost helper may still write to the arena. */
  private isUnsafe = false;

  constructor(
    private readonly program: { readonly current: Program; logic?: { constants?: Constants } },
    private readonly maxBytes: number,
    private readonly pool?: ThreadPool,
  ) {
    this.arena = common ??= this.allocate(0, () => new Arena(COMMON_BYTES / PAGE_BYTES));
    this.loaded = program.current;
  }

  get kernel(): Kernel {
    return (this.workplace ??= this.arena.workplaceOf(this.loaded)).kernel as Kernel;
  }

  get bytes(): Uint8Array {
    return this.arena.bytes;
  }

  get words(): Uint32Array {
    return this.arena.words;
  }

  enter(): void {
    const { arena } = this;
    if (arena.owner === this) return;
    arena.owner?.leave();
    arena.owner = this;
    arena.bytes.set(this.parked, CONSTANTS_POINTER);
  }

  /** Call this in place of `enter` before writing. Changes nothing if it throws `OutOfMemory`. */
  enterToWrite(): void {
    this.enter();
    if (this.isUnsafe) this.moveOut(this.size);
    if (this.loaded === this.program.current) return;
    this.loaded = this.program.current;
    this.workplace = undefined;
  }

  leave(): void {
    this.parked = this.bytes.slice(CONSTANTS_POINTER, DATA_START + this.footprint(this.size));
  }

  /** The kernel's `stepRange`, on several threads if the `work` that is expected repays that. */
  stepRange(first: number, end: number, work: number, a: number, b: number, c: number): number {
    const kernel = this.kernel as RangeKernel;
    const { pool } = this;
    if (!this.arena.shared || !pool?.wants(work)) return kernel.stepRange(first, end, a, b, c);
    const sum = pool.run(this.workplace as Workplace, first, end, work, [a, b, c]);
    if (sum !== null) return sum;
    this.isUnsafe = true;
    throw new StepSpoiled();
  }

  /** Makes room for more data, all 0. Changes nothing if it throws `OutOfMemory`. */
  grow(size: number): void {
    this.enter();
    const total = this.footprint(size);
    const isSmall = DATA_START + total <= COMMON_BYTES && this.pool?.policy.minRoundWork !== 0;
    if (this.arena !== common) this.allocate(size, () => this.arena.growTo(pagesFor(total)));
    else if (isSmall) this.allocate(size, () => undefined);
    else this.moveOut(size);
    // A memory of its own is 0 where it has never been written.
    const used = this.arena === common ? total : this.size && this.footprint(this.size);
    this.bytes.fill(0, DATA_START + this.size, DATA_START + used);
    this.size = size;
    const constants = this.program.logic?.constants;
    const address = DATA_START + total - (constants?.bytes ?? 0);
    this.words[CONSTANTS_POINTER / 4] = address;
    if (constants) this.words.set(constants.at(address), address / 4);
  }

  private footprint(size: number): number {
    const constants = this.program.logic?.constants;
    return constants ? 64 * Math.ceil(size / 64) + constants.bytes : size;
  }

  private moveOut(size: number): void {
    const pages = pagesFor(this.footprint(size));
    const own = this.allocate(size, () => {
      try {
        if (this.pool) return new Arena(pages, pagesFor(this.footprint(this.maxBytes)));
      } catch {
        // A phone may refuse to set aside the most that a shared memory can grow to.
      }
      return new Arena(pages);
    });
    own.bytes.set(this.bytes.subarray(0, DATA_START + (this.size && this.footprint(this.size))));
    this.arena.owner = undefined;
    own.owner = this;
    this.arena = own;
    this.workplace = undefined;
    this.isUnsafe = false;
  }

  private allocate<Result>(size: number, take: () => Result): Result {
    if (size > this.maxBytes) throw new OutOfMemory(this.maxBytes);
    if (size > ADDRESSABLE_BYTES) throw new OutOfMemory(ADDRESSABLE_BYTES);
    try {
      return take();
    } catch {
      throw new OutOfMemory(this.maxBytes, 'memory-refused');
    }
  }
}
