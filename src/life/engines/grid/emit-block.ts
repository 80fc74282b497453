import type { FunctionBody } from '../../kernel/assembler';
import {
  emitLive,
  emitNextStates,
  emitRow,
  emitTable,
  emitTableTwice,
} from '../../kernel/emit-rule';
import { i32, v128, type Code } from '../../kernel/instructions';
import { DATA_START } from '../../kernel/kernel-memory';
import type { Row } from '../../kernel/logic';
import { upTo } from '../../kernel/tile-tools';
import { planesFor } from '../../patterns/tile';
import { MASKS, SHAPE, VECTOR_BYTES } from './layout';

/** Reads one of the board's measures. */
export const shape = (name: (typeof SHAPE)[number]): Code =>
  i32.load(DATA_START + 4 * SHAPE.indexOf(name));

/** The cells of a row's vector that are on the board. */
export function maskAt(vector: Code): Code {
  const last = i32.shr(shape('endByte'), 4);
  const which = i32.add(i32.eqz(i32.lt(vector, last)), i32.lt(last, vector));
  return v128.load(i32.shl(which, 4), MASKS);
}

/** Emits the step of a block. It walks down the block, so that a row's sums serve three results. */
export class BlockWriter {
  readonly stride: Code;
  private readonly planeBytes: Code;

  constructor(
    private readonly body: FunctionBody,
    private readonly states: number,
  ) {
    this.stride = body.local('i32', i32.add(shape('rowBytes'), VECTOR_BYTES));
    this.planeBytes = body.local('i32', shape('planeBytes'));
  }

  planesAt(address: Code): Code[] {
    return upTo(planesFor(this.states - 1)).map((plane) =>
      plane ? i32.add(address, i32.mul(this.planeBytes, plane)) : address,
    );
  }

  /** `rows` is 1 or even. `beforeStore` sees each vector, and the address that it will have. */
  write(
    table: Uint8Array,
    rows: number,
    from: Code,
    to: Code,
    beforeStore?: (row: number, address: Code, cells: Code) => void,
  ): void {
    const { body, states, stride } = this;
    const load = (west: Code, dx: number): Code[] =>
      this.planesAt(west).map((plane) => body.local('v128', v128.load(plane, dx)));
    const rowAt = (west: Code): Row<Code> => {
      const live = (dx: number): Code => emitLive(body, load(west, dx));
      return emitRow(body, live(0), live(1), live(2));
    };
    const west = body.local('i32', i32.sub(from, 1));
    const target = body.local('i32', to);
    let above = rowAt(i32.sub(west, stride));
    let middle = rowAt(west);
    const descend = (): { planes: Code[]; below: Row<Code> } => {
      const planes = states > 2 ? load(west, 1) : [];
      body.increase(west, stride);
      return { planes, below: rowAt(west) };
    };
    const store = (row: number, planes: Code[], result: Code): void => {
      const next = emitNextStates(body, states, planes, result);
      this.planesAt(target).forEach((address, plane) => {
        beforeStore?.(row, address, next[plane]);
        body.emit(v128.store(address, next[plane]));
      });
      body.increase(target, stride);
    };
    if (rows === 1) {
      const { planes, below } = descend();
      store(0, planes, emitTable(body, table, [above, middle, below]));
    }
    for (let row = 0; row + 1 < rows; row += 2) {
      const upper = descend();
      const lower = descend();
      const results = emitTableTwice(body, table, [above, middle, upper.below, lower.below]);
      [upper, lower].forEach(({ planes }, at) => store(row + at, planes, results[at]));
      [above, middle] = [upper.below, lower.below];
    }
  }
}
