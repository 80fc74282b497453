import { OutOfMemory } from '../errors/life-error';
import { instantiate, PAGE_BYTES } from './assembler';

/** The bytes below this are scratch, and do not last from one use of the memory to the next. */
export const DATA_START = 8192;

const SHARED_BYTES = 4 * PAGE_BYTES;
const ADDRESSABLE_BYTES = 2 ** 32 - PAGE_BYTES;

const pagesFor = (size: number): number => Math.ceil((DATA_START + size) / PAGE_BYTES);

/** A WebAssembly memory, with views that are renewed when it grows. */
class Arena {
  private readonly memory: WebAssembly.Memory;
  private readonly kernels = new WeakMap<WebAssembly.Module, unknown>();
  bytes: Uint8Array;
  words: Uint32Array;
  /** Whose data the memory holds now, and how to move it out. */
  owner?: { leave(): void };

  constructor(pages: number) {
    this.memory = new WebAssembly.Memory({ initial: pages });
    this.bytes = new Uint8Array(this.memory.buffer);
    this.words = new Uint32Array(this.memory.buffer);
  }

  growTo(pages: number): void {
    this.memory.grow(Math.max(0, pages - this.bytes.length / PAGE_BYTES));
    this.bytes = new Uint8Array(this.memory.buffer);
    this.words = new Uint32Array(this.memory.buffer);
  }

  kernelOf(module: WebAssembly.Module): unknown {
    if (!this.kernels.has(module)) this.kernels.set(module, instantiate(module, this.memory));
    return this.kernels.get(module);
  }
}

let shared: Arena | undefined;

/**
 * An engine's memory, and its kernel at work on it. The data starts at `DATA_START`.
 *
 * Each WebAssembly memory reserves gigabytes of address space, so it is slow to make and a browser
 * allows only so many. Small engines therefore take turns in one: call `enter` before each use.
 */
export class KernelMemory<Kernel> {
  size = 0;
  kernel: Kernel;
  private arena: Arena;
  private parked = new Uint8Array(0);

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly maxBytes: number,
  ) {
    this.arena = shared ??= this.allocate(0, () => new Arena(SHARED_BYTES / PAGE_BYTES));
    this.kernel = this.arena.kernelOf(module) as Kernel;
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
    arena.bytes.set(this.parked, DATA_START);
  }

  leave(): void {
    this.parked = this.bytes.slice(DATA_START, DATA_START + this.size);
  }

  /** Makes room for more data, all 0. Changes nothing if it throws `OutOfMemory`. */
  grow(size: number): void {
    this.enter();
    if (this.arena !== shared) {
      this.allocate(size, () => this.arena.growTo(pagesFor(size)));
    } else if (DATA_START + size <= SHARED_BYTES) {
      this.allocate(size, () => this.bytes.fill(0, DATA_START + this.size, DATA_START + size));
    } else {
      const own = this.allocate(size, () => new Arena(pagesFor(size)));
      own.bytes.set(this.bytes.subarray(0, DATA_START + this.size));
      this.arena.owner = undefined;
      own.owner = this;
      this.arena = own;
      this.kernel = own.kernelOf(this.module) as Kernel;
    }
    this.size = size;
  }

  private allocate<Result>(size: number, take: () => Result): Result {
    if (size > this.maxBytes) throw new OutOfMemory(this.maxBytes);
    if (size > ADDRESSABLE_BYTES) throw new OutOfMemory(ADDRESSABLE_BYTES);
    try {
      return take();
    } catch {
      throw new MemoryRefused(this.maxBytes);
    }
  }
}

/** The system ran out before the limit did, so raising the limit would not help. */
class MemoryRefused extends OutOfMemory {
  override readonly code = 'memory-refused';
}
