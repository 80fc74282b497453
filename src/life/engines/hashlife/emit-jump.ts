import { threadLocal, type FunctionBody, type Local } from '../../kernel/assembler';
import { atomic, i32, select, type Code } from '../../kernel/instructions';
import { forEach, own } from './emit-basics';
import { FrameEmitter, type Calls } from './emit-frame';
import { emitBorrow, emitClaim, emitLend } from './emit-loans';
import {
  BATCH,
  BYTES_PER_BRANCH,
  FRAME,
  REGISTER,
  SEEN,
  SEEN_BITS,
  SMALLEST_FRAME,
  STACK,
  UNKNOWN,
  WAITING,
} from './layout';

/** A unit of effort is a branch in a phase. The last move of a call may overrun by a batch. */
export const mostNodesFor = (effort: number): number => 9 * (effort + BATCH);

/** Below this height above the base case, doing a branch twice costs less than waiting for it. */
const LOWEST_CLAIM = 2;
/** How often a walker waits in vain before it takes back a loan. That is far longer than a burst. */
const PATIENCE = 2000;

/** Emits HashLife's recursion as a loop over an explicit stack, so that it can stop after any move. */
export class JumpEmitter {
  private readonly frame: FrameEmitter;
  /** The branches that this move has found to start on, where a new frame would list them. */
  private readonly batch: { readonly first: Local; readonly end: Local };
  private readonly patience: Local;
  /** This move found that some slots still wait for the other walker. */
  private readonly isWaiting: Local;

  constructor(
    private readonly body: FunctionBody,
    private readonly calls: Calls,
    exponent: Local,
    parity: Local,
    private readonly effort: Local,
  ) {
    this.frame = new FrameEmitter(body, calls, exponent, parity, effort);
    this.batch = { first: body.local('i32'), end: body.local('i32') };
    this.patience = body.local('i32', i32.mul(i32.load(REGISTER.isShared), PATIENCE));
    this.isWaiting = body.local('i32');
  }

  /** Makes moves until the effort is spent. Returns whether the root has its result. */
  run(): Code {
    const { body, batch, isWaiting } = this;
    const outermost = (field: number): Code => i32.load(own.address(STACK), field);
    const done = i32.eq(outermost(FRAME.settled), outermost(FRAME.end));
    const isSettled = i32.eq(this.frame.field('settled'), this.frame.field('begun'));
    const endPhase = (): void =>
      body.when(
        this.frame.field('phase'),
        () => this.frame.close(),
        () => this.frame.startSecondPhase(),
      );
    const goOn = (): void =>
      body.when(
        i32.lt(this.frame.field('begun'), this.frame.field('end')),
        () => this.beginSlots(),
        endPhase,
      );
    this.frame.setLevel(this.frame.field('level'));
    body.repeat(() => {
      body.set(batch.first, i32.add(this.frame.field('end'), FRAME.branches));
      body.set(batch.end, batch.first);
      body.set(isWaiting, 0);
      body.when(isSettled, goOn, () => this.settle());
      body.when(i32.ne(batch.end, batch.first), () => this.startBatch());
      // Results go into their slots before a burst ends, since a collection may drop them from the nodes.
      const mayEnd = i32.or(isSettled, isWaiting);
      return i32.eqz(i32.or(done, i32.and(this.isSpent(), mayEnd)));
    });
    body.emit(own.store('frame', this.frame.address));
    body.when(i32.load(REGISTER.isShared), () => body.emit(atomic.store(REGISTER.stop, 1)));
    return done;
  }

  private isSpent(): Code {
    return i32.or(i32.shr(i32.sub(this.effort, 1), 31), atomic.load(REGISTER.stop));
  }

  /** How many branches the next frame may have. Each level below must still find room, and most for a wide frame. */
  private batchSize(): Code {
    const needed = i32.add(this.frame.field('end'), i32.mul(this.frame.level, SMALLEST_FRAME));
    const spare = i32.div(i32.sub(own.load('stackEnd'), needed), 8 * BYTES_PER_BRANCH);
    return select(i32.lt(spare, BATCH), i32.add(spare, 1), BATCH);
  }

  /** Gathers the next squares that lack a result. */
  private beginSlots(): void {
    const { body } = this;
    const { level } = this.frame;
    const { first, end } = this.batch;
    const limit = body.local('i32', i32.add(first, i32.shl(this.batchSize(), 2)));
    this.frame.withResults((resultOf) => this.gather(end, limit, resultOf));
    body.increase(this.effort, -1);
    const height = i32.sub(level, this.calls.leafLevel + 1);
    const isShared = i32.load(REGISTER.isShared);
    const share = (): void => {
      body.when(
        i32.and(isShared, i32.and(i32.eqz(this.frame.step), i32.lt(LOWEST_CLAIM - 1, height))),
        () => emitClaim(body, first, end),
        () => this.dropRepeats(first, end),
      );
      body.when(isShared, () => emitLend(body, first, end, level, height));
    };
    body.when(i32.ne(end, first), share, () =>
      this.frame.setField('settled', this.frame.field('begun')),
    );
  }

  private gather(end: Local, limit: Local, resultOf: (node: Code) => Code): void {
    const { body } = this;
    const slot = body.local('i32', this.frame.field('begun'));
    const lastSlot = body.local('i32', this.frame.field('end'));
    body.repeat(() => {
      const node = body.local('i32', i32.load(slot));
      const result = body.local('i32', resultOf(node));
      const lacking = body.local('i32', i32.and(result, UNKNOWN));
      body.emit(i32.store(slot, select(lacking, i32.or(node, WAITING), result)));
      body.emit(i32.store(end, node));
      body.increase(end, i32.shl(lacking, 2));
      body.increase(slot, 4);
      return select(i32.lt(end, limit), i32.lt(slot, lastSlot), 0);
    });
    this.frame.setField('begun', slot);
  }

  /** Neighbours share squares. A repeat that slips through only costs time. */
  private dropRepeats(first: Local, end: Local): void {
    const { body } = this;
    const kept = body.local('i32', first);
    forEach(body, first, end, 4, (at) => {
      const node = body.local('i32', i32.load(at));
      const entry = body.local(
        'i32',
        i32.add(threadLocal.value, i32.shl(i32.shr(i32.mul(node, 0x9e3779b1), 32 - SEEN_BITS), 2)),
      );
      // The entry says where a square was put. That place may since have been used for another.
      const place = body.local('i32', i32.load(entry, SEEN));
      const inBatch = i32.lt(i32.sub(place, first), i32.sub(kept, first));
      const repeat = body.local('i32', i32.and(inBatch, i32.eq(i32.load(place), node)));
      body.emit([i32.store(kept, node), i32.store(entry, select(repeat, place, kept), SEEN)]);
      body.increase(kept, select(repeat, 0, 4));
    });
    body.set(end, kept);
  }

  private startBatch(): void {
    const { body, batch } = this;
    body.set(this.patience, i32.mul(i32.load(REGISTER.isShared), PATIENCE));
    body.when(
      i32.eq(this.frame.level, this.calls.leafLevel + 1),
      () => this.frame.runBaseCases(batch.first, batch.end),
      () => this.frame.open(batch.first, batch.end),
    );
  }

  /** Puts results in place of the squares that wait for them. Those that were lent may have none yet. */
  private settle(): void {
    const { body } = this;
    const { first, end } = this.batch;
    this.frame.withResults((resultOf) =>
      forEach(body, this.frame.field('settled'), this.frame.field('begun'), 4, (slot) => {
        const held = body.local('i32', i32.load(slot));
        const node = body.local('i32', select(i32.and(held, WAITING), i32.sub(held, WAITING), 0));
        const result = body.local('i32', resultOf(node));
        const lacking = body.local('i32', i32.and(result, UNKNOWN));
        body.emit(i32.store(slot, select(i32.or(lacking, i32.eqz(node)), held, result)));
        body.emit(i32.store(end, node));
        body.increase(end, i32.shl(lacking, 2));
      }),
    );
    // The second walker's outermost frame does nothing but wait for loans.
    const isIdle = select(this.frame.field('parent'), 0, threadLocal.value);
    body.when(
      i32.or(i32.ne(end, first), isIdle),
      () => this.wait(),
      () => this.frame.setField('settled', this.frame.field('begun')),
    );
  }

  /** The batch has the lent branches that lack a result. It is left to start only if patience has run out. */
  private wait(): void {
    const { body, patience } = this;
    const { level } = this.frame;
    const { first, end } = this.batch;
    body.set(this.isWaiting, 1);
    const borrow = (): void => {
      body.increase(patience, -1);
      body.set(end, first);
      body.when(i32.lt(BATCH / 2, this.batchSize()), () => emitBorrow(body, end, level));
      this.frame.setLevel(level);
    };
    const takeBack = (): void => body.when(i32.eq(end, first), () => body.set(this.effort, 0));
    body.when(
      this.isSpent(),
      () => body.set(end, first),
      () => body.when(patience, borrow, takeBack),
    );
  }
}
