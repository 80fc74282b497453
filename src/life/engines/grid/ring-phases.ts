import type { KernelMemory } from '../../kernel/kernel-memory';
import { upTo } from '../../kernel/tile-tools';
import type { GridKernel } from './grid-kernel';
import { VECTOR_BYTES, type GridLayout } from './layout';
import { runsOfCorners, runsOfSide, type Place, type Ring, type Run } from './ring';

/** A part of a generation's work, made of like units that can be done a few at a time. */
export interface StepPhase {
  readonly units: number;
  /** Of one unit, in vectors. */
  readonly cost: number;
  /** `front` is the address of the last whole generation. */
  run(front: number, first: number, count: number): void;
}

/** Touching bytes that lie far apart misses the cache, and at first even the page table. */
const costOfStride = (bytes: number): number => 1 + Math.min(128, bytes >> 5);

/** The phases that fill the ring around a whole board, and join its segments. */
export function ringPhases(
  memory: KernelMemory<GridKernel>,
  layout: GridLayout,
  ring: Ring,
): StepPhase[] {
  const { width, height, rowBytes, stride, planes, planeBytes } = layout;

  const eachRow = (visit: (row: number, rows: number) => void): StepPhase => ({
    units: height + 2,
    cost: costOfStride(stride),
    run: (front, first, count) => visit(front + layout.byteOf(0, first - 1), count),
  });

  const copyRow = (y: number, sourceRow: number): StepPhase => ({
    units: layout.vectors,
    cost: 1,
    run: (front, first, count) => {
      const [to, from] = [y, sourceRow].map(
        (row) => front + layout.byteOf(0, row) + first * VECTOR_BYTES,
      );
      memory.bytes.copyWithin(to, from, from + count * VECTOR_BYTES);
    },
  });

  const copyRun = (run: Run): StepPhase => {
    const bytesOf = ([dx, dy]: Place): number => dx + dy * stride;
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
  };

  const forOnePlane = (): StepPhase[] => {
    const closeRows = (wraps: number): StepPhase =>
      eachRow((row, rows) => memory.kernel.closeRows(row, rows, wraps));
    // Nothing ever writes to the rows above and below a dead board.
    if (ring === 'dead') return [closeRows(0)];
    if (ring === 'wrapped') return [copyRow(-1, height - 1), copyRow(height, 0), closeRows(1)];
    const runs = [
      ...[-1, height].flatMap((y) => runsOfSide(layout, ring, [0, y], [1, 0])),
      ...[-1, width].flatMap((x) => runsOfSide(layout, ring, [x, 0], [0, 1])),
      ...runsOfCorners(layout, ring),
    ];
    const join = eachRow((row, rows) => memory.kernel.joinSegments(row, rows, rowBytes));
    return [...runs.map(copyRun), join];
  };

  const inPlane = (phase: StepPhase, plane: number): StepPhase => ({
    ...phase,
    run: (front, first, count) => phase.run(front + plane * planeBytes, first, count),
  });
  return forOnePlane().flatMap((phase) =>
    upTo(planes).map((plane) => (plane ? inPlane(phase, plane) : phase)),
  );
}
