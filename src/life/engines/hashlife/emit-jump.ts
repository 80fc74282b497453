import type { Call, FunctionBody, Local } from '../../kernel/assembler';
import { codeOf, i32, type Code, type Operand } from '../../kernel/instructions';
import type { StoreEmitter } from './emit-store';
import { BRANCH, FRAME, LEAF_LEVEL, REGISTER, STACK, UNKNOWN } from './layout';

const lowestBit = (value: Code): Code => [value, 0x68];
const select = (condition: Code, then: Operand, otherwise: Operand): Code => [
  codeOf(then),
  codeOf(otherwise),
  condition,
  0x1b,
];

/** The most nodes that one move makes: the nine centres of a branch. */
export const NODES_PER_MOVE = 9;

/** The places, in a grid of some width, of the 2 × 2 block that starts at `first`. */
const blockAt = (first: number, width: number): number[] =>
  [0, 1, width, width + 1].map((offset) => first + offset);

/** Of nine overlapping squares, these are the branch's own quarters. */
const CORNERS = [0, 2, 6, 8];

interface Parts {
  readonly store: StoreEmitter;
  readonly join: Call;
  /** Takes four leaves, a number of generations and a parity, and gives a leaf. */
  readonly evolve: Call;
}

/**
 * Emits HashLife's recursion as a loop over an explicit stack, so that it can stop after any move.
 *
 * A branch's result comes in two phases. Nine overlapping squares of half its size each run half
 * of the way. Their results join into four squares, which run the other half, and those results
 * join into the answer. Where the step is too short for the branch, the first phase only crops.
 */
export class JumpEmitter {
  private readonly frame: Local;
  /** The level of the squares in the frame's slots. */
  private readonly level: Local;
  /** Names the step that those squares take, or is 0 for the one that `BRANCH.result` holds. */
  private readonly step: Local;

  constructor(
    private readonly body: FunctionBody,
    private readonly parts: Parts,
    /** The jump is 2^exponent generations long. */
    private readonly exponent: Local,
    private readonly parity: Local,
  ) {
    this.frame = body.local('i32', i32.load(REGISTER.frame));
    this.level = body.local('i32', i32.load(REGISTER.level));
    this.step = body.local('i32');
  }

  /** Makes at most `moves` moves. Returns the slots that wait in the outermost frame. */
  run(moves: Local): Code {
    const { body, frame, level } = this;
    this.changeLevel(0);
    body.repeat(() => {
      body.set(moves, i32.sub(moves, 1));
      const endPhase = (): void =>
        body.when(
          i32.load(frame, FRAME.phase),
          () => this.close(),
          () => this.startSecondPhase(),
        );
      const endPhaseOrJump = (): void =>
        body.when(i32.eq(frame, STACK), () => body.set(moves, 0), endPhase);
      body.when(i32.load(frame, FRAME.waiting), () => this.serveSlot(), endPhaseOrJump);
      return moves;
    });
    body.emit([i32.store(REGISTER.frame, frame), i32.store(REGISTER.level, level)]);
    return i32.load(STACK, FRAME.waiting);
  }

  private changeLevel(by: number): void {
    const { body, level, exponent, parity } = this;
    body.set(level, i32.add(level, by));
    const short = i32.lt(i32.add(exponent, 2), level);
    const name = i32.add(i32.shl(select(short, i32.add(exponent, 2), level), 1), parity);
    body.set(this.step, select(i32.or(short, parity), name, 0));
  }

  private otherResultOf(node: Code): Code {
    const known = i32.or(i32.eq(i32.load(node, BRANCH.otherStep), this.step), i32.eqz(node));
    return select(known, i32.load(node, BRANCH.otherResult), UNKNOWN);
  }

  private remember(node: Code, result: Code): void {
    const { body, step } = this;
    const asOther = [
      i32.store(node, result, BRANCH.otherResult),
      i32.store(node, step, BRANCH.otherStep),
    ];
    body.when(
      step,
      () => body.emit(asOther),
      () => body.emit(i32.store(node, result, BRANCH.result)),
    );
  }

  private firstWaitingSlot(): Code {
    return i32.add(this.frame, i32.shl(lowestBit(i32.load(this.frame, FRAME.waiting)), 2));
  }

  private deliver(result: Code): void {
    const waiting = i32.load(this.frame, FRAME.waiting);
    this.body.emit(i32.store(this.firstWaitingSlot(), result));
    this.body.emit(i32.store(this.frame, i32.and(waiting, i32.sub(waiting, 1)), FRAME.waiting));
  }

  private serveSlot(): void {
    const { body, exponent } = this;
    const node = body.local('i32', i32.load(this.firstWaitingSlot()));
    // The work on an earlier slot may have found this result too.
    const result = body.local('i32', i32.load(node, BRANCH.result));
    body.when(this.step, () => body.set(result, this.otherResultOf(node)));
    const runBaseCase = (): void => {
      const generations = select(i32.lt(exponent, 3), i32.shl(1, exponent), 8);
      const leaves = [0, 4, 8, 12].map((offset) => i32.load(node, offset));
      body.set(result, this.parts.evolve(...leaves, generations, this.parity));
      this.remember(node, result);
      this.deliver(result);
    };
    const compute = (): void =>
      body.when(i32.eq(this.level, LEAF_LEVEL + 1), runBaseCase, () => this.open(node));
    body.when(i32.eq(result, UNKNOWN), compute, () => this.deliver(result));
  }

  /** Fills the slots without a branch between them, so that their cache misses overlap. */
  private fillSlots(squares: readonly Code[]): void {
    const { body, frame } = this;
    const fill = (resultOf: (node: Code) => Code) => (): void => {
      const waiting = squares.map((square, at) => {
        const result = body.local('i32', resultOf(square));
        body.emit(i32.store(frame, select(i32.eq(result, UNKNOWN), square, result), 4 * at));
        return i32.shl(i32.and(result, UNKNOWN), at);
      });
      body.emit(i32.store(frame, waiting.reduce(i32.or), FRAME.waiting));
    };
    body.when(
      this.step,
      fill((node) => this.otherResultOf(node)),
      fill((node) => i32.load(node, BRANCH.result)),
    );
  }

  private open(node: Local): void {
    const { body, frame, level, parts } = this;
    body.set(frame, i32.add(frame, FRAME.bytes));
    body.emit([i32.store(frame, node, FRAME.node), i32.store(frame, 0, FRAME.phase)]);
    this.changeLevel(-1);

    const quarters = [0, 4, 8, 12].map((offset) => body.local('i32', i32.load(node, offset)));
    const sixteenth = (place: number): Code => {
      const [x, y] = [place & 3, place >> 2];
      return i32.load(quarters[(y & 2) + (x >> 1)], 8 * (y & 1) + 4 * (x & 1));
    };
    const blocks = [0, 1, 2, 4, 5, 6, 8, 9, 10].map((first) => blockAt(first, 4).map(sixteenth));

    const runNine = (): void =>
      this.fillSlots(
        blocks.map((block, at) => quarters[CORNERS.indexOf(at)] ?? parts.store.branch(body, block)),
      );
    const cropNine = (centre: (block: Code[]) => Code) => (): void =>
      body.emit([
        blocks.map((block, at) => i32.store(frame, centre(block), 4 * at)),
        i32.store(frame, 0, FRAME.waiting),
      ]);
    const crop = (): void =>
      body.when(
        i32.eq(level, LEAF_LEVEL + 1),
        cropNine((block) => parts.evolve(...block, 0, 0)),
        cropNine((block) => parts.join(...block.map((part, at) => i32.load(part, 12 - 4 * at)))),
      );
    body.when(i32.lt(i32.add(this.exponent, 1), level), crop, runNine);
  }

  private joinSlots(slots: readonly number[]): Local {
    const squares = slots.map((slot) => i32.load(this.frame, 4 * slot));
    return this.parts.store.branch(this.body, squares);
  }

  private startSecondPhase(): void {
    this.fillSlots([0, 1, 3, 4].map((first) => this.joinSlots(blockAt(first, 3))));
    this.body.emit(i32.store(this.frame, 1, FRAME.phase));
  }

  private close(): void {
    const { body, frame } = this;
    const result = this.joinSlots([0, 1, 2, 3]);
    this.changeLevel(1);
    this.remember(body.local('i32', i32.load(frame, FRAME.node)), result);
    body.set(frame, i32.sub(frame, FRAME.bytes));
    this.deliver(result);
  }
}
