import { MEGABYTE } from '../../common/limits';
import { PAGE_BYTES } from '../../kernel/assembler';
import type { ThreadPool } from '../../threads/thread-pool';
import { CHUNK_NODES } from './layout';
import { SECOND_WALKER } from './walkers';

/** Addresses stay positive as 32-bit integers. */
const MAX_BYTES = 2 ** 31 - PAGE_BYTES;
/** The table is never fuller than this, which keeps probes short. */
const MAX_LOAD = 0.75;
const SMALLEST_SHARED_BYTES = 64 * MEGABYTE;

/** How a memory of some size is divided. */
export interface Plan {
  readonly capacity: number;
  readonly table: number;
  readonly tableBits: number;
  readonly kinds: number;
  readonly bytes: number;
}

interface Measures {
  readonly maxBytes: number;
  readonly firstNode: number;
  readonly nodeShift: number;
}

/** The most nodes that a table can serve within the limit on memory. */
export function planFor(tableBits: number, { maxBytes, firstNode, nodeShift }: Measures): Plan {
  const nodeBytes = 1 << nodeShift;
  const tableBytes = 4 * 2 ** tableBits;
  const limit = Math.floor(Math.min(maxBytes, MAX_BYTES) / PAGE_BYTES) * PAGE_BYTES;
  // Each place for a node, from address 0 on, takes a byte for its kind.
  const places = Math.floor(
    Math.min(
      (limit - tableBytes) / (nodeBytes + 1),
      firstNode / nodeBytes + MAX_LOAD * 2 ** tableBits,
    ),
  );
  const table = places * nodeBytes;
  const kinds = places * nodeBytes + tableBytes;
  const bytes = Math.ceil((kinds + places) / PAGE_BYTES) * PAGE_BYTES;
  // Each walker may hold a chunk that it has not used.
  const capacity = places - firstNode / nodeBytes - 2 * CHUNK_NODES;
  return { capacity, table, tableBits, kinds, bytes };
}

/** Undefined for a small limit, such as that of a trial, since a shared memory is given back late. */
export function sharedMemory(
  maxBytes: number,
  { policy }: ThreadPool,
): WebAssembly.Memory | undefined {
  if (maxBytes < (policy.minRoundWork ? SMALLEST_SHARED_BYTES : 4 * SECOND_WALKER.bytes))
    return undefined;
  try {
    return new WebAssembly.Memory({ initial: 0, maximum: MAX_BYTES / PAGE_BYTES, shared: true });
  } catch {
    // A phone may refuse to set aside the most that a shared memory can grow to.
    return undefined;
  }
}
