import type { Assembler, Call, FunctionBody } from '../../kernel/assembler';
import { RecentCache } from '../../kernel/cache';
import {
  codeOf,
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
import { forEachVector, loadColumns, ROUND_CELLS, storeColumns, type Columns } from './columns';
import { TermWriter } from './emit-terms';
import { shape } from './layout';

export type LtlKernel = TileTools & {
  /** On a torus, continues a row into its margins. */
  closeRow(row: number): void;
  /** `x` is the column of the first of those cells. */
  readTile(cells: number, x: number, tile: number): void;
  writeTile(cells: number, tile: number): void;
  hash(start: number, bytes: number): number;
};

function countWidth(rule: LtlRule): Width {
  const size = sizeOfNeighbourhood(rule);
  return size < 2 ** 8 ? 1 : size < 2 ** 16 ? 2 : 4;
}

/** Moving an interval's start to the lowest signed number leaves one comparison for both its ends. */
const lowestOf = (width: Width): number => -(2 ** (8 * width - 1));

/** Counts are kept with this added, which is that move for the first interval of births. */
const biasOf = (rule: LtlRule): number => lowestOf(countWidth(rule)) - (rule.birth[0]?.[0] ?? 0);

/** 0xff for each of 16 counts that is in none of the intervals. */
function emitOutside(rule: LtlRule, counts: Code[], intervals: readonly Interval[]): Code {
  const width = countWidth(rule);
  const { add, greater } = LANES[width];
  const masks = intervals.map(([least, most]) => {
    const move = lowestOf(width) - least - biasOf(rule);
    const moved = counts.map((count) => (move ? add(count, everyLane(width, move)) : count));
    return narrow(
      moved.map((count) => greater(count, everyLane(width, lowestOf(width) + most - least))),
    );
  });
  return masks.length > 0 ? masks.reduce((a, b) => v128.and(a, b)) : everyByte(0xff);
}

/** The counts include each cell itself. */
function emitNextCells(body: FunctionBody, rule: LtlRule, counts: Code[], cells: Code): Code {
  const own = Number(!rule.countsItself);
  const survival = rule.survival.map(([least, most]): Interval => [least + own, most + own]);
  const [staysDead, dies] = [rule.birth, survival].map((list) => emitOutside(rule, counts, list));
  if (rule.states === 2) {
    return v128.or(v128.andNot(v128.xor(cells, everyByte(1)), staysDead), v128.andNot(cells, dies));
  }
  const isEmpty = body.local('v128', i8x16.eq(cells, ZERO_VECTOR));
  const older = body.local('v128', i8x16.add(cells, everyByte(1)));
  const aged = v128.andNot(older, v128.or(isEmpty, i8x16.eq(older, everyByte(rule.states & 255))));
  const lives = v128.andNot(i8x16.lt(cells, everyByte(2)), pick(isEmpty, staysDead, dies));
  return pick(lives, everyByte(1), aged);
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

/** Defines a function that does one row of a band. Above the band, it only keeps the counts. */
function defineStepRow(assembler: Assembler, rule: LtlRule, closeRow: Call): Call {
  const width = countWidth(rule);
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
    const countsAt = (x: Columns): Code[] => {
      const change = changeAt(x).map((vector) => body.local('v128', vector));
      const before = loadColumns(sums, x, width);
      const counts = widen(change, writer.width, width).map((vector, at) =>
        body.local('v128', LANES[width].add(before[at], vector)),
      );
      body.emit(storeColumns(sums, x, counts));
      return counts;
    };
    const stepCells = (): void => {
      const [source, target] = [from, to].map((buffer) =>
        body.local('i32', i32.add(buffer, i32.mul(y, shape('stride')))),
      );
      forEachVector(body, shape('width'), (x) => {
        const cells = body.local('v128', loadColumns(source, x)[0]);
        body.emit(storeColumns(target, x, [emitNextCells(body, rule, countsAt(x), cells)]));
      });
      for (let plus = 0; plus < ROUND_CELLS; plus += 16) {
        body.emit(storeColumns(target, { x: shape('width'), plus }, [ZERO_VECTOR]));
      }
      body.when(shape('wraps'), () => body.emit(closeRow(target)));
    };
    body.when(
      i32.shr(i32.sub(y, top), 31),
      () => forEachVector(body, shape('width'), countsAt),
      stepCells,
    );
  });
}

/** Defines `stepRange`, which takes some bands through some of their rows. */
function defineStepRange(assembler: Assembler, rule: LtlRule, stepRow: Call): void {
  assembler.define('stepRange', 5, (body, band, endBand, firstRow, endRow, parity) => {
    const [from, to] = [parity, i32.eqz(parity)].map((which) =>
      body.local('i32', i32.add(shape('buffers'), i32.mul(which, shape('bufferBytes')))),
    );
    body.times(i32.sub(endBand, band), () => {
      const sums = body.local('i32', i32.add(shape('sums'), i32.mul(band, shape('sumBytes'))));
      const top = body.local('i32', i32.mul(band, shape('bandRows')));
      const fill = (bytes: Code, value: Code): void =>
        forEachVector(body, bytes, (at) => body.emit(storeColumns(sums, at, [value])));
      body.when(i32.eqz(firstRow), () => {
        fill(shape('sumBytes'), ZERO_VECTOR);
        fill(i32.mul(shape('stride'), 4), everyLane(countWidth(rule), biasOf(rule)));
      });
      const y = body.local('i32', i32.sub(i32.add(top, firstRow), 2 * rule.range));
      body.times(i32.sub(endRow, firstRow), () => {
        body.when(i32.shr(i32.sub(y, shape('height')), 31), () =>
          body.emit(stepRow(y, top, from, to, sums)),
        );
        body.increase(y, 1);
      });
      body.increase(band, 1);
    });
    return codeOf(0);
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
    const mix = (at: Columns): void => {
      const [cells] = loadColumns(start, at);
      body.set(mixed, i32x4.mul(i32x4.add(mixed, cells), everyLane(4, 0x9e3779b1)));
      body.set(mixed, v128.xor(mixed, i32x4.shr(mixed, 15)));
    };
    forEachVector(body, bytes, mix, 16);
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
    defineStepRange(assembler, rule, defineStepRow(assembler, rule, closeRow));
    defineTileMoves(assembler, planesFor(rule.states - 1));
    defineTileTools(assembler, planesFor(rule.states - 1));
  };
  return programs.get(rule.id, () => new RuleProgram({ tables: [] }, write));
}
