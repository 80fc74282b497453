import type { Stepper } from '../../kernel/pace';
import { upTo } from '../../kernel/tile-tools';
import { DATA_START, type Workspace } from '../../kernel/workspace';
import type { GridKernel } from './grid-kernel';
import { VECTOR_BYTES, type Layout } from './layout';
import { runsOfCorners, runsOfSide, type Place, type RingSource, type Run } from './ring';

/** A block's rows stay in the first-level cache while its columns are walked. */
const BLOCK_ROWS = 32;
const BLOCK_VECTORS = 256;
/** What a call into the kernel costs, in vectors. */
const CALL_COST = 8;

/** A part of a generation's work, made of like units that can be done a few at a time. */
interface Chore {
  readonly units: number;
  /** Of one unit, in vectors. */
  readonly cost: number;
  /** `front` is the address of the last whole generation. */
  run(front: number, first: number, count: number): void;
}

/** Steps a board: fills the ring, joins the segments, computes the other buffer, and swaps. */
export class GridStepper implements Stepper {
  parity = 0;
  private readonly chores: Chore[];
  private chore = 0;
  private unit = 0;

  /** Without a source, the edges are dead. */
  constructor(
    private readonly workspace: Workspace<GridKernel>,
    private readonly layout: Layout,
    source: RingSource | null,
  ) {
    const ring = source ? this.joinEdges(source) : this.clearEastEdge();
    const inPlane = (chore: Chore, plane: number): Chore => ({
      ...chore,
      run: (front, first, count) => chore.run(front + plane * layout.planeBytes, first, count),
    });
    const preparations = [...ring, this.joinSegments()].flatMap((chore) =>
      upTo(layout.planes).map((plane) => (plane ? inPlane(chore, plane) : chore)),
    );
    this.chores = [...preparations, this.stepBlocks()];
  }

  /** The address of the buffer that holds the last whole generation. */
  get front(): number {
    return DATA_START + this.parity * this.layout.bufferBytes;
  }

  discardStep(): void {
    this.chore = this.unit = 0;
  }

  work(allowance: number): number {
    const chore = this.chores[this.chore];
    const count = Math.min(chore.units - this.unit, Math.ceil(allowance / chore.cost));
    chore.run(this.front, this.unit, count);
    this.unit += count;
    if (this.unit === chore.units) {
      this.unit = 0;
      if (++this.chore === this.chores.length) {
        this.chore = 0;
        this.parity ^= 1;
      }
    }
    return count * chore.cost + CALL_COST;
  }

  private joinEdges(source: RingSource): Chore[] {
    const { layout } = this;
    const rows = [-1, layout.height].flatMap((y) => {
      const runs = runsOfSide(layout, source, [0, y], [1, 0]);
      const sourceRow = runs[0].from[1];
      const straight = ({ to, from, fromStep, length }: Run): boolean =>
        from[0] === to[0] && from[1] === sourceRow && (length === 1 || fromStep[0] === 1);
      return runs.every(straight)
        ? [this.copyRow(y, sourceRow)]
        : runs.map((run) => this.copy(run));
    });
    const sides = [-1, layout.width].flatMap((x) => runsOfSide(layout, source, [x, 0], [0, 1]));
    // The corners come last, as a copied row brings junk with it.
    return [...rows, ...[...sides, ...runsOfCorners(layout, source)].map((run) => this.copy(run))];
  }

  /** Nothing ever writes to the rest of a dead ring, but a step may reach past the last column. */
  private clearEastEdge(): Chore[] {
    const { width, height, rowBytes } = this.layout;
    if (width === 8 * rowBytes) return [];
    return [
      this.copy({
        to: [width, 0],
        toStep: [0, 1],
        from: [0, -1],
        fromStep: [0, 0],
        length: height,
      }),
    ];
  }

  private copy(run: Run): Chore {
    const { layout, workspace } = this;
    const bytesOf = ([dx, dy]: Place): number => dx + dy * layout.stride;
    const [to, toBit] = [layout.byteOf(...run.to), layout.bitOf(run.to[0])];
    const [from, fromBit] = [layout.byteOf(...run.from), layout.bitOf(run.from[0])];
    const [toStep, fromStep] = [bytesOf(run.toStep), bytesOf(run.fromStep)];
    return {
      units: run.length,
      cost: 1,
      run: (front, first, count) => {
        const target = front + to + first * toStep;
        const origin = front + from + first * fromStep;
        workspace.kernel.copyBits(target, toStep, toBit, origin, fromStep, fromBit, count);
      },
    };
  }

  private copyRow(y: number, sourceRow: number): Chore {
    const [to, from] = [this.layout.byteOf(0, y), this.layout.byteOf(0, sourceRow)];
    return {
      units: this.layout.rowBytes / VECTOR_BYTES,
      cost: 1,
      run: (front, first, count) => {
        const start = front + first * VECTOR_BYTES;
        this.workspace.bytes.copyWithin(
          start + to,
          start + from,
          start + from + count * VECTOR_BYTES,
        );
      },
    };
  }

  private joinSegments(): Chore {
    const { height, rowBytes, stride } = this.layout;
    const top = this.layout.byteOf(0, -1);
    return {
      units: height + 2,
      cost: 1,
      run: (front, first, count) =>
        this.workspace.kernel.joinSegments(front + top + first * stride, count, rowBytes),
    };
  }

  private stepBlocks(): Chore {
    const { height, rowBytes, stride, planes, planeBytes, bufferBytes } = this.layout;
    const vectors = rowBytes / VECTOR_BYTES;
    const across = Math.ceil(vectors / BLOCK_VECTORS);
    const corner = this.layout.byteOf(0, 0);
    const { step, stepOdd = step } = this.workspace.kernel;
    return {
      units: across * Math.ceil(height / BLOCK_ROWS),
      cost: Math.min(vectors, BLOCK_VECTORS) * (Math.min(height, BLOCK_ROWS) + 2) * planes,
      run: (front, first, count) => {
        for (let block = first; block < first + count; block++) {
          const left = (block % across) * BLOCK_VECTORS;
          const top = Math.floor(block / across) * BLOCK_ROWS;
          const from = front + corner + top * stride + left * VECTOR_BYTES;
          const columns = Math.min(BLOCK_VECTORS, vectors - left);
          const rows = Math.min(BLOCK_ROWS, height - top);
          if (this.parity) stepOdd(from, from - bufferBytes, columns, rows, stride, planeBytes);
          else step(from, from + bufferBytes, columns, rows, stride, planeBytes);
        }
      },
    };
  }
}
