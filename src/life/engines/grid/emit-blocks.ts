// The loops over the blocks of one band. A call for each block would cost a tenth more.
import type { Assembler, Call, FunctionBody, Local } from '../../kernel/assembler';
import { i32, i8x16, v128, ZERO_VECTOR, type Code } from '../../kernel/instructions';
import type { StepLogic } from '../../kernel/rule-logic';
import { BlockWriter, lastVector, maskAt } from './emit-block';
import { BAND_ROWS, CHANGED, VECTOR_BYTES } from './layout';

/** Where a block differs from two generations before: in its first row, its last, and the others. */
type Changes = Record<'top' | 'between' | 'bottom', Local>;

/** Steps some blocks that lie side by side. */
export function definePlainBlocks(assembler: Assembler, step: StepLogic, planes: number): Call {
  return assembler.define('', 3, (body, from, to, vectors) => {
    const block = new BlockWriter(body, planes);
    body.times(vectors, () => {
      block.write(step, BAND_ROWS, from, to);
      body.increase(from, VECTOR_BYTES);
      body.increase(to, VECTOR_BYTES);
    });
  });
}

/**
 * Steps the blocks of a group that `picked` has a bit for, and sets their flags. Returns 0 if none
 * has changed. Only a band that is not whole, as the last may be, reads its number of `rows`.
 */
export function defineFlaggedBlocks(
  assembler: Assembler,
  step: StepLogic,
  planes: number,
  isWhole: boolean,
): Call {
  return assembler.define('', 6, (body, bandFrom, bandTo, flags, group, picked, rows) => {
    const block = new BlockWriter(body, planes);
    const last = body.local('i32', lastVector());
    const seen = body.local('i32');
    const stepWhole = (from: Local, to: Local): Changes => {
      const [top, between, bottom] = [0, 1, 2].map(() => body.local('v128', ZERO_VECTOR));
      block.write(step, BAND_ROWS, from, to, (row, address, cells) => {
        const changes = row === 0 ? top : row === BAND_ROWS - 1 ? bottom : between;
        addChanges(body, changes, address, cells);
        // Without a use for them here, V8 leaves all comparing to the end, and runs out of registers.
        if (row % 2 === 0) body.emit(v128.store(address, changes));
      });
      return { top, between, bottom };
    };
    const stepByRows = (from: Local, to: Local): Changes => {
      const changes = body.local('v128', ZERO_VECTOR);
      body.times(rows, () => {
        block.write(step, 1, from, to, (_row, ...place) => addChanges(body, changes, ...place));
        for (const address of [from, to]) body.increase(address, block.stride);
      });
      return { top: changes, between: changes, bottom: changes };
    };
    body.eachBit(picked, (place) => {
      const vector = body.local('i32', i32.add(group, place));
      const [from, to] = [bandFrom, bandTo].map((start) =>
        body.local('i32', i32.add(start, i32.shl(vector, 4))),
      );
      const changes = isWhole ? stepWhole(from, to) : stepByRows(from, to);
      const flag = flagOf(body, changes, body.local('v128', maskAt(vector, last)));
      body.emit(i32.store8(i32.add(flags, vector), flag));
      body.set(seen, i32.or(seen, flag));
    });
    return seen;
  });
}

function addChanges(body: FunctionBody, changes: Local, address: Code, cells: Code): void {
  body.set(changes, v128.or(changes, v128.xor(cells, v128.load(address))));
}

function flagOf(body: FunctionBody, { top, between, bottom }: Changes, mask: Code): Local {
  const flagIf = (condition: Code, flag: number): Code => i32.shl(condition, Math.log2(flag));
  const anyIn = (changes: Code): Code => v128.anyTrue(v128.and(changes, mask));
  const all = v128.and(v128.or(v128.or(top, between), bottom), mask);
  const bytes = body.local('i32', i32.xor(i8x16.bitmask(i8x16.eq(all, ZERO_VECTOR)), 0xffff));
  const flags = [
    i32.ne(bytes, 0),
    flagIf(i32.and(bytes, 1), CHANGED.west),
    flagIf(i32.shr(bytes, 15), CHANGED.east),
    flagIf(anyIn(top), CHANGED.top),
    flagIf(anyIn(bottom), CHANGED.bottom),
  ];
  return body.local(
    'i32',
    flags.reduce((a, b) => i32.or(a, b)),
  );
}
