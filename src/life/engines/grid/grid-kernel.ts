import { transposeTable } from '../../kernel/transpose';
import { planesFor } from '../../patterns/tile';
import { Assembler, type FunctionBody, type Local } from '../../kernel/assembler';
import { RecentCache } from '../../kernel/cache';
import {
  emitLive,
  emitNextStates,
  emitRow,
  emitTable,
  emitTableTwice,
} from '../../kernel/emit-rule';
import {
  i16x8,
  i32,
  i64,
  i64x2,
  i8x16,
  prefetch,
  v128,
  ZERO_VECTOR,
} from '../../kernel/instructions';
import type { Code } from '../../kernel/instructions';
import type { Row } from '../../kernel/logic';
import { defineTileTools, emitStateBytes, upTo, type TileTools } from '../../kernel/tile-tools';
import { storedTables, type Rule } from '../../rules/rule';
import { VECTOR_BYTES } from './layout';

export const BAND_ROWS = 8;
const CACHE_LINE_BYTES = 64;

type Step = (
  from: number,
  to: number,
  vectors: number,
  bands: number,
  stride: number,
  planeBytes: number,
  ahead: number,
) => void;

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
  /** Computes the next generation in bands of `BAND_ROWS` rows, or of one row. */
  stepBand: Step;
  stepRow: Step;
  /** The same from an odd generation, if that differs. */
  stepOddBand?: Step;
  stepOddRow?: Step;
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
   * cells, and joins the segments. The places are those of the row's last cell and the one after.
   */
  closeRows(
    row: number,
    rows: number,
    rowBytes: number,
    wraps: number,
    ...places: [endByte: number, endBit: number, ringByte: number, ringBit: number]
  ): void;
  /** The same, in half the time, for rows that fill all eight segments. */
  closeFullRows(row: number, rows: number, rowBytes: number, wraps: number): void;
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

/**
 * Walks along a band of rows, and at each vector down the band, so that a row's sums serve up to
 * three rows of results. That order defeats the processor's own prefetching, so the walk also
 * touches the memory `ahead` in a straight line.
 */
function defineStep(
  assembler: Assembler,
  name: string,
  rows: number,
  table: Uint8Array,
  states: number,
): void {
  const band = assembler.define(
    `${name}Once`,
    6,
    (body, from, to, vectors, stride, planeBytes, ahead) => {
      const planesAt = (address: Code): Code[] =>
        upTo(planesFor(states - 1)).map((plane) => i32.add(address, i32.mul(planeBytes, plane)));
      const load = (west: Code, dx: number): Code[] =>
        planesAt(west).map((plane) => body.local('v128', v128.load(plane, dx)));
      const rowAt = (west: Code): Row<Code> => {
        const live = (dx: number): Code => emitLive(body, load(west, dx));
        return emitRow(body, live(0), live(1), live(2));
      };
      const upcoming = [from, to].map((start) => body.local('i32', i32.add(start, ahead)));

      body.times(vectors, () => {
        const west = body.local('i32', i32.sub(from, 1));
        const target = body.local('i32', to);
        let above = rowAt(i32.sub(west, stride));
        let middle = rowAt(west);
        const descend = (): { planes: Code[]; below: Row<Code> } => {
          const planes = states > 2 ? load(west, 1) : [];
          body.increase(west, stride);
          return { planes, below: rowAt(west) };
        };
        const store = (planes: Code[], result: Code): void => {
          const next = emitNextStates(body, states, planes, result);
          planesAt(target).forEach((plane, at) => body.emit(v128.store(plane, next[at])));
          body.increase(target, stride);
        };
        if (rows === 1) {
          const { planes, below } = descend();
          store(planes, emitTable(body, table, [above, middle, below]));
        }
        for (let row = 0; row + 1 < rows; row += 2) {
          const upper = descend();
          const lower = descend();
          const results = emitTableTwice(body, table, [above, middle, upper.below, lower.below]);
          [upper, lower].forEach(({ planes }, at) => store(planes, results[at]));
          [above, middle] = [upper.below, lower.below];
        }
        for (const address of upcoming) {
          for (let line = 0; line < rows * VECTOR_BYTES; line += CACHE_LINE_BYTES) {
            planesAt(address).forEach((plane) => body.emit(prefetch(plane, line)));
          }
          body.increase(address, rows * VECTOR_BYTES);
        }
        body.increase(from, VECTOR_BYTES);
        body.increase(to, VECTOR_BYTES);
      });
    },
  );
  assembler.define(name, 7, (body, from, to, vectors, bands, stride, planeBytes, ahead) =>
    body.times(bands, () => {
      body.emit(band(from, to, vectors, stride, planeBytes, ahead));
      for (const address of [from, to]) body.increase(address, i32.mul(stride, rows));
    }),
  );
}

function defineRingTools(assembler: Assembler): void {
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

  assembler.define('closeFullRows', 4, (body, row, rows, rowBytes, wraps) => {
    const before = body.local('i32', i32.sub(row, 1));
    // A byte times 0x101 lies beside a copy of itself, so a shift rotates it.
    const eastward = body.local('i32', i32.add(1, i32.shl(wraps, 8)));
    const westward = body.local('i32', i32.add(0x100, wraps));
    body.times(rows, () => {
      const last = body.local('i32', i32.add(before, rowBytes));
      body.emit(i32.store8(last, i32.shr(i32.mul(i32.load8(before, 1), eastward), 1), 1));
      body.emit(i32.store8(before, i32.shr(i32.mul(i32.load8(last), westward), 7)));
      body.set(before, i32.add(last, VECTOR_BYTES));
    });
  });

  assembler.define('closeRows', 8, (body, row, rows, rowBytes, wraps, ...places) => {
    const [endByte, endBit, ringByte, ringBit] = places;
    const before = body.local('i32', i32.sub(row, 1));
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
  });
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

const modules = new RecentCache<WebAssembly.Module>();

/** A module that exports a `GridKernel`, for boards of any size. */
export function gridModule(rule: Rule, transposed: boolean): WebAssembly.Module {
  return modules.get(`${rule.name} ${transposed}`, () => {
    const assembler = new Assembler();
    const planes = planesFor(rule.states - 1);
    [...new Set(storedTables(rule))].forEach((table, odd) => {
      const turned = transposed ? transposeTable(table) : table;
      const name = odd ? 'stepOdd' : 'step';
      defineStep(assembler, `${name}Band`, BAND_ROWS, turned, rule.states);
      defineStep(assembler, `${name}Row`, 1, turned, rule.states);
    });
    defineRingTools(assembler);
    defineSurveys(assembler, planes);
    defineTileMoves(assembler);
    defineTileTools(assembler, planes);
    return assembler.compile();
  });
}
