import { DATA_START, type KernelMemory } from '../../kernel/kernel-memory';
import { upTo } from '../../kernel/tile-tools';
import type { Stepper } from '../stepping-engine';
import { BAND_ROWS, type GridKernel } from './grid-kernel';
import { VECTOR_BYTES, type GridLayout } from './layout';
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
interface StepPhase {
  readonly units: number;
  /** Of one unit, in vectors. */
  readonly cost: number;
  /** `front` is the address of the last whole generation. */
  run(front: number, first: number, count: number): void;
}

/** Steps a board: fills the ring, joins the segments, computes the other buffer, and swaps. */
export class GridStepper implements Stepper {
  parity = 0;
  private readonly phases: StepPhase[];
  private phase = 0;
  private unit = 0;

  constructor(
    private readonly memory: KernelMemory<GridKernel>,
    private readonly layout: GridLayout,
    ring: Ring,
  ) {
    const inPlane = (phase: StepPhase, plane: number): StepPhase => ({
      ...phase,
      run: (front, first, count) => phase.run(front + plane * layout.planeBytes, first, count),
    });
    const preparations = this.fillRing(ring).flatMap((phase) =>
      upTo(layout.planes).map((plane) => (plane ? inPlane(phase, plane) : phase)),
    );
    this.phases = [...preparations, this.stepBlocks()];
  }

  /** The address of the buffer that holds the last whole generation. */
  get front(): number {
    return DATA_START + this.parity * this.layout.bufferBytes;
  }

  discardStep(): void {
    this.phase = this.unit = 0;
  }

  work(allowance: number): number {
    const phase = this.phases[this.phase];
    const count = Math.min(phase.units - this.unit, Math.ceil(allowance / phase.cost));
    phase.run(this.front, this.unit, count);
    this.unit += count;
    if (this.unit === phase.units) {
      this.unit = 0;
      if (++this.phase === this.phases.length) {
        this.phase = 0;
        this.parity ^= 1;
      }
    }
    return count * phase.cost + CALL_COST;
  }

  private fillRing(ring: Ring): StepPhase[] {
    const { height } = this.layout;
    // Nothing ever writes to the rows above and below a dead board.
    if (ring === 'dead') return [this.closeRows(0)];
    if (ring === 'wrapped') {
      return [this.copyRow(-1, height - 1), this.copyRow(height, 0), this.closeRows(1)];
    }
    return [...this.copyRuns(ring), this.joinSegments()];
  }

  private copyRuns(source: RingSource): StepPhase[] {
    const { layout } = this;
    const runs = [
      ...[-1, layout.height].flatMap((y) => runsOfSide(layout, source, [0, y], [1, 0])),
      ...[-1, layout.width].flatMap((x) => runsOfSide(layout, source, [x, 0], [0, 1])),
      ...runsOfCorners(layout, source),
    ];
    return runs.map((run) => this.copy(run));
  }

  private copy(run: Run): StepPhase {
    const { layout, memory } = this;
    const bytesOf = ([dx, dy]: Place): number => dx + dy * layout.stride;
    const to = layout.byteOf(...run.to);
    const toBit = layout.bitOf(run.to[0]);
    const from = layout.byteOf(...run.from);
    const fromBit = layout.bitOf(run.from[0]);
    const toStep = bytesOf(run.toStep);
    const fromStep = bytesOf(run.fromStep);
    return {
      units: run.length,
      cost: costOfStride(Math.max(Math.abs(toStep), Math.abs(fromStep))),
      run: (front, first, count) => {
        const target = front + to + first * toStep;
        const origin = front + from + first * fromStep;
        memory.kernel.copyBits(target, toStep, toBit, origin, fromStep, fromBit, count);
      },
    };
  }

  private copyRow(y: number, sourceRow: number): StepPhase {
    const to = this.layout.byteOf(0, y);
    const from = this.layout.byteOf(0, sourceRow);
    return {
      units: this.layout.rowBytes / VECTOR_BYTES,
      cost: 1,
      run: (front, first, count) => {
        const start = front + first * VECTOR_BYTES;
        const end = start + count * VECTOR_BYTES;
        this.memory.bytes.copyWithin(start + to, start + from, end + from);
      },
    };
  }

  private joinSegments(): StepPhase {
    const { height, rowBytes, stride } = this.layout;
    const top = this.layout.byteOf(0, -1);
    return {
      units: height + 2,
      cost: costOfStride(stride),
      run: (front, first, count) =>
        this.memory.kernel.joinSegments(front + top + first * stride, count, rowBytes),
    };
  }

  private closeRows(wraps: 0 | 1): StepPhase {
    const { layout, memory } = this;
    const { width, height, rowBytes, stride } = layout;
    const top = layout.byteOf(0, -1);
    const [endByte, ringByte] = [width - 1, width].map((x) => layout.byteOf(x, -1) - top);
    const [endBit, ringBit] = [width - 1, width].map((x) => layout.bitOf(x));
    return {
      units: height + 2,
      cost: costOfStride(stride),
      run: (front, first, count) => {
        const row = front + top + first * stride;
        const { kernel } = memory;
        if (width === 8 * rowBytes) kernel.closeFullRows(row, count, rowBytes, wraps);
        else kernel.closeRows(row, count, rowBytes, wraps, endByte, endBit, ringByte, ringBit);
      },
    };
  }

  private stepBlocks(): StepPhase {
    const { height, rowBytes, stride, planes, planeBytes, bufferBytes } = this.layout;
    const { stepBand, stepRow, stepOddBand = stepBand, stepOddRow = stepRow } = this.memory.kernel;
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
