import type { FunctionBody } from '../../kernel/assembler';
import { i32, v128, type Code } from '../../kernel/instructions';
import type { Width } from '../../kernel/lanes';
import { upTo } from '../../kernel/tile-tools';

/** A loop's round takes this many cells, so it may run on past a row's end by one less. */
export const ROUND_CELLS = 64;

/** Sixteen cells of whatever row, from column `x + plus` on. The constant part costs no instruction. */
export interface Columns {
  readonly x: Code;
  readonly plus: number;
}

/** Visits the columns from 0 up to `end`. */
export function forEachVector(
  body: FunctionBody,
  end: Code,
  visit: (columns: Columns) => void,
  roundCells = ROUND_CELLS,
): void {
  const x = body.local('i32', 0);
  const limit = body.local('i32', end);
  body.repeat(() => {
    for (let plus = 0; plus < roundCells; plus += 16) visit({ x, plus });
    body.increase(x, roundCells);
    return i32.lt(x, limit);
  });
}

/** The vectors that hold some columns of a row, in lanes of `width` bytes. */
export const loadColumns = (row: Code, { x, plus }: Columns, width: Width = 1): Code[] =>
  upTo(width).map((at) => v128.load(i32.add(row, i32.mul(x, width)), plus * width + 16 * at));

export const storeColumns = (row: Code, { x, plus }: Columns, vectors: readonly Code[]): Code =>
  vectors.map((vector, at) =>
    v128.store(i32.add(row, i32.mul(x, vectors.length)), vector, plus * vectors.length + 16 * at),
  );
