import type { FunctionBody, Local } from '../../kernel/assembler';
import {
  binary,
  i16x8,
  i32,
  i32x4,
  i64,
  i8x16,
  unary,
  v128,
  ZERO_VECTOR,
  type Code,
} from '../../kernel/instructions';
import { store16 } from '../../kernel/lanes';
import type { BaseCase } from '../../kernel/rule-logic';
import { emitStateBytes, upTo } from '../../kernel/tile-tools';
import type { Offset } from '../../rules/rule';
import { emitOutside, emitWalk } from './emit-walk';

const SIDE = 32;
/** Places in the scratch. A row of `STIRRED` is a word, with a bit for each cell that may cause a change. */
const STIRRED = 0;
const LEAF = 128;
const CELLS = 512;
const CHANGES = CELLS + SIDE * SIDE;

const shl64 = binary(0x86);
const sub64 = binary(0x7d);
const ctz64 = unary(0x7a);
const ONE = i64.fromI32(1);

/**
 * Runs 32 × 32 cells as bytes. The first generation looks up the cells near one that is not calm,
 * and each later one only those near a change. The part that matters shrinks towards the centre.
 */
export function emitTableBaseCase(
  body: FunctionBody,
  baseCase: BaseCase,
  inputs: readonly Offset[],
  calm: readonly number[],
): void {
  const { cells, generations, centre, scratch } = baseCase;
  const planesAt = (y: number): Code[] => cells.map((plane) => plane[y]);
  const stirred = upTo(8).map((y) => body.local('v128', emitOutside(calm, planesAt(y))));
  body.when(v128.anyTrue((stirred as Code[]).reduce((a, b) => v128.or(a, b))), () => {
    for (const y of upTo(8)) {
      for (const lane of upTo(4)) {
        body.emit(i32.store(scratch + STIRRED + 4 * (y + 8 * lane), i32x4.lane(stirred[y], lane)));
      }
      emitStateBytes(body, planesAt(y)).forEach((bytes, at) =>
        body.emit(v128.store(scratch + CELLS + SIDE * (y + 8 * (at >> 1)) + 16 * (at & 1), bytes)),
      );
    }
    const margin = body.local('i32', i32.sub(9, generations));
    body.repeat(() => {
      const changeBytes = emitFindChanges(body, baseCase, inputs, margin);
      body.when(changeBytes, () => emitApplyChanges(body, scratch, changeBytes));
      body.increase(margin, 1);
      return i32.and(i32.ne(changeBytes, 0), i32.lt(margin, 9));
    });
    for (const y of upTo(16)) {
      const row = body.local('v128', v128.load(scratch + CELLS + SIDE * (8 + y) + 8));
      cells.forEach((_, plane) => {
        const address = scratch + LEAF + 32 * plane + 4 * (y & 7) + 2 * (y >> 3);
        body.emit(store16(address, i8x16.bitmask(i16x8.shl(row, 7 - plane))));
      });
    }
    centre.forEach((vector, at) => body.set(vector, v128.load(scratch + LEAF + 16 * at)));
  });
}

/** Lists each change as its cell's number, and above that its new state. It takes two rows at a time. */
function emitFindChanges(
  body: FunctionBody,
  { scratch, constants }: BaseCase,
  inputs: readonly Offset[],
  margin: Local,
): Local {
  const root = body.local('i32', constants);
  const columns = body.local('i64', i64.fromI32(i32.and(i32.shl(-1, margin), i32.shr(-1, margin))));
  body.set(columns, i64.or(columns, shl64(columns, i64.fromI32(32))));
  const end = body.local('i32', 0);
  const row = body.local('i32', margin);
  body.times(i32.sub(SIDE / 2, margin), () => {
    const near = inputs.map(({ dx, dy }) => {
      const rows = i64.load(i32.shl(row, 2), scratch + STIRRED + 4 * dy);
      return dx < 0 ? shl64(rows, ONE) : dx > 0 ? i64.shr(rows, ONE) : rows;
    });
    const due = body.local(
      'i64',
      i64.and(
        near.reduce((a, b) => i64.or(a, b)),
        columns,
      ),
    );
    const isDue = i32.eqz(i64.eqz(due));
    body.when(isDue, () =>
      body.repeat(() => {
        const cell = body.local('i32', i32.add(i32.mul(row, SIDE), i64.toI32(ctz64(due))));
        const stateAt = ({ dx, dy }: Offset): Code =>
          i32.load8(cell, scratch + CELLS + SIDE * dy + dx);
        const next = body.local('i32', emitWalk(root, inputs.map(stateAt)));
        body.emit(i32.store(end, i32.or(cell, i32.shl(next, 16)), scratch + CHANGES));
        body.increase(end, i32.shl(i32.ne(next, stateAt({ dx: 0, dy: 0 })), 2));
        body.set(due, i64.and(due, sub64(due, ONE)));
        return isDue;
      }),
    );
    body.increase(row, 2);
  });
  return end;
}

function emitApplyChanges(body: FunctionBody, scratch: number, changeBytes: Code): void {
  for (const at of upTo(8)) body.emit(v128.store(scratch + STIRRED + 16 * at, ZERO_VECTOR));
  const at = body.local('i32', 0);
  body.repeat(() => {
    const change = body.local('i32', i32.load(at, scratch + CHANGES));
    const row = body.local('i32', i32.and(i32.shr(change, 3), 4 * (SIDE - 1)));
    body.emit(i32.store8(i32.and(change, 0xffff), i32.shr(change, 16), scratch + CELLS));
    const bits = i32.or(i32.load(row, scratch + STIRRED), i32.shl(1, change));
    body.emit(i32.store(row, bits, scratch + STIRRED));
    body.increase(at, 4);
    return i32.lt(at, changeBytes);
  });
}
