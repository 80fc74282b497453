import { formatCount, shortCount } from '../common/integers';
import type { Point } from '../patterns/geometry';
import { boardRect, isUnbounded, type EdgeKind, type Edges } from '../rules/edges';
import type { RuleOutline } from '../rules/rule';
import type { EngineChoice } from '../engines/engine';

export const plural = (count: bigint | number, noun: string): string =>
  `${shortCount(BigInt(count))} ${noun}${Number(count) === 1 ? '' : 's'}`;

const EDGE_NAMES: Record<EdgeKind, string> = {
  dead: 'dead edges',
  torus: 'torus',
  klein: 'Klein bottle',
  cross: 'cross-surface',
  sphere: 'sphere',
};

export function describeBoard(edges: Edges): string {
  if (isUnbounded(edges)) return 'Unbounded';
  const [width, height] = [edges.width, edges.height].map((size) =>
    size ? formatCount(size) : '∞',
  );
  return `${width} × ${height} ${EDGE_NAMES[edges.kind]}`;
}

const EDGE_WORDS: Record<EdgeKind, string> = {
  dead: 'Dead edges',
  torus: 'Wraps around',
  klein: 'Wraps with a twist',
  cross: 'Wraps with twists',
  sphere: 'Sphere',
};

/** What happens at the edges, for someone who has not met a torus. */
export const describeEdges = (edges: Edges): string =>
  isUnbounded(edges) ? 'No edges' : EDGE_WORDS[edges.kind];

/** People count a bounded board's cells from its top left, though files count from its middle. */
export function describePlace(cell: Point, edges: Edges): string {
  const board = boardRect(edges);
  const x = edges.width ? cell.x - board.x : cell.x;
  const y = edges.height ? cell.y - board.y : cell.y;
  return `(${x}, ${y})`;
}

const HISTORY_STATES = [
  'Dead',
  'Alive',
  'Once alive',
  'Marked, alive',
  'Marked, dead',
  'Start, alive',
  'Wall',
];

export function stateName(rule: RuleOutline, state: number): string {
  if (rule.kind === 'table') return rule.stateNames[state] ?? `State ${state}`;
  return rule.kind === 'history' || state < 2 ? HISTORY_STATES[state] : `Dying, state ${state}`;
}

export const ENGINE_NAMES: Record<EngineChoice, string> = {
  auto: 'Automatic',
  grid: 'Grid',
  tiles: 'Tiles',
  hashlife: 'HashLife',
  ltl: 'Larger than Life',
  reference: 'Reference',
};
