import { threadLocal, type FunctionBody, type Local } from '../../kernel/assembler';
import { atomic, i32, select, v128 } from '../../kernel/instructions';
import { forEach, own } from './emit-basics';
import { countNodes, kindAddress, quartersAt, release, vectorsAt } from './emit-nodes';
import { addressOf, branchKey, firstOf, leafKey, nextBucket, vacant, type Key } from './emit-table';
import { KIND, nodeShiftFor, REGISTER, REQUESTS, type LeafShape } from './layout';

const FETCHED_AT_ONCE = 256;

/**
 * Enters into the table each node whose kind has a bit of `keep`, and frees the others. It goes
 * downwards, so that freed nodes are used again in the order of their addresses.
 */
export function emitSweep(
  body: FunctionBody,
  shape: LeafShape,
  from: Local,
  node: Local,
  keep: Local,
): void {
  const nodeShift = nodeShiftFor(shape);
  const count = body.local('i32', 0);
  const isShared = body.local('i32', i32.load(REGISTER.isShared));
  const enter = (kind: number, { tag, bucket }: Key): void => {
    const isPending = body.local('i32', 1);
    body.repeat(() => {
      const address = body.local('i32', addressOf(bucket));
      const free = body.local('i32', vacant(v128.load(address)));
      const place = firstOf(address, free);
      const entry = i32.or(node, tag);
      const take = (): void =>
        body.when(
          isShared,
          () => body.set(isPending, atomic.compareExchange(place, 0, entry)),
          () => {
            body.emit(i32.store(place, entry));
            body.set(isPending, 0);
          },
        );
      body.when(free, take, () => body.set(bucket, nextBucket(bucket)));
      return isPending;
    });
    body.emit(i32.store8(kindAddress(node, nodeShift), kind));
    body.increase(count, 1);
  };
  // Only the first walker can be relied on to use freed nodes. To the second, they count as taken.
  const drop = (): void =>
    body.when(
      threadLocal.value,
      () => body.increase(count, 1),
      () => body.emit(release(node, nodeShift)),
    );
  const most = FETCHED_AT_ONCE << nodeShift;
  const sink = body.local('i32');
  body.repeat(() => {
    const first = body.local(
      'i32',
      select(i32.lt(i32.sub(node, from), most), from, i32.sub(node, most)),
    );
    // As in `joinAll`, a first loop fetches the buckets. It takes all nodes for branches, as most are.
    const address = body.local('i32', own.address(REQUESTS));
    forEach(body, first, node, 1 << nodeShift, (each) => {
      const { bucket } = branchKey(body, quartersAt(each));
      const kept = i32.and(i32.load8(kindAddress(each, nodeShift)), keep);
      body.emit(i32.store(address, addressOf(select(kept, bucket, 0))));
      body.increase(address, 4);
    });
    forEach(body, own.address(REQUESTS), address, 4, (at) =>
      body.set(sink, i32.or(sink, i32.load(i32.load(at)))),
    );
    body.repeat(() => {
      body.increase(node, -(1 << nodeShift));
      const kind = body.local('i32', i32.load8(kindAddress(node, nodeShift)));
      const keepNode = (): void =>
        body.when(
          i32.and(kind, KIND.leaf),
          () => enter(KIND.leaf, leafKey(body, vectorsAt(node, shape))),
          () => enter(KIND.branch, branchKey(body, quartersAt(node))),
        );
      body.when(i32.and(kind, keep), keepNode, drop);
      return i32.ne(node, first);
    });
    return i32.ne(node, from);
  });
  body.emit([own.store('sink', sink), countNodes(count)]);
}
