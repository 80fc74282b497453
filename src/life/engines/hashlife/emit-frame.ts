import type { Call, FunctionBody, Local } from '../../kernel/assembler';
import {
  atomic,
  i32,
  i32x4,
  select,
  shuffleLanes,
  v128,
  type Code,
} from '../../kernel/instructions';
import { forEach, own } from './emit-basics';
import { quartersAt } from './emit-nodes';
import { BRANCH, FRAME, REQUEST, REQUESTS, UNKNOWN } from './layout';

/** Of nine overlapping squares, these are the branch's own quarters. */
const CORNERS = [0, 2, 6, 8];

export interface Calls {
  /** Takes the end of the requests, and answers them. */
  readonly joinAll: Call;
  /** Takes four leaves, a number of generations and a parity, and gives a leaf. */
  readonly evolve: Call;
  readonly leafLevel: number;
}

/**
 * Emits the work on the innermost frame of a jump.
 *
 * A branch's result comes in two phases. Nine overlapping squares of half its size each run half
 * of the way. Their results join into four squares, which run the other half, and those results
 * join into the answer. Where the jump is too short for the branch, the first phase only crops.
 * A frame takes a whole batch of branches through this together, so that their look-ups overlap.
 */
export class FrameEmitter {
  readonly address: Local;
  /** The level of the squares in the frame's slots. */
  readonly level: Local;
  /** Names the step that those squares take, or is 0 for the one that `BRANCH.result` holds. */
  readonly step: Local;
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
    this.address = body.local('i32', own.load('frame'));
    this.level = body.local('i32');
    this.step = body.local('i32');
    this.requests = body.local('i32', own.address(REQUESTS));
  }

  field(name: keyof typeof FRAME): Code {
    return i32.load(this.address, FRAME[name]);
  }

  setField(name: keyof typeof FRAME, value: Code | number): void {
    this.body.emit(i32.store(this.address, value, FRAME[name]));
  }

  setLevel(value: Code): void {
    const { body, level, exponent, parity } = this;
    body.set(level, value);
    const short = i32.lt(i32.add(exponent, 2), level);
    const name = i32.add(i32.shl(select(short, i32.add(exponent, 2), level), 1), parity);
    body.set(this.step, select(i32.or(short, parity), name, 0));
  }

  /** The other walker may read it at any time, so the step is named only once its result is there. */
  private setResult(node: Code, result: Code): void {
    const { body, step } = this;
    body.emit(i32.store(i32.add(node, select(step, BRANCH.otherResult, BRANCH.result)), result));
    body.when(step, () => body.emit(atomic.store(node, step, BRANCH.otherStep)));
  }

  /** Emits `use` twice, once for each place where a node keeps a result. */
  withResults(use: (resultOf: (node: Code) => Code) => void): void {
    const { body, step } = this;
    const otherResultOf = (node: Code): Code => {
      const isNamed = body.local('i32', i32.eq(atomic.load(node, BRANCH.otherStep), step));
      return select(i32.or(isNamed, i32.eqz(node)), i32.load(node, BRANCH.otherResult), UNKNOWN);
    };
    body.when(
      step,
      () => use(otherResultOf),
      () => use((node) => i32.load(node, BRANCH.result)),
    );
  }

  runBaseCases(first: Local, end: Local): void {
    const { body, exponent } = this;
    const longest = this.calls.leafLevel - 1;
    const generations = i32.shl(1, select(i32.lt(exponent, longest), exponent, longest));
    forEach(body, first, end, 4, (at) => {
      const node = body.local('i32', i32.load(at));
      this.setResult(node, this.calls.evolve(...quartersAt(node), generations, this.parity));
      body.increase(this.effort, -1);
    });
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
    forEach(body, i32.add(this.address, FRAME.branches), this.field('slots'), 4, (at) => {
      visit(body.local('i32', i32.load(at)), slots);
      body.increase(slots, 4 * slotsEach);
      body.increase(this.effort, -1);
    });
    const none = own.address(REQUESTS);
    body.when(i32.ne(this.requests, none), () => body.emit(this.calls.joinAll(this.requests)));
    body.set(this.requests, none);
  }

  private startPhase(phase: number, slotsEach: number): void {
    const branchBytes = i32.sub(this.field('slots'), i32.add(this.address, FRAME.branches));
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

  open(first: Local, slots: Local): void {
    const { body, address: frame, level } = this;
    const child = body.local('i32', this.field('end'));
    // As in `joinAll`, a tight loop first fetches what is about to be read.
    const sink = body.local('i32');
    forEach(body, first, slots, 4, (at) => {
      const node = body.local('i32', i32.load(at));
      for (const quarter of quartersAt(node)) body.set(sink, i32.or(sink, i32.load(quarter)));
    });
    body.emit(own.store('sink', sink));
    body.emit(i32.store(child, frame, FRAME.parent));
    body.set(frame, child);
    this.setField('slots', slots);
    this.startPhase(0, 9);
    this.setLevel(i32.sub(level, 1));
    this.setField('level', level);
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

  startSecondPhase(): void {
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

  close(): void {
    const { body } = this;
    this.setLevel(i32.add(this.level, 1));
    this.forEachBranch(4, (_node, slots) => this.request(v128.load(slots), slots));
    const slot = body.local('i32', this.field('slots'));
    forEach(body, i32.add(this.address, FRAME.branches), this.field('slots'), 4, (at) => {
      this.setResult(body.local('i32', i32.load(at)), i32.load(slot));
      body.increase(slot, 4 * 4);
    });
    body.set(this.address, this.field('parent'));
    this.setLevel(this.field('level'));
  }
}
