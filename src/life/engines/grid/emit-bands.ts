import type { Assembler, Call, FunctionBody, Local } from '../../kernel/assembler';
import {
  everyByte,
  i32,
  i32x4,
  i8x16,
  select,
  v128,
  ZERO_VECTOR,
  type Code,
  type Operand,
} from '../../kernel/instructions';
import type { RuleLogic } from '../../kernel/rule-logic';
import { BlockWriter, lastVector, maskAt, shape } from './emit-block';
import { defineFlaggedBlocks, definePlainBlocks } from './emit-blocks';
import { AWAKE, BAND_ROWS, BUFFERS, CHANGED, CLOSING, VECTOR_BYTES } from './layout';

/**
 * What `stepRange` does with its bands. `plain` steps every block. `all` also flags those that
 * differ from two generations before, and `due` steps only those that can see such a difference.
 * These return the blocks that they stepped. `hash` returns a sum over the flagged blocks.
 */
export const MODE = { plain: 0, all: 1, due: 2, hash: 3 } as const;

/** A wider band is stepped in strips, so that no call takes long. */
export const STRIP_VECTORS = 2048;

const least = (a: Code, b: Operand): Code => select(i32.lt(a, b), a, b);

/** Emits the work on one band, or on one strip of it. */
class BandWriter {
  private readonly rows: Local;
  private readonly stride: Local;
  private readonly vectors: Local;
  /** The vectors of the strip. */
  private readonly left: Local;
  private readonly end: Local;
  /** The start of the band in the last whole generation, and in the next. */
  private readonly from: Local;
  private readonly to: Local;

  constructor(
    private readonly body: FunctionBody,
    private readonly band: Local,
    private readonly parity: Local,
    strip: Local,
  ) {
    const top = i32.mul(band, BAND_ROWS);
    this.rows = body.local('i32', least(i32.sub(shape('height'), top), BAND_ROWS));
    this.stride = body.local('i32', i32.add(shape('rowBytes'), VECTOR_BYTES));
    this.vectors = body.local('i32', i32.shr(shape('rowBytes'), 4));
    this.left = body.local('i32', i32.mul(strip, STRIP_VECTORS));
    this.end = body.local('i32', least(i32.add(this.left, STRIP_VECTORS), this.vectors));
    const start = i32.add(i32.mul(i32.add(top, 1), this.stride), BUFFERS + VECTOR_BYTES);
    const inBuffer = (which: Code): Local =>
      body.local('i32', i32.add(start, i32.mul(which, shape('bufferBytes'))));
    this.from = inBuffer(parity);
    this.to = inBuffer(i32.eqz(parity));
  }

  /** Returns the number of blocks. */
  stepPlain(plainBlocks: Call): Code {
    const { left, end } = this;
    const [from, to] = [this.from, this.to].map((start) => i32.add(start, i32.shl(left, 4)));
    this.body.emit(plainBlocks(from, to, i32.sub(end, left)));
    return i32.sub(end, left);
  }

  get isWhole(): Code {
    return i32.eq(this.rows, BAND_ROWS);
  }

  /** Steps the blocks that are due, or all, and sets their flags. Returns how many. */
  stepFlagged(all: Code, wholeBlocks: Call, shortBlocks: Call): Code {
    const { body, band, parity, rows } = this;
    const last = i32.sub(shape('bands'), 1);
    const around = [
      select(band, i32.sub(band, 1), last),
      band,
      select(i32.eq(band, last), 0, i32.add(band, 1)),
    ].map((each) => this.flagsOf(each, parity));
    const flags = this.flagsOf(band, i32.eqz(parity));
    const stepped = body.local('i32', 0);
    const seen = body.local('i32', 0);
    const clearAndPick = (group: Code): Code => {
      body.emit(v128.store(i32.add(flags, group), ZERO_VECTOR));
      return select(all, 0xffff, this.dueAmong(around, group));
    };
    this.forEachGroup(clearAndPick, (group, picked) => {
      const run = (blocks: Call) => (): void =>
        body.set(seen, i32.or(seen, blocks(this.from, this.to, flags, group, picked, rows)));
      body.when(this.isWhole, run(wholeBlocks), run(shortBlocks));
      body.increase(stepped, i32.popcnt(picked));
    });
    body.when(i32.ne(shape('closing'), CLOSING.byStepper), () => this.joinEnds(flags));
    body.emit(i32.store8(i32.add(awakeOf(i32.eqz(parity)), band), select(seen, AWAKE, 0)));
    return stepped;
  }

  /** A sum that depends on the places and the cells of the flagged blocks of the next generation. */
  hash(planes: number): Code {
    const { body, band, rows, stride } = this;
    const block = new BlockWriter(body, planes);
    const flags = this.flagsOf(band, i32.eqz(this.parity));
    const flaggedAmong = (group: Code): Code =>
      i8x16.bitmask(i8x16.lt(ZERO_VECTOR, v128.load(i32.add(flags, group))));
    const sum = body.local('v128', ZERO_VECTOR);
    const visit = (vector: Local): void => {
      const address = body.local('i32', i32.add(this.to, i32.shl(vector, 4)));
      const mask = body.local('v128', maskAt(vector, lastVector()));
      const mixed = body.local('v128', i32x4.splat(i32.add(i32.shl(band, 11), vector)));
      body.times(rows, () => {
        for (const plane of block.planesAt(address)) {
          const cells = v128.and(v128.load(plane), mask);
          body.set(mixed, i32x4.mul(v128.xor(mixed, i32x4.shr(mixed, 15)), MIXERS));
          body.set(mixed, i32x4.add(mixed, cells));
        }
        body.increase(address, stride);
      });
      body.set(sum, i32x4.add(sum, i32x4.mul(v128.xor(mixed, i32x4.shr(mixed, 15)), MIXERS)));
    };
    this.forEachGroup(flaggedAmong, (group, picked) =>
      body.eachBit(picked, (place) => visit(body.local('i32', i32.add(group, place)))),
    );
    return [0, 1, 2, 3].map((lane) => i32x4.lane(sum, lane)).reduce((a, b) => i32.add(a, b));
  }

  /** Fills the band's part of the ring while its rows are in the cache, on the thread that has them. */
  close(planes: number, closeRows: Call, copyRow: Call): void {
    const { body, band, rows, stride } = this;
    const wraps = body.local('i32', shape('closing'));
    const boardBytes = i32.mul(shape('height'), stride);
    for (const start of new BlockWriter(body, planes).planesAt(this.to)) {
      body.emit(closeRows(start, rows, wraps));
      const bottom = i32.add(start, i32.mul(i32.sub(rows, 1), stride));
      body.when(i32.and(wraps, i32.eqz(band)), () =>
        body.emit(copyRow(start, i32.add(start, boardBytes))),
      );
      body.when(i32.and(wraps, i32.eq(i32.add(band, 1), shape('bands'))), () =>
        body.emit(copyRow(bottom, i32.sub(bottom, boardBytes))),
      );
    }
  }

  private flagsOf(band: Code, parity: Code): Local {
    const start = i32.add(shape('flags'), i32.mul(parity, shape('flagBytes')));
    return this.body.local('i32', i32.add(start, i32.mul(band, shape('flagStride'))));
  }

  /** A bit for each of 16 blocks that has changed, or lies next to a change. */
  private dueAmong(around: readonly Code[], group: Code): Code {
    const sides = [CHANGED.east, 0, CHANGED.west];
    const faces = around.flatMap((flags, row) =>
      sides.map((side, column) => {
        const wanted = everyByte(CHANGED.anywhere | side | [CHANGED.bottom, 0, CHANGED.top][row]);
        const found = v128.load(i32.sub(i32.add(flags, group), 1), column);
        return i8x16.eq(v128.and(found, wanted), wanted);
      }),
    );
    return i8x16.bitmask(faces.reduce((a, b) => v128.or(a, b)));
  }

  /** Visits each group of 16 blocks of the strip, if `pick` names some of them by a bit for each. */
  private forEachGroup(
    pick: (group: Code) => Code,
    visit: (group: Code, picked: Local) => void,
  ): void {
    const { body, end } = this;
    const group = body.local('i32', this.left);
    body.repeat(() => {
      const inStrip = i32.sub(i32.shl(1, least(i32.sub(end, group), 16)), 1);
      const picked = body.local('i32', i32.and(pick(group), inStrip));
      body.when(picked, () => visit(group, picked));
      body.increase(group, 16);
      return i32.lt(group, end);
    });
  }

  /** Each segment's end meets the next one's start, and the board's last column meets its first. */
  private joinEnds(flags: Local): void {
    const { body, vectors } = this;
    const atEnd = body.local('i32', i32.add(flags, lastVector()));
    const atSeam = i32.ne(i32.add(shape('endByte'), 1), shape('rowBytes'));
    body.when(i32.and(shape('closing'), atSeam), () => {
      const either = body.local('i32', i32.or(i32.load8(flags), i32.load8(atEnd)));
      body.emit([i32.store8(flags, either), i32.store8(atEnd, either)]);
    });
    const after = i32.add(flags, vectors);
    body.emit(i32.store8(i32.sub(flags, 1), i32.load8(i32.sub(after, 1))));
    body.emit(i32.store8(after, i32.load8(flags)));
  }
}

const MIXERS = v128.constant([0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f]);

const awakeOf = (parity: Code): Code =>
  i32.add(shape('awake'), i32.mul(parity, shape('awakeBytes')));

/** Defines `stepRange`, whose units are bands. */
export function defineStepRange(
  assembler: Assembler,
  logic: RuleLogic,
  ring: { closeRows: Call; copyRow: Call },
): void {
  const { planes } = logic;
  const steps = logic.steps.map((step) => {
    const plainBlocks = definePlainBlocks(assembler, step, planes);
    const wholeBlocks = defineFlaggedBlocks(assembler, step, planes, true);
    const shortBlocks = defineFlaggedBlocks(assembler, step, planes, false);
    return assembler.define('', 4, (body, band, parity, mode, strip) => {
      const writer = new BandWriter(body, band, parity, strip);
      const stepped = body.local('i32');
      body.when(
        i32.and(i32.eq(mode, MODE.plain), writer.isWhole),
        () => body.set(stepped, writer.stepPlain(plainBlocks)),
        () =>
          body.set(stepped, writer.stepFlagged(i32.ne(mode, MODE.due), wholeBlocks, shortBlocks)),
      );
      body.when(i32.and(i32.ne(stepped, 0), i32.ne(shape('closing'), CLOSING.byStepper)), () =>
        writer.close(planes, ring.closeRows, ring.copyRow),
      );
      return stepped;
    });
  });
  const hash = assembler.define('', 3, (body, band, parity, strip) =>
    new BandWriter(body, band, parity, strip).hash(planes),
  );

  assembler.define('stepRange', 5, (body, band, end, parity, mode, strip) => {
    const sum = body.local('i32');
    const before = body.local('i32', i32.sub(awakeOf(parity), 1));
    // A band whose old flags are set is visited too, to clear them.
    const next = body.local('i32', awakeOf(i32.eqz(parity)));
    const add = (answer: Code) => (): void => body.increase(sum, answer);
    const [even, odd = even] = steps.map((step) => add(step(band, parity, mode, strip)));
    const step = (): void => (even === odd ? even() : body.when(parity, odd, even));
    body.repeat(() => {
      const awake = [0, 1, 2]
        .map((offset) => v128.load(i32.add(before, band), offset))
        .reduce((a, b) => v128.or(a, b), v128.load(i32.add(next, band)));
      const wanted = body.local('i32', select(i32.eq(mode, MODE.due), i8x16.bitmask(awake), 1));
      body.increase(band, i32.ctz(i32.or(wanted, 1 << 16)));
      body.when(i32.and(i32.ne(wanted, 0), i32.lt(band, end)), () => {
        body.when(i32.eq(mode, MODE.hash), add(hash(band, parity, strip)), step);
        body.increase(band, 1);
      });
      return i32.lt(band, end);
    });
    return sum;
  });
}
