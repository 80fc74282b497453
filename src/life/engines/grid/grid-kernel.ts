import type { Assembler, Call, FunctionBody, Local } from '../../kernel/assembler';
import { RecentCache } from '../../kernel/cache';
import { i16x8, i32, i64, i64x2, i8x16, v128, ZERO_VECTOR } from '../../kernel/instructions';
import type { Code } from '../../kernel/instructions';
import { logicOf, type NearRule } from '../../kernel/rule-logic';
import { RuleProgram } from '../../kernel/rule-program';
import { defineTileTools, emitStateBytes, upTo, type TileTools } from '../../kernel/tile-tools';
import { defineStepRange } from './emit-bands';
import { shape } from './emit-block';
import { VECTOR_BYTES } from './layout';

/** Moves one plane of a tile, which starts at column `x` of the row at `row`. */
type MoveTile = (
  row: number,
  x: number,
  rows: number,
  rowBytes: number,
  tile: number,
  lowMask: number,
  highMask: number,
) => void;

/** Counts of rows, vectors, words and bits are all 1 or more. */
export type GridKernel = TileTools & {
  /** Copies one bit from each of a series of bytes to another such series. */
  copyBits(
    to: number,
    toStep: number,
    toBit: number,
    from: number,
    fromStep: number,
    fromBit: number,
    count: number,
  ): void;
  /** Fills the bytes before and after each row, so that each segment meets the next. */
  joinSegments(row: number, rows: number, rowBytes: number): void;
  /**
   * Fills the ring at both ends of each row, from the other end if `wraps` is 1 and else with dead
   * cells, and joins the segments.
   */
  closeRows(row: number, rows: number, wraps: number): void;
  /** Counts the occupied cells in a block of 64-bit words, under the word at `mask`. */
  countBlock(
    start: number,
    words: number,
    rows: number,
    stride: number,
    planeBytes: number,
    mask: number,
  ): number;
  /** A bit for each segment that has anything in a block of one plane. */
  usedSegments(start: number, vectors: number, rows: number, stride: number): number;
  /** Keeps only the columns in the masks. */
  readTile: MoveTile;
  /** Adds cells, and clears none. Needs no masks. */
  addTile: (
    ...where: [row: number, x: number, rows: number, rowBytes: number, tile: number]
  ) => void;
};

function defineRingTools(assembler: Assembler): { closeRows: Call; copyRow: Call } {
  assembler.define('copyBits', 7, (body, to, toStep, toBit, from, fromStep, fromBit, count) => {
    const others = body.local('i32', i32.xor(i32.shl(1, toBit), -1));
    body.times(count, () => {
      const cell = i32.shl(i32.and(i32.shr(i32.load8(from), fromBit), 1), toBit);
      body.emit(i32.store8(to, i32.or(i32.and(i32.load8(to), others), cell)));
      body.increase(to, toStep);
      body.increase(from, fromStep);
    });
  });

  /** The one bit of each gap that no segment fills is the ring's. */
  const join = (body: FunctionBody, before: Code, last: Code, westRing: Code): void => {
    const east = i32.or(i32.shr(i32.load8(before, 1), 1), i32.and(i32.load8(last, 1), 0x80));
    body.emit(i32.store8(last, east, 1));
    body.emit(i32.store8(before, i32.or(i32.shl(i32.load8(last), 1), westRing)));
  };

  assembler.define('joinSegments', 3, (body, row, rows, rowBytes) => {
    const before = body.local('i32', i32.sub(row, 1));
    body.times(rows, () => {
      const last = body.local('i32', i32.add(before, rowBytes));
      join(body, before, last, i32.and(i32.load8(before), 1));
      body.set(before, i32.add(last, VECTOR_BYTES));
    });
  });

  const closeFullRows = (
    body: FunctionBody,
    before: Local,
    rowBytes: Code,
    rows: Code,
    wraps: Code,
  ): void => {
    // A byte times 0x101 lies beside a copy of itself, so a shift rotates it.
    const eastward = body.local('i32', i32.add(1, i32.shl(wraps, 8)));
    const westward = body.local('i32', i32.add(0x100, wraps));
    body.times(rows, () => {
      const last = body.local('i32', i32.add(before, rowBytes));
      body.emit(i32.store8(last, i32.shr(i32.mul(i32.load8(before, 1), eastward), 1), 1));
      body.emit(i32.store8(before, i32.shr(i32.mul(i32.load8(last), westward), 7)));
      body.set(before, i32.add(last, VECTOR_BYTES));
    });
  };

  const closeShortRows: typeof closeFullRows = (body, before, rowBytes, rows, wraps) => {
    const [endByte, endBit, ringByte, ringBit] = (
      ['endByte', 'endBit', 'ringByte', 'ringBit'] as const
    ).map((name) => body.local('i32', shape(name)));
    const others = body.local('i32', i32.xor(i32.shl(1, ringBit), -1));
    body.times(rows, () => {
      const last = body.local('i32', i32.add(before, rowBytes));
      const ring = body.local('i32', i32.add(before, ringByte));
      const end = i32.shr(i32.load8(i32.add(before, endByte), 1), endBit);
      const westRing = body.local('i32', i32.and(end, wraps));
      const eastRing = i32.shl(i32.and(i32.load8(before, 1), wraps), ringBit);
      body.emit(i32.store8(ring, i32.or(i32.and(i32.load8(ring, 1), others), eastRing), 1));
      join(body, before, last, westRing);
      body.set(before, i32.add(last, VECTOR_BYTES));
    });
  };

  const closeRows = assembler.define('closeRows', 3, (body, row, rows, wraps) => {
    const before = body.local('i32', i32.sub(row, 1));
    const rowBytes = body.local('i32', shape('rowBytes'));
    // Rows that fill all eight segments take half the time.
    body.when(
      i32.eq(shape('ringByte'), rowBytes),
      () => closeFullRows(body, before, rowBytes, rows, wraps),
      () => closeShortRows(body, before, rowBytes, rows, wraps),
    );
  });

  const copyRow = assembler.define('', 2, (body, from, to) => {
    const start = body.local('i32', to);
    body.times(i32.shr(shape('rowBytes'), 4), () => {
      body.emit(v128.store(to, v128.load(from)));
      for (const address of [from, to]) body.increase(address, VECTOR_BYTES);
    });
    body.emit(closeRows(start, 1, 1));
  });
  return { closeRows, copyRow };
}

function defineSurveys(assembler: Assembler, planes: number): void {
  /** Visits a block row by row, in pieces of `size` bytes. */
  const scan = (
    body: FunctionBody,
    [start, pieces, rows, stride]: readonly Local[],
    size: number,
    visit: (address: Code) => void,
  ): void =>
    body.times(rows, () => {
      const address = body.local('i32', start);
      body.times(pieces, () => {
        visit(address);
        body.increase(address, size);
      });
      body.increase(start, stride);
    });

  assembler.define('countBlock', 6, (body, ...parameters) => {
    const [planeBytes, maskAddress] = parameters.slice(4);
    const mask = body.local('i64', i64.load(maskAddress));
    const sum = body.local('i64');
    scan(body, parameters, 8, (address) => {
      const occupied = upTo(planes)
        .map((plane) => i64.load(i32.add(address, i32.mul(planeBytes, plane))))
        .reduce((a, b) => i64.or(a, b));
      body.set(sum, i64.add(sum, i64.popcnt(i64.and(occupied, mask))));
    });
    return i64.toI32(sum);
  });

  assembler.define('usedSegments', 4, (body, ...parameters) => {
    const used = body.local('v128', ZERO_VECTOR);
    scan(body, parameters, VECTOR_BYTES, (at) => body.set(used, v128.or(used, v128.load(at))));
    for (const bits of [32, 16, 8]) body.set(used, v128.or(used, i64x2.shr(used, bits)));
    return i32.and(i64.toI32(i64.or(i64x2.lane(used, 0), i64x2.lane(used, 1))), 0xff);
  });
}

function defineTileMoves(assembler: Assembler): void {
  /** A tile's row is four vectors, and each may be in a different segment. */
  const quartersAt = (body: FunctionBody, x: Code, rowBytes: Code): { byte: Code; bit: Code }[] =>
    upTo(4).map((quarter) => ({
      byte: body.local('i32', i32.rem(i32.add(x, 16 * quarter), rowBytes)),
      bit: body.local('i32', i32.div(i32.add(x, 16 * quarter), rowBytes)),
    }));

  assembler.define('readTile', 7, (body, row, x, rows, rowBytes, tile, ...masks) => {
    const quarters = quartersAt(body, x, rowBytes);
    const lifts = quarters.map(({ bit }) => body.local('i32', i32.sub(7, bit)));
    body.times(rows, () => {
      const cells = quarters.map(({ byte }, at) =>
        i8x16.bitmask(i16x8.shl(v128.load(i32.add(row, byte)), lifts[at])),
      );
      masks.forEach((mask, half) => {
        const word = i32.or(cells[2 * half], i32.shl(cells[2 * half + 1], 16));
        body.emit(i32.store(tile, i32.and(word, mask), 4 * half));
      });
      body.increase(row, i32.add(rowBytes, VECTOR_BYTES));
      body.increase(tile, 8);
    });
  });

  assembler.define('addTile', 5, (body, row, x, rows, rowBytes, tile) => {
    const quarters = quartersAt(body, x, rowBytes);
    // An odd last row takes an empty one with it, which lands on the ring.
    body.times(i32.shr(i32.add(rows, 1), 1), () => {
      emitStateBytes(body, [body.local('v128', v128.load(tile))]).forEach((cells, at) => {
        const { byte, bit } = quarters[at % 4];
        const address = i32.add(row, byte);
        body.emit(v128.store(address, v128.or(v128.load(address), i16x8.shl(cells, bit))));
        if (at % 4 === 3) body.increase(row, i32.add(rowBytes, VECTOR_BYTES));
      });
      body.increase(tile, VECTOR_BYTES);
    });
  });
}

const programs = new RecentCache<RuleProgram>();

/** The code of a `GridKernel`, for boards of any size. */
export function gridProgram(rule: NearRule, transposed: boolean): RuleProgram {
  return programs.get(`${rule.id} ${transposed}`, () => {
    const logic = logicOf(rule, transposed);
    const { planes } = logic;
    return new RuleProgram(logic, (assembler) => {
      defineStepRange(assembler, logic, defineRingTools(assembler));
      defineSurveys(assembler, planes);
      defineTileMoves(assembler);
      defineTileTools(assembler, planes);
    });
  });
}
