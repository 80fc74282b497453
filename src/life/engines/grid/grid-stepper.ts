import type { Stepper } from '../../kernel/pace';
import { upTo } from '../../kernel/tile-tools';
import { DATA_START, type Workspace } from '../../kernel/workspace';
import { BAND_ROWS, type GridKernel } from './grid-kernel';
import { VECTOR_BYTES, type Layout } from './layout';
import {
  runsOfCorners,
  runsOfSide,
  type Place,
  type Ring,
  type RingSource,
  type Run,
} from './ring';

/** A wider band is cut into blocks, so that none takes long. */
const BLOCK_VECTORS = 1024;
/** What a call into the kernel costs, in vectors. */
const CALL_COST = 8;

/** Touching bytes that lie far apart misses the cache, and at first even the page table. */
const costOfStride = (bytes: number): number => 1 + Math.min(128, bytes >> 5);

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

  constructor(
    private readonly workspace: Workspace<GridKernel>,
    private readonly layout: Layout,
    ring: Ring,
  ) {
    const inPlane = (chore: Chore, plane: number): Chore => ({
      ...chore,
      run: (front, first, count) => chore.run(front + plane * layout.planeBytes, first, count),
    });
    const preparations = this.fillRing(ring).flatMap((chore) =>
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

  private fillRing(ring: Ring): Chore[] {
    const { height } = this.layout;
    // Nothing ever writes to the rows above and below a dead board.
    if (ring === 'dead') return [this.closeRows(0)];
    if (ring === 'wrapped') {
      return [this.copyRow(-1, height - 1), this.copyRow(height, 0), this.closeRows(1)];
    }
    return [...this.copyRuns(ring), this.joinSegments()];
  }

  private copyRuns(source: RingSource): Chore[] {
    const { layout } = this;
    const runs = [
      ...[-1, layout.height].flatMap((y) => runsOfSide(layout, source, [0, y], [1, 0])),
      ...[-1, layout.width].flatMap((x) => runsOfSide(layout, source, [x, 0], [0, 1])),
      ...runsOfCorners(layout, source),
    ];
    return runs.map((run) => this.copy(run));
  }

  private copy(run: Run): Chore {
    const { layout, workspace } = this;
    const bytesOf = ([dx, dy]: Place): number => dx + dy * layout.stride;
    const [to, toBit] = [layout.byteOf(...run.to), layout.bitOf(run.to[0])];
    const [from, fromBit] = [layout.byteOf(...run.from), layout.bitOf(run.from[0])];
    const [toStep, fromStep] = [bytesOf(run.toStep), bytesOf(run.fromStep)];
    return {
      units: run.length,
      cost: costOfStride(Math.max(Math.abs(toStep), Math.abs(fromStep))),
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
      cost: costOfStride(stride),
      run: (front, first, count) =>
        this.workspace.kernel.joinSegments(front + top + first * stride, count, rowBytes),
    };
  }

  private closeRows(wraps: 0 | 1): Chore {
    const { layout, workspace } = this;
    const { width, height, rowBytes, stride } = layout;
    const top = layout.byteOf(0, -1);
    const [endByte, ringByte] = [width - 1, width].map((x) => layout.byteOf(x, -1) - top);
    const [endBit, ringBit] = [width - 1, width].map((x) => layout.bitOf(x));
    return {
      units: height + 2,
      cost: costOfStride(stride),
      run: (front, first, count) => {
        const row = front + top + first * stride;
        const { kernel } = workspace;
        if (width === 8 * rowBytes) kernel.closeFullRows(row, count, rowBytes, wraps);
        else kernel.closeRows(row, count, rowBytes, wraps, endByte, endBit, ringByte, ringBit);
      },
    };
  }

  private stepBlocks(): Chore {
    const { height, rowBytes, stride, planes, planeBytes, bufferBytes } = this.layout;
    const {
      stepBand,
      stepRow,
      stepOddBand = stepBand,
      stepOddRow = stepRow,
    } = this.workspace.kernel;
    const [rows, evenStep, oddStep] =
      height < BAND_ROWS ? [1, stepRow, stepOddRow] : [BAND_ROWS, stepBand, stepOddBand];
    const vectors = rowBytes / VECTOR_BYTES;
    const across = Math.ceil(vectors / BLOCK_VECTORS);
    const corner = this.layout.byteOf(0, 0);
    return {
      units: across * Math.ceil(height / rows),
      cost: Math.min(vectors, BLOCK_VECTORS) * rows * planes,
      run: (front, first, count) => {
        const step = this.parity ? oddStep : evenStep;
        const distance = this.parity ? -bufferBytes : bufferBytes;
        for (let block = first, bands; block < first + count; block += bands) {
          const band = Math.floor(block / across);
          const left = (block - band * across) * BLOCK_VECTORS;
          // The last band overlaps the one before it, and has nothing ahead.
          const top = Math.min(band * rows, height - rows);
          const withMoreAhead = Math.ceil((height - top) / rows) - 2;
          const ahead = withMoreAhead > 0 ? (rows + 1) * stride : 0;
          bands = ahead && across === 1 ? Math.min(withMoreAhead, first + count - block) : 1;
          const from = front + corner + top * stride + left * VECTOR_BYTES;
          const columns = Math.min(BLOCK_VECTORS, vectors - left);
          step(from, from + distance, columns, bands, stride, planeBytes, ahead);
        }
      },
    };
  }
}
