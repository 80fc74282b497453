import type { FunctionBody } from '../../kernel/assembler';
import { i32, v128, type Code } from '../../kernel/instructions';
import { DATA_START } from '../../kernel/kernel-memory';
import type { Planes, StepLogic } from '../../kernel/rule-logic';
import { upTo } from '../../kernel/tile-tools';
import { MASKS, SHAPE, VECTOR_BYTES } from './layout';

/** Reads one of the board's measures. */
export const shape = (name: (typeof SHAPE)[number]): Code =>
  i32.load(DATA_START + 4 * SHAPE.indexOf(name));

/** The vector of a row that has the board's last column. */
export const lastVector = (): Code => i32.shr(shape('endByte'), 4);

/** The cells of a row's vector that are on the board. */
export function maskAt(vector: Code, last: Code): Code {
  const which = i32.add(i32.eqz(i32.lt(vector, last)), i32.lt(last, vector));
  return v128.load(i32.shl(which, 4), MASKS);
}

/** Emits the step of a block. It walks down the block, so that a row's sums serve three results. */
export class BlockWriter {
  readonly stride: Code;
  private readonly planeBytes: Code;

  constructor(
    private readonly body: FunctionBody,
    private readonly planes: number,
  ) {
    this.stride = body.local('i32', i32.add(shape('rowBytes'), VECTOR_BYTES));
    this.planeBytes = body.local('i32', shape('planeBytes'));
  }

  planesAt(address: Code): Code[] {
    return upTo(this.planes).map((plane) =>
      plane ? i32.add(address, i32.mul(this.planeBytes, plane)) : address,
    );
  }

  /** `rows` is 1 or even. `beforeStore` sees each vector, and the address that it will have. */
  write(
    step: StepLogic,
    rows: number,
    from: Code,
    to: Code,
    beforeStore?: (row: number, address: Code, cells: Code) => void,
  ): void {
    const { body, stride } = this;
    const planesOf = (west: Code, dx: number): Planes => {
      const addresses = this.planesAt(west);
      return (plane) => body.local('v128', v128.load(addresses[plane], dx));
    };
    const rowAt = (start: Code): Code[] => {
      const [west, centre, east] = upTo(3).map((dx) => step.signals(body, planesOf(start, dx)));
      return step.row(body, west, centre, east);
    };
    let west = body.local('i32', i32.sub(from, 1));
    const target = body.local('i32', to);
    let seen = [rowAt(i32.sub(west, stride)), rowAt(west)];
    const rowsAtOnce = Math.min(rows, 2);
    for (let row = 0; row < rows; row += rowsAtOnce) {
      const own = upTo(rowsAtOnce).map(() => {
        const planes = planesOf(west, 1);
        west = body.local('i32', i32.add(west, stride));
        seen.push(rowAt(west));
        return planes;
      });
      step.next(body, seen, own).forEach((next, down) => {
        this.planesAt(target).forEach((address, plane) => {
          beforeStore?.(row + down, address, next[plane]);
          body.emit(v128.store(address, next[plane]));
        });
        body.increase(target, stride);
      });
      seen = seen.slice(-2);
    }
  }
}
