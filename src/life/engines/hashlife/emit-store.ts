import { type Assembler, type Call, type FunctionBody, type Local } from '../../kernel/assembler';
import {
  atomic,
  codeOf,
  i32,
  select,
  v128,
  type Code,
  type Operand,
} from '../../kernel/instructions';
import { clear, forEach, own } from './emit-basics';
import { countNodes, kindAddress, quartersAt, release, vectorsAt } from './emit-nodes';
import { emitSweep } from './emit-sweep';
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
  CHUNK_NODES,
  KIND,
  nodeShiftFor,
  REGISTER,
  REQUEST,
  REQUESTS,
  UNKNOWN,
  type LeafShape,
} from './layout';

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

  define(assembler: Assembler): Record<'clear' | 'sweep' | 'join' | 'joinAll', Call> {
    return {
      clear: assembler.define('clear', 2, (body, from, to) =>
        body.emit(clear(from, i32.sub(to, from))),
      ),
      sweep: assembler.define('sweep', 3, (body, from, to, keep) =>
        emitSweep(body, this.shape, from, to, keep),
      ),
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
      forEach(body, own.address(REQUESTS), end, REQUEST.bytes, statements);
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
    body.emit(own.store('sink', sink));
    eachRequest((request) => {
      const node = body.local('i32', i32.load(request, REQUEST.candidate));
      body.when(v128.anyTrue(v128.xor(v128.load(node), v128.load(request))), () =>
        body.set(node, this.branch(body, quartersAt(request))),
      );
      body.emit(i32.store(i32.load(request, REQUEST.destination), node));
    });
  }

  vectorsOf(leaf: Operand): Code[] {
    return vectorsAt(leaf, this.shape);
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
      const make = (): void => {
        this.allocate(body, node, kind);
        body.emit(fill);
        const place = body.local('i32', firstOf(address, free));
        const entry = i32.or(node, tag);
        body.when(i32.eqz(i32.load(REGISTER.isShared)), () =>
          body.emit([i32.store(place, entry), leave(3)]),
        );
        body.when(i32.eqz(atomic.compareExchange(place, 0, entry)), () => body.emit(leave(3)));
        // The other walker took the place, perhaps for the same node. So the bucket is searched again.
        body.emit([release(node, this.nodeShift), countNodes(-1)]);
      };
      body.when(free, make, () => body.set(bucket, nextBucket(bucket)));
      return codeOf(1);
    });
    body.emit([0x0b]);
  }

  private allocate(body: FunctionBody, node: Local, kind: number): void {
    const chunkBytes = CHUNK_NODES << this.nodeShift;
    const takeFresh = (): void => {
      body.set(node, own.load('next'));
      body.when(i32.eq(node, own.load('chunkEnd')), () => {
        body.set(node, atomic.add(REGISTER.fresh, chunkBytes));
        body.emit(own.store('chunkEnd', i32.add(node, chunkBytes)));
      });
      body.emit(own.store('next', i32.add(node, 1 << this.nodeShift)));
    };
    body.set(node, own.load('free'));
    body.when(node, () => body.emit(own.store('free', i32.load(node))), takeFresh);
    body.emit([i32.store8(kindAddress(node, this.nodeShift), kind), countNodes(1)]);
  }
}
