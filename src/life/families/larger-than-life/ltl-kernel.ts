import type { Assembler, Call, FunctionBody } from '../../kernel/assembler';
import { RecentCache } from '../../kernel/cache';
import {
  everyByte,
  i16x8,
  i32,
  i32x4,
  i8x16,
  select,
  v128,
  ZERO_VECTOR,
  type Code,
} from '../../kernel/instructions';
import { everyLane, LANES, narrow, pick, store16, widen, type Width } from '../../kernel/lanes';
import { RuleProgram } from '../../kernel/rule-program';
import {
  defineTileTools,
  emitStateBytes,
  PLANE_BYTES,
  upTo,
  type TileTools,
} from '../../kernel/tile-tools';
import { planesFor, TILE_SIDE } from '../../patterns/tile';
import { sizeOfNeighbourhood } from '../../rules/ltl';
import type { Interval, LtlRule } from '../../rules/rule';
import { forEachVector, TermWriter } from './emit-terms';
import { shape } from './layout';

export type LtlKernel = TileTools & {
  /** On a torus, continues a row into its margins. */
  closeRow(row: number): void;
  /** `x` is the column of the first of those cells. */
  readTile(cells: number, x: number, tile: number): void;
  writeTile(cells: number, tile: number): void;
  hash(start: number, bytes: number): number;
};

/** 0xff for each of 16 counts that is in none of the intervals. */
function emitOutside(counts: Code[], width: Width, intervals: readonly Interval[]): Code {
  const { add, greater } = LANES[width];
  // Moving an interval's start to the lowest signed number leaves one comparison for both its ends.
  const lowest = -(2 ** (8 * width - 1));
  const masks = intervals.map(([least, most]) =>
    narrow(
      counts.map((count) =>
        greater(
          add(count, everyLane(width, lowest - least)),
          everyLane(width, lowest + most - least),
        ),
      ),
    ),
  );
  return masks.length > 0 ? masks.reduce((a, b) => v128.and(a, b)) : everyByte(0xff);
}

/** The counts include each cell itself. */
function emitNextCells(
  body: FunctionBody,
  rule: LtlRule,
  counts: Code[],
  cells: Code,
  mask: Code,
): Code {
  const width = counts.length as Width;
  const own = Number(!rule.countsItself);
  const survival = rule.survival.map(([least, most]): Interval => [least + own, most + own]);
  const isEmpty = body.local('v128', i8x16.eq(cells, ZERO_VECTOR));
  const fails = pick(
    isEmpty,
    emitOutside(counts, width, rule.birth),
    emitOutside(counts, width, survival),
  );
  if (rule.states === 2) return v128.andNot(mask, fails);
  const older = body.local('v128', i8x16.add(cells, everyByte(1)));
  const aged = v128.andNot(older, v128.or(isEmpty, i8x16.eq(older, everyByte(rule.states & 255))));
  const lives = v128.andNot(i8x16.lt(cells, everyByte(2)), fails);
  return v128.and(pick(lives, everyByte(1), aged), mask);
}

function defineCloseRow(assembler: Assembler, range: number): Call {
  const bytes = 16 * Math.ceil(range / 16);
  return assembler.define('closeRow', 1, (body, row) => {
    const end = body.local('i32', i32.add(row, shape('width')));
    for (let at = 0; at < bytes; at += 16) {
      body.emit(v128.store(i32.sub(row, at + 16), v128.load(i32.sub(end, at + 16))));
      body.emit(v128.store(end, v128.load(row, at), at));
    }
  });
}

/** Defines a function that does one row of a band, and says whether it differs from two generations before. */
function defineStepRow(assembler: Assembler, rule: LtlRule, closeRow: Call): Call {
  const size = sizeOfNeighbourhood(rule);
  const width: Width = size < 2 ** 8 ? 1 : size < 2 ** 16 ? 2 : 4;
  const rowAddress = assembler.define('', 3, (body, row, first, buffer) => {
    const height = body.local('i32', shape('height'));
    const isSeen = i32.eqz(i32.shr(i32.sub(row, first), 31));
    const exists = i32.and(isSeen, i32.or(shape('wraps'), i32.lt(row, height)));
    const wrapped = i32.add(
      row,
      select(i32.shr(row, 31), height, select(i32.lt(row, height), 0, i32.sub(0, height))),
    );
    return select(exists, i32.add(buffer, i32.mul(wrapped, shape('stride'))), shape('emptyRow'));
  });
  const addColumns = assembler.define('', 4, (body, terms, entering, leaving, dx) =>
    new TermWriter(body, rule).defineColumns(terms, entering, leaving, dx),
  );

  return assembler.define('', 5, (body, y, top, from, to, sums) => {
    const writer = new TermWriter(body, rule);
    const terms = body.local('i32', i32.add(sums, i32.mul(shape('stride'), 4)));
    const rowAt = (dy: Code | number): Code =>
      rowAddress(i32.add(y, dy), i32.sub(top, rule.range), from);
    const changeAt = writer.write({ rowAt, parity: i32.and(y, 1), terms }, addColumns);
    const countsAt = (x: Code): Code[] => {
      const address = body.local('i32', i32.add(sums, i32.mul(x, width)));
      const change = changeAt(x).map((vector) => body.local('v128', vector));
      return widen(change, writer.width, width).map((vector, at) => {
        const count = body.local('v128', LANES[width].add(v128.load(address, 16 * at), vector));
        body.emit(v128.store(address, count, 16 * at));
        return count;
      });
    };
    const changes = body.local('v128', ZERO_VECTOR);
    const stepCells = (): void => {
      const [source, target] = [from, to].map((buffer) =>
        body.local('i32', i32.add(buffer, i32.mul(y, shape('stride')))),
      );
      const masks = body.local('i32', shape('maskRow'));
      // What the margin holds must not count as a change.
      body.emit(v128.store(i32.add(target, shape('width')), ZERO_VECTOR));
      forEachVector(body, shape('width'), (x) => {
        const cells = body.local('v128', v128.load(i32.add(source, x)));
        const next = body.local(
          'v128',
          emitNextCells(body, rule, countsAt(x), cells, v128.load(i32.add(masks, x))),
        );
        body.set(changes, v128.or(changes, v128.xor(next, v128.load(i32.add(target, x)))));
        body.emit(v128.store(i32.add(target, x), next));
      });
      body.when(shape('wraps'), () => body.emit(closeRow(target)));
    };
    body.when(
      i32.shr(i32.sub(y, top), 31),
      () => forEachVector(body, shape('width'), countsAt),
      stepCells,
    );
    return v128.anyTrue(changes);
  });
}

/** Defines `stepRange`, which takes some bands through some of their rows. It returns 0 if none changed. */
function defineStepRange(assembler: Assembler, range: number, stepRow: Call): void {
  assembler.define('stepRange', 5, (body, band, endBand, firstRow, endRow, parity) => {
    const [from, to] = [parity, i32.eqz(parity)].map((which) =>
      body.local('i32', i32.add(shape('buffers'), i32.mul(which, shape('bufferBytes')))),
    );
    const changed = body.local('i32');
    body.times(i32.sub(endBand, band), () => {
      const sums = body.local('i32', i32.add(shape('sums'), i32.mul(band, shape('sumBytes'))));
      const top = body.local('i32', i32.mul(band, shape('bandRows')));
      body.when(i32.eqz(firstRow), () =>
        forEachVector(body, shape('sumBytes'), (at) =>
          body.emit(v128.store(i32.add(sums, at), ZERO_VECTOR)),
        ),
      );
      const y = body.local('i32', i32.sub(i32.add(top, firstRow), 2 * range));
      body.times(i32.sub(endRow, firstRow), () => {
        body.when(i32.shr(i32.sub(y, shape('height')), 31), () =>
          body.set(changed, i32.or(changed, stepRow(y, top, from, to, sums))),
        );
        body.increase(y, 1);
      });
      body.increase(band, 1);
    });
    return changed;
  });
}

function defineTileMoves(assembler: Assembler, planes: number): void {
  assembler.define('readTile', 3, (body, cells, x, tile) => {
    const masks = upTo(4).map((at) =>
      body.local('v128', v128.load(i32.add(shape('maskRow'), x), 16 * at)),
    );
    body.times(TILE_SIDE, () => {
      masks.forEach((mask, at) => {
        const states = body.local('v128', v128.and(v128.load(cells, 16 * at), mask));
        for (const plane of upTo(planes)) {
          body.emit(
            store16(
              tile,
              i8x16.bitmask(i16x8.shl(states, 7 - plane)),
              plane * PLANE_BYTES + 2 * at,
            ),
          );
        }
      });
      body.increase(cells, shape('stride'));
      body.increase(tile, 8);
    });
  });

  assembler.define('writeTile', 2, (body, cells, tile) =>
    body.times(TILE_SIDE / 2, () => {
      const rows = upTo(planes).map((plane) =>
        body.local('v128', v128.load(tile, plane * PLANE_BYTES)),
      );
      emitStateBytes(body, rows).forEach((states, at) => {
        body.emit(v128.store(cells, states, 16 * (at % 4)));
        if (at % 4 === 3) body.increase(cells, shape('stride'));
      });
      body.increase(tile, 16);
    }),
  );

  assembler.define('hash', 2, (body, start, bytes) => {
    const mixed = body.local('v128', ZERO_VECTOR);
    forEachVector(body, bytes, (at) => {
      body.set(
        mixed,
        i32x4.mul(i32x4.add(mixed, v128.load(i32.add(start, at))), everyLane(4, 0x9e3779b1)),
      );
      body.set(mixed, v128.xor(mixed, i32x4.shr(mixed, 15)));
    });
    return upTo(4)
      .map((lane) => i32.mul(i32x4.lane(mixed, lane), 2 * lane + 1))
      .reduce((a, b) => i32.add(a, b));
  });
}

const programs = new RecentCache<RuleProgram>();

/** The code of an `LtlKernel`, for boards of any size. */
export function ltlProgram(rule: LtlRule): RuleProgram {
  const write = (assembler: Assembler): void => {
    const closeRow = defineCloseRow(assembler, rule.range);
    defineStepRange(assembler, rule.range, defineStepRow(assembler, rule, closeRow));
    defineTileMoves(assembler, planesFor(rule.states - 1));
    defineTileTools(assembler, planesFor(rule.states - 1));
  };
  return programs.get(rule.id, () => new RuleProgram({ tables: [] }, write));
}
