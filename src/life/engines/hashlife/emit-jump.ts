import type { Call, FunctionBody, Local } from '../../kernel/assembler';
import { i32, i32x4, select, shuffleLanes, v128, type Code } from '../../kernel/instructions';
import { forEach } from './emit-basics';
import {
  BATCH,
  BRANCH,
  BYTES_PER_BRANCH,
  FRAME,
  REGISTER,
  REQUEST,
  REQUESTS,
  SEEN,
  SEEN_BITS,
  SMALLEST_FRAME,
  STACK,
  UNKNOWN,
  WAITING,
} from './layout';

/** A unit of effort is a branch in a phase. The last move of a call may overrun by a batch. */
export const mostNodesFor = (effort: number): number => 9 * (effort + BATCH);

/** Of nine overlapping squares, these are the branch's own quarters. */
const CORNERS = [0, 2, 6, 8];

interface Calls {
  /** Takes the end of the requests, and answers them. */
  readonly joinAll: Call;
  /** Takes four leaves, a number of generations and a parity, and gives a leaf. */
  readonly evolve: Call;
  readonly leafLevel: number;
}

/**
 * Emits HashLife's recursion as a loop over an explicit stack, so that it can stop after any move.
 *
 * A branch's result comes in two phases. Nine overlapping squares of half its size each run half
 * of the way. Their results join into four squares, which run the other half, and those results
 * join into the answer. Where the jump is too short for the branch, the first phase only crops.
 * A frame takes a whole batch of branches through this together, so that their look-ups overlap.
 */
export class JumpEmitter {
  private readonly frame: Local;
  /** The level of the squares in the frame's slots. */
  private readonly level: Local;
  /** Names the step that those squares take, or is 0 for the one that `BRANCH.result` holds. */
  private readonly step: Local;
  /** Where the next request goes. */
  private readonly requests: Local;

  constructor(
    private readonly body: FunctionBody,
    private readonly calls: Calls,
    /** The jump is 2^exponent generations long. */
    private readonly exponent: Local,
    private readonly parity: Local,
    private readonly effort: Local,
  ) {
    this.frame = body.local('i32', i32.load(REGISTER.frame));
    this.level = body.local('i32', i32.load(REGISTER.level));
    this.step = body.local('i32');
    this.requests = body.local('i32', REQUESTS);
  }

  /** Makes moves until the effort is spent. Returns whether the root has its result. */
  run(): Code {
    const { body, frame, level } = this;
    const done = i32.eq(i32.load(STACK, FRAME.settled), i32.load(STACK, FRAME.end));
    this.changeLevel(0);
    body.repeat(() => {
      const endPhase = (): void =>
        body.when(
          this.field('phase'),
          () => this.close(),
          () => this.startSecondPhase(),
        );
      body.when(i32.lt(this.field('begun'), this.field('end')), () => this.beginSlots(), endPhase);
      return i32.eqz(i32.or(done, i32.shr(i32.sub(this.effort, 1), 31)));
    });
    body.emit([i32.store(REGISTER.frame, frame), i32.store(REGISTER.level, level)]);
    return done;
  }

  private field(name: keyof typeof FRAME): Code {
    return i32.load(this.frame, FRAME[name]);
  }

  private setField(name: keyof typeof FRAME, value: Code | number): void {
    this.body.emit(i32.store(this.frame, value, FRAME[name]));
  }

  private changeLevel(by: number): void {
    const { body, level, exponent, parity } = this;
    body.increase(level, by);
    const short = i32.lt(i32.add(exponent, 2), level);
    const name = i32.add(i32.shl(select(short, i32.add(exponent, 2), level), 1), parity);
    body.set(this.step, select(i32.or(short, parity), name, 0));
  }

  private resultOffset(): Code {
    return select(this.step, BRANCH.otherResult, BRANCH.result);
  }

  /** Says which step a result is for. The result itself must follow within the same move. */
  private nameStep(node: Code): void {
    this.body.when(this.step, () => this.body.emit(i32.store(node, this.step, BRANCH.otherStep)));
  }

  /** Gathers the next squares that lack a result, and starts on them. */
  private beginSlots(): void {
    const { body } = this;
    const child = body.local('i32', this.field('end'));
    const first = body.local('i32', i32.add(child, FRAME.branches));
    const end = body.local('i32', first);
    // Each level below must still find room for a frame, and most for a wide one.
    const needed = i32.add(child, i32.mul(this.level, SMALLEST_FRAME));
    const spare = i32.div(i32.sub(i32.load(REGISTER.stackEnd), needed), 8 * BYTES_PER_BRANCH);
    const size = select(i32.lt(spare, BATCH), i32.add(spare, 1), BATCH);
    const limit = body.local('i32', i32.add(first, i32.shl(size, 2)));
    const otherResultOf = (node: Code): Code => {
      const known = i32.or(i32.eq(i32.load(node, BRANCH.otherStep), this.step), i32.eqz(node));
      return select(known, i32.load(node, BRANCH.otherResult), UNKNOWN);
    };
    body.when(
      this.step,
      () => this.gather(end, limit, otherResultOf),
      () => this.gather(end, limit, (node) => i32.load(node, BRANCH.result)),
    );
    body.increase(this.effort, -1);
    const start = (): void => {
      this.dropRepeats(first, end);
      body.when(
        i32.eq(this.level, this.calls.leafLevel + 1),
        () => this.runBaseCases(first, end),
        () => this.open(child, end),
      );
    };
    body.when(i32.ne(end, first), start, () => this.setField('settled', this.field('begun')));
  }

  private gather(end: Local, limit: Local, resultOf: (node: Code) => Code): void {
    const { body } = this;
    const slot = body.local('i32', this.field('begun'));
    const lastSlot = body.local('i32', this.field('end'));
    body.repeat(() => {
      const node = body.local('i32', i32.load(slot));
      const result = body.local('i32', resultOf(node));
      const lacking = body.local('i32', i32.eq(result, UNKNOWN));
      // A known result goes into its slot at once, since a collection may drop it from the node.
      body.emit(i32.store(slot, select(lacking, i32.or(node, WAITING), result)));
      body.emit(i32.store(end, node));
      body.increase(end, i32.shl(lacking, 2));
      body.increase(slot, 4);
      return select(i32.lt(end, limit), i32.lt(slot, lastSlot), 0);
    });
    this.setField('begun', slot);
  }

  /** Neighbours share squares. A repeat that slips through only costs time. */
  private dropRepeats(first: Local, end: Local): void {
    const { body } = this;
    const kept = body.local('i32', first);
    forEach(body, first, end, 4, (at) => {
      const node = body.local('i32', i32.load(at));
      const entry = body.local(
        'i32',
        i32.shl(i32.shr(i32.mul(node, 0x9e3779b1), 32 - SEEN_BITS), 2),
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

  private runBaseCases(first: Local, end: Local): void {
    const { body, exponent } = this;
    const longest = this.calls.leafLevel - 1;
    const generations = i32.shl(1, select(i32.lt(exponent, longest), exponent, longest));
    forEach(body, first, end, 4, (at) => {
      const node = body.local('i32', i32.load(at));
      const leaves = [0, 4, 8, 12].map((offset) => i32.load(node, offset));
      const result = this.calls.evolve(...leaves, generations, this.parity);
      body.emit(i32.store(i32.add(node, this.resultOffset()), result));
      this.nameStep(node);
      body.increase(this.effort, -1);
    });
    this.settle();
  }

  /** Puts the results of the batch just done in place of the squares that wait for them. */
  private settle(): void {
    const { body } = this;
    const offset = body.local('i32', i32.sub(this.resultOffset(), WAITING));
    forEach(body, this.field('settled'), this.field('begun'), 4, (slot) => {
      const held = body.local('i32', i32.load(slot));
      const source = select(i32.and(held, WAITING), i32.add(held, offset), slot);
      body.emit(i32.store(slot, i32.load(source)));
    });
    this.setField('settled', this.field('begun'));
  }

  /** In a sparse pattern a third of the squares are empty, and those need no look-up. */
  private request(value: Code, destination: Code): void {
    const { body, requests } = this;
    const quarters = body.local('v128', value);
    const address = body.local('i32', destination);
    body.emit([v128.store(requests, quarters), i32.store(requests, address, REQUEST.destination)]);
    body.emit(i32.store(address, 0));
    body.increase(requests, i32.mul(v128.anyTrue(quarters), REQUEST.bytes));
  }

  /** Visits each branch of the frame with its slots, and answers the requests that this makes. */
  private forEachBranch(slotsEach: number, visit: (node: Local, slots: Local) => void): void {
    const { body } = this;
    const slots = body.local('i32', this.field('slots'));
    forEach(body, i32.add(this.frame, FRAME.branches), this.field('slots'), 4, (at) => {
      visit(body.local('i32', i32.load(at)), slots);
      body.increase(slots, 4 * slotsEach);
      body.increase(this.effort, -1);
    });
    body.when(i32.ne(this.requests, REQUESTS), () => body.emit(this.calls.joinAll(this.requests)));
    body.set(this.requests, REQUESTS);
  }

  private startPhase(phase: number, slotsEach: number): void {
    const branchBytes = i32.sub(this.field('slots'), i32.add(this.frame, FRAME.branches));
    this.setField('phase', phase);
    this.setField('settled', this.field('slots'));
    this.setField('begun', this.field('slots'));
    this.setField('end', i32.add(this.field('slots'), i32.mul(branchBytes, slotsEach)));
  }

  /** The quarters of each of a branch's nine overlapping squares, row by row. */
  private nineSquares(node: Local): Local[] {
    const vector = (value: Code): Local => this.body.local('v128', value);
    const row = (offset: number): Local[] => {
      const [west, east] = [offset, offset + 4].map((at) => vector(v128.load(i32.load(node, at))));
      return [west, vector(shuffleLanes(west, east, [1, 4, 3, 6])), east];
    };
    const north = row(0);
    const south = row(8);
    const middle = north.map((above, at) => vector(shuffleLanes(above, south[at], [2, 3, 4, 5])));
    return [...north, ...middle, ...south];
  }

  private open(child: Local, slots: Local): void {
    const { body, frame, level } = this;
    body.emit(i32.store(child, frame, FRAME.parent));
    body.set(frame, child);
    this.setField('slots', slots);
    this.startPhase(0, 9);
    this.changeLevel(-1);
    const runNine = (): void =>
      this.forEachBranch(9, (node, slots) =>
        this.nineSquares(node).forEach((quarters, at) => {
          const corner = CORNERS.indexOf(at);
          if (corner < 0) this.request(quarters, i32.add(slots, 4 * at));
          else body.emit(i32.store(slots, i32.load(node, 4 * corner), 4 * at));
        }),
      );
    body.when(i32.lt(i32.add(this.exponent, 1), level), () => this.cropNine(), runNine);
  }

  private cropNine(): void {
    const { body } = this;
    const cropWith = (crop: (quarters: Code[], slot: Code) => void) => (): void =>
      this.forEachBranch(9, (node, slots) =>
        this.nineSquares(node).forEach((square, at) => {
          const quarters = [0, 1, 2, 3].map((lane) => i32x4.lane(square, lane));
          crop(quarters, i32.add(slots, 4 * at));
        }),
      );
    body.when(
      i32.eq(this.level, this.calls.leafLevel + 1),
      cropWith((leaves, slot) => body.emit(i32.store(slot, this.calls.evolve(...leaves, 0, 0)))),
      cropWith((quarters, slot) => {
        const [nw, ne, sw, se] = quarters.map((quarter) => v128.load(quarter));
        const north = shuffleLanes(nw, ne, [2, 6, 3, 7]);
        const south = shuffleLanes(sw, se, [0, 4, 1, 5]);
        this.request(shuffleLanes(north, south, [2, 1, 6, 5]), slot);
      }),
    );
    this.setField('settled', this.field('end'));
    this.setField('begun', this.field('end'));
  }

  private startSecondPhase(): void {
    const target = this.body.local('i32', this.field('slots'));
    this.forEachBranch(9, (_node, slots) => {
      // All four are read first, since the answers take the place of these slots.
      const squares = [0, 1, 3, 4].map((first) => {
        const [above, below] = [first, first + 3].map((slot) => v128.load(slots, 4 * slot));
        return this.body.local('v128', shuffleLanes(above, below, [0, 2]));
      });
      for (const quarters of squares) {
        this.request(quarters, target);
        this.body.increase(target, 4);
      }
    });
    this.startPhase(1, 4);
  }

  private close(): void {
    this.changeLevel(1);
    this.forEachBranch(4, (node, slots) => {
      this.request(v128.load(slots), i32.add(node, this.resultOffset()));
      this.nameStep(node);
    });
    this.body.set(this.frame, this.field('parent'));
    this.settle();
  }
}
