import type { Assembler, Call, FunctionBody, Local } from '../../kernel/assembler';
import {
  codeOf,
  i32,
  i32x4,
  select,
  shuffleLanes,
  v128,
  type Code,
  type Operand,
} from '../../kernel/instructions';
import { equalLanes, forEach, laneBits, rotateLeft } from './emit-basics';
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

const MIXERS = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f];

/**
 * A table entry is a node's address, whose five spare bits hold a tag: four bits of its hash, and
 * whether it is a leaf. The tag rejects most wrong entries without a trip to the node.
 */
const TAG_BITS = 31;
const tagOf = (hash: Code, kind: number): Code =>
  // A product's low bits know nothing of its factor's high ones, so the hash is mixed once more.
  i32.or(i32.and(i32.shr(i32.mul(hash, MIXERS[1]), 27), TAG_BITS - 1), kind === KIND.leaf ? 1 : 0);

function hashQuarters(quarters: readonly Code[]): Code {
  const [a, b, c, d] = quarters.map((quarter, at) => i32.mul(quarter, MIXERS[at]));
  return i32.mul(i32.add(i32.add(a, b), rotateLeft(i32.add(c, d), 16)), MIXERS[0]);
}

const quartersAt = (address: Code): Code[] => [0, 4, 8, 12].map((at) => i32.load(address, at));

function hashVectors(body: FunctionBody, vectors: readonly Code[]): Code {
  const mixed = body.local('v128', v128.constant([0, 0, 0, 0]));
  for (const vector of vectors) {
    body.set(mixed, i32x4.mul(i32x4.add(mixed, vector), v128.constant(MIXERS)));
    body.set(mixed, v128.xor(mixed, i32x4.shr(mixed, 15)));
  }
  body.set(mixed, i32x4.add(mixed, shuffleLanes(mixed, mixed, [2, 3, 0, 1])));
  return i32.mul(i32.add(i32x4.lane(mixed, 0), i32x4.lane(mixed, 1)), MIXERS[0]);
}

const firstSlot = (hash: Code): Code => i32.shl(i32.shr(hash, i32.load(REGISTER.tableShift)), 2);
const nextSlot = (slot: Code): Code => i32.and(i32.add(slot, 4), i32.load(REGISTER.tableMask));
const slotAddress = (slot: Code): Code => i32.add(i32.load(REGISTER.table), slot);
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
      this.findOrMake(body, node, KIND.branch, hashQuarters(quarters), {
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
      this.findOrMake(body, node, KIND.leaf, hashVectors(body, vectors), {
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
      const hash = body.local('i32', hashQuarters(quartersAt(request)));
      body.emit(i32.store(request, tagOf(hash, KIND.branch), REQUEST.tag));
      body.emit(i32.store(request, slotAddress(firstSlot(hash)), REQUEST.slot));
    });
    fetchAll(REQUEST.slot);
    eachRequest((request) => {
      const slot = body.local('i32', i32.load(request, REQUEST.slot));
      const tags = v128.and(v128.load(slot), i32x4.splat(TAG_BITS));
      const matches = body.local(
        'i32',
        laneBits(equalLanes(tags, i32x4.splat(i32.load(request, REQUEST.tag)))),
      );
      const entry = i32.load(i32.add(slot, i32.shl(i32.and(i32.ctz(matches), 3), 2)));
      body.emit(
        i32.store(request, select(matches, i32.and(entry, ~TAG_BITS), 0), REQUEST.candidate),
      );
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
    hashValue: Code,
    { differs, fill }: { differs: Code; fill: Code },
  ): void {
    const hash = body.local('i32', hashValue);
    const tag = body.local('i32', tagOf(hash, kind));
    const slot = body.local('i32', firstSlot(hash));
    // Labels count outwards from the innermost block: here 0 is a `when`, and the loop is next.
    const leaveLoop = (depth: number): Code => [0x0c, depth + 1];
    body.emit([0x02, 0x40]);
    body.repeat(() => {
      const entry = body.local('i32', i32.load(slotAddress(slot)));
      body.when(i32.eqz(entry), () => {
        this.allocate(body, node, kind);
        body.emit([fill, i32.store(slotAddress(slot), i32.or(node, tag)), leaveLoop(1)]);
      });
      body.set(node, i32.xor(entry, tag));
      body.when(i32.eqz(i32.and(node, TAG_BITS)), () =>
        body.when(i32.eqz(differs), () => body.emit(leaveLoop(2))),
      );
      body.set(slot, nextSlot(slot));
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
    const enter = (kind: number, hashValue: Code): void => {
      const hash = body.local('i32', hashValue);
      const slot = body.local('i32', i32.sub(firstSlot(hash), 4));
      body.repeat(() => {
        body.set(slot, nextSlot(slot));
        return i32.load(slotAddress(slot));
      });
      body.emit(i32.store(slotAddress(slot), i32.or(node, tagOf(hash, kind))));
      body.emit([i32.store8(this.kindAddress(node), kind), addTo(REGISTER.nodeCount, 1)]);
    };
    const release = (): void => {
      body.emit(i32.store8(this.kindAddress(node), 0));
      body.emit([i32.store(node, i32.load(REGISTER.free)), i32.store(REGISTER.free, node)]);
    };
    // As in `joinAll`, a first loop fetches the slots. It takes all nodes for branches, as most are.
    const sink = body.local('i32');
    forEach(body, from, node, 1 << this.nodeShift, (each) => {
      const slot = firstSlot(hashQuarters(quartersAt(each)));
      const kept = i32.and(i32.load8(this.kindAddress(each)), keep);
      body.set(sink, i32.or(sink, i32.load(slotAddress(select(kept, slot, 0)))));
    });
    body.emit(i32.store(SCRATCH_LEAF, sink));
    body.repeat(() => {
      body.increase(node, -(1 << this.nodeShift));
      const kind = body.local('i32', i32.load8(this.kindAddress(node)));
      const keepNode = (): void =>
        body.when(
          i32.and(kind, KIND.leaf),
          () => enter(KIND.leaf, hashVectors(body, this.vectorsOf(node))),
          () => enter(KIND.branch, hashQuarters(quartersAt(node))),
        );
      body.when(i32.and(kind, keep), keepNode, release);
      return i32.ne(node, from);
    });
  }
}
