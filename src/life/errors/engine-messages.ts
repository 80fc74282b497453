import { formatCount } from '../common/integers';
import { LIMITS, MEGABYTE } from '../common/limits';
import type { BoardKind } from '../rules/edges';
import { quote } from './life-error';

const BOARDS: Record<BoardKind, string> = {
  finite: 'a finite board',
  strip: 'a board with one infinite side',
  plane: 'the unbounded plane',
};

/** Errors of the engines, and in the counts that say how far to run them. */
export const ENGINE_MESSAGES = {
  'count-invalid': (p: { text: string }) =>
    `${quote(p.text)} is not a whole number of 0 or more. Write it like 1000, 1,000, 2^20 or 10^30.`,
  'count-too-large': (p: { text: string }) =>
    `${quote(p.text)} is too large: a power may have 10,000 digits at most.`,
  'out-of-memory': (p: { maxBytes: number }) =>
    `The pattern needs more than the engine memory limit of ${Math.round(p.maxBytes / MEGABYTE)} MB.`,
  'memory-refused': () => 'The pattern needs more memory than this computer can give the engine.',
  'engine-needs-simd': (p: { engine: string }) =>
    `The ${p.engine} engine needs WebAssembly SIMD, which is not available here. Choose auto or reference.`,
  'engine-unsuitable': (p: {
    engine: string;
    board: BoardKind;
    suitable: readonly string[];
    rule?: string;
  }) =>
    `The ${p.engine} engine cannot run ${p.rule ? quote(p.rule) : BOARDS[p.board]}. Choose auto, ${p.suitable.join(', ')} or reference.`,
  'grid-needs-finite-board': () => 'The grid engine needs a board with a finite width and height.',
  'tiles-need-infinite-side': () => 'The tiled engine needs a board with an infinite side.',
  'tiles-too-far-apart': (p: { level: number }) =>
    `The tiled engine cannot hold cells that are 2^${p.level} or more apart. HashLife can.`,
  'plane-outgrown': () =>
    `The pattern outgrows the plane, which has a limit of 2^${LIMITS.planeLevel} cells a side.`,
  'reference-too-many-cells': (p: { count: bigint }) =>
    `The reference engine has a limit of 4 million live cells, and this pattern has at least ${formatCount(p.count)}.`,
};
