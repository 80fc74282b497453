import type { Assembler, Call, FunctionBody, Local } from '../../kernel/assembler';
import { codeOf, i32, select, v128, type Code, type Operand } from '../../kernel/instructions';
import { forEach } from './emit-basics';
import {
  addressOf,
  branchKey,
  firstOf,
  leafKey,
  nextBucket,
  tagged,
  vacant,
  type Key,
} from './emit-table';
import {
  KIND,
  nodeShiftFor,
  REGISTER,
  REQUEST,
  REQUESTS,
  SCRATCH_LEAF,
  UNKNOWN,
  type LeafShape,
} from './layout';

const quartersAt = (address: Code): Code[] => [0, 4, 8, 12].map((at) => i32.load(address, at));

const addTo = (register: number, amount: Operand): Code =>
  i32.store(register, i32.add(i32.load(register), amount));

/** Emits the code that finds or makes the one node with given contents. The caller ensures room. */
export class StoreEmitter {
  private readonly nodeShift: number;

  constructor(private readonly shape: LeafShape) {
    this.nodeShift = nodeShiftFor(shape);
  }

  private branch(body: FunctionBody, values: readonly Code[]): Local {
    const quarters = values.map((value) => body.local('i32', value));
    const node = body.local('i32', 0);
    body.when(quarters.reduce<Code>(i32.or, codeOf(0)), () =>
      this.findOrMake(body, node, KIND.branch, branchKey(body, quarters), {
        differs: quarters.map((value, at) => i32.xor(value, i32.load(node, 4 * at))).reduce(i32.or),
        fill: [
          quarters.map((value, at) => i32.store(node, value, 4 * at)),
          v128.store(node, v128.constant([UNKNOWN, 0, 0, 0]), 16),
        ],
      }),
    );
    return node;
  }

  leaf(body: FunctionBody, values: readonly Code[]): Local {
    const vectors = values.map((value) => body.local('v128', value));
    const node = body.local('i32', 0);
    const differences = vectors.map((value, at) => v128.xor(value, v128.load(node, 16 * at)));
    body.when(v128.anyTrue((vectors as Code[]).reduce(v128.or)), () =>
      this.findOrMake(body, node, KIND.leaf, leafKey(body, vectors), {
        differs: v128.anyTrue(differences.reduce(v128.or)),
        fill: vectors.map((value, at) => v128.store(node, value, 16 * at)),
      }),
    );
    return node;
  }

  /** Defines `sweep`, `join` and `joinAll`. */
  define(assembler: Assembler): { join: Call; joinAll: Call } {
    assembler.define('sweep', 3, (body, from, to, keep) => this.sweep(body, from, to, keep));
    return {
      join: assembler.define('join', 4, (body, ...quarters) => this.branch(body, quarters)),
      joinAll: assembler.define('joinAll', 1, (body, end) => this.joinAll(body, end)),
    };
  }

  /**
   * Answers the requests up to `end`. A look-up misses the processor's cache twice, in the table
   * and at the node, and that is most of HashLife's time. So tight loops first fetch those places for
   * all requests, with no decision that depends on them, which lets dozens of misses overlap.
   */
  private joinAll(body: FunctionBody, end: Local): void {
    const eachRequest = (statements: (request: Local) => void): void =>
      forEach(body, REQUESTS, end, REQUEST.bytes, statements);
    const sink = body.local('i32');
    const fetchAll = (field: number): void =>
      eachRequest((request) => body.set(sink, i32.or(sink, i32.load(i32.load(request, field)))));
    eachRequest((request) => {
      const { tag, bucket } = branchKey(body, quartersAt(request));
      body.emit(i32.store(request, tag, REQUEST.tag));
      body.emit(i32.store(request, addressOf(bucket), REQUEST.bucket));
    });
    fetchAll(REQUEST.bucket);
    eachRequest((request) => {
      const address = body.local('i32', i32.load(request, REQUEST.bucket));
      const tag = body.local('i32', i32.load(request, REQUEST.tag));
      const matches = body.local('i32', tagged(v128.load(address), tag));
      const node = i32.xor(i32.load(firstOf(address, matches)), tag);
      body.emit(i32.store(request, select(matches, node, 0), REQUEST.candidate));
    });
    fetchAll(REQUEST.candidate);
    // Reads whose values went nowhere could be optimised away.
    body.emit(i32.store(SCRATCH_LEAF, sink));
    eachRequest((request) => {
      const node = body.local('i32', i32.load(request, REQUEST.candidate));
      body.when(v128.anyTrue(v128.xor(v128.load(node), v128.load(request))), () =>
        body.set(node, this.branch(body, quartersAt(request))),
      );
      body.emit(i32.store(i32.load(request, REQUEST.destination), node));
    });
  }

  vectorsOf(leaf: Operand): Code[] {
    return Array.from({ length: this.shape.vectors }, (_, at) => v128.load(leaf, 16 * at));
  }

  private kindAddress(node: Code): Code {
    return i32.add(i32.load(REGISTER.kinds), i32.shr(node, this.nodeShift));
  }

  private findOrMake(
    body: FunctionBody,
    node: Local,
    kind: number,
    { tag, bucket }: Key,
    { differs, fill }: { differs: Code; fill: Code },
  ): void {
    // Labels count outwards from the innermost block, and this one holds the whole search.
    const leave = (depth: number): Code => [0x0c, depth];
    body.emit([0x02, 0x40]);
    body.repeat(() => {
      const address = body.local('i32', addressOf(bucket));
      const entries = body.local('v128', v128.load(address));
      const matches = body.local('i32', tagged(entries, tag));
      body.when(matches, () =>
        body.repeat(() => {
          body.set(node, i32.xor(i32.load(firstOf(address, matches)), tag));
          body.when(i32.eqz(differs), () => body.emit(leave(4)));
          body.set(matches, i32.and(matches, i32.sub(matches, 1)));
          return matches;
        }),
      );
      const free = body.local('i32', vacant(entries));
      body.when(free, () => {
        this.allocate(body, node, kind);
        body.emit([fill, i32.store(firstOf(address, free), i32.or(node, tag)), leave(2)]);
      });
      body.set(bucket, nextBucket(bucket));
      return codeOf(1);
    });
    body.emit([0x0b]);
  }

  private allocate(body: FunctionBody, node: Local, kind: number): void {
    body.set(node, i32.load(REGISTER.free));
    body.when(
      node,
      () => body.emit(i32.store(REGISTER.free, i32.load(node))),
      () => {
        body.set(node, i32.load(REGISTER.fresh));
        body.emit(addTo(REGISTER.fresh, 1 << this.nodeShift));
      },
    );
    body.emit([i32.store8(this.kindAddress(node), kind), addTo(REGISTER.nodeCount, 1)]);
  }

  /**
   * Enters into the table each node whose kind has a bit of `keep`, and frees the others. It goes
   * downwards, so that freed nodes are used again in the order of their addresses.
   */
  private sweep(body: FunctionBody, from: Local, node: Local, keep: Local): void {
    const enter = (kind: number, { tag, bucket }: Key): void => {
      const address = body.local('i32');
      const free = body.local('i32');
      body.repeat(() => {
        body.set(address, addressOf(bucket));
        body.set(free, vacant(v128.load(address)));
        body.set(bucket, nextBucket(bucket));
        return i32.eqz(free);
      });
      body.emit(i32.store(firstOf(address, free), i32.or(node, tag)));
      body.emit([i32.store8(this.kindAddress(node), kind), addTo(REGISTER.nodeCount, 1)]);
    };
    const release = (): void => {
      body.emit(i32.store8(this.kindAddress(node), 0));
      body.emit([i32.store(node, i32.load(REGISTER.free)), i32.store(REGISTER.free, node)]);
    };
    // As in `joinAll`, a first loop fetches the buckets. It takes all nodes for branches, as most are.
    const sink = body.local('i32');
    forEach(body, from, node, 1 << this.nodeShift, (each) => {
      const { bucket } = branchKey(body, quartersAt(each));
      const kept = i32.and(i32.load8(this.kindAddress(each)), keep);
      body.set(sink, i32.or(sink, i32.load(addressOf(select(kept, bucket, 0)))));
    });
    body.emit(i32.store(SCRATCH_LEAF, sink));
    body.repeat(() => {
      body.increase(node, -(1 << this.nodeShift));
      const kind = body.local('i32', i32.load8(this.kindAddress(node)));
      const keepNode = (): void =>
        body.when(
          i32.and(kind, KIND.leaf),
          () => enter(KIND.leaf, leafKey(body, this.vectorsOf(node))),
          () => enter(KIND.branch, branchKey(body, quartersAt(node))),
        );
      body.when(i32.and(kind, keep), keepNode, release);
      return i32.ne(node, from);
    });
  }
}
