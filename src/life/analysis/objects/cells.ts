import { finish, type Task } from '../../common/task';
import { PatternBuilder } from '../../patterns/builder';
import { ORIGIN, type Extent, type Point } from '../../patterns/geometry';
import { populationOf, type Pattern } from '../../patterns/pattern';
import { eachRun } from '../../patterns/runs';

/**
 * Occupied cells as triples of x, y and state, in reading order. Analysis runs thousands of tiny
 * objects side by side, and for those a list is far cheaper than an engine or a `Pattern`.
 */
export type Cells = Int32Array;

export const sizeOf = (cells: Cells): number => cells.length / 3;

/** Brings triples into reading order. Those at one place are all kept. */
export function sorted(triples: Int32Array): Cells {
  const compare = (a: number, b: number): number =>
    triples[a + 1] - triples[b + 1] || triples[a] - triples[b];
  let inOrder = 3;
  while (inOrder < triples.length && compare(inOrder - 3, inOrder) <= 0) inOrder += 3;
  if (inOrder >= triples.length) return triples;
  const order: number[] = [];
  for (let at = 0; at < triples.length; at += 3) order.push(at);
  order.sort(compare);
  const cells = new Int32Array(triples.length);
  for (let at = 0; at < cells.length; at += 3) {
    const from = order[at / 3];
    cells[at] = triples[from];
    cells[at + 1] = triples[from + 1];
    cells[at + 2] = triples[from + 2];
  }
  return cells;
}

export function merged(parts: readonly Cells[]): Cells {
  if (parts.length === 1) return parts[0];
  const triples = new Int32Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    triples.set(part, at);
    at += part.length;
  }
  return sorted(triples);
}

/** Keeps one cell of those at each place. */
export function distinct(cells: Cells): Cells {
  const kept = cells.slice();
  let length = Math.min(3, cells.length);
  for (let at = 3; at < cells.length; at += 3) {
    if (cells[at] === cells[at - 3] && cells[at + 1] === cells[at - 2]) continue;
    for (let field = at; field < at + 3; field++) kept[length++] = cells[field];
  }
  return kept.slice(0, length);
}

export function mapped(cells: Cells, place: (x: number, y: number) => readonly number[]): Cells {
  const triples = cells.slice();
  for (let at = 0; at < cells.length; at += 3) {
    const to = place(cells[at], cells[at + 1]);
    triples[at] = to[0];
    triples[at + 1] = to[1];
  }
  return sorted(triples);
}

/** The cells with the given numbers, which ascend. */
export function picked(cells: Cells, numbers: readonly number[]): Cells {
  const part = new Int32Array(3 * numbers.length);
  for (let at = 0; at < part.length; at++) part[at] = cells[3 * numbers[(at / 3) | 0] + (at % 3)];
  return part;
}

/** The offset of the first cell that is not before a place in reading order. */
function offsetFrom(cells: Cells, x: number, y: number): number {
  let low = 0;
  let high = sizeOf(cells);
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((cells[3 * middle + 1] - y || cells[3 * middle] - x) < 0) low = middle + 1;
    else high = middle;
  }
  return 3 * low;
}

/** The offset of the cell at a place, or −1. */
export function offsetOf(cells: Cells, x: number, y: number): number {
  const at = offsetFrom(cells, x, y);
  return cells[at] === x && cells[at + 1] === y ? at : -1;
}

/** Like `merged`, and much faster when one part is small. */
export function inserted(many: Cells, few: Cells): Cells {
  const cells = new Int32Array(many.length + few.length);
  let copied = 0;
  for (let at = 0; at < few.length; at += 3) {
    const until = offsetFrom(many, few[at], few[at + 1]);
    for (; copied < until; copied++) cells[copied + at] = many[copied];
    for (let field = at; field < at + 3; field++) cells[until + field] = few[field];
  }
  cells.set(many.subarray(copied), copied + few.length);
  return cells;
}

/** Whether `b` is `a` moved by (dx, dy). */
export function matches(a: Cells, b: Cells, dx = 0, dy = 0): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at += 3) {
    if (a[at] + dx !== b[at] || a[at + 1] + dy !== b[at + 1] || a[at + 2] !== b[at + 2])
      return false;
  }
  return true;
}

export function boxOf(cells: Cells): Extent {
  let left = cells[0];
  let right = cells[0];
  for (let at = 3; at < cells.length; at += 3) {
    left = Math.min(left, cells[at]);
    right = Math.max(right, cells[at]);
  }
  return { left, top: cells[1], right, bottom: cells[cells.length - 2] };
}

export function enclose(a: Extent, b: Extent): Extent {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

/** The same shape with its box starting at (0, 0). */
export function normalised(cells: Cells): Cells {
  const { left, top } = boxOf(cells);
  return shifted(cells, -left, -top);
}

export function shifted(cells: Cells, dx: number, dy: number): Cells {
  const moved = cells.slice();
  for (let at = 0; at < cells.length; at += 3) {
    moved[at] += dx;
    moved[at + 1] += dy;
  }
  return moved;
}

/** Text that is the same for some cells wherever they are moved, and for no others. */
export function keyOfShape(cells: Cells): string {
  let key = '';
  for (let at = 0; at < cells.length; at += 3) {
    const x = cells[at] - cells[0];
    const y = cells[at + 1] - cells[1];
    const isNear = x >= -128 && x < 128 && y < 255 && cells[at + 2] === 1;
    key += isNear ? String.fromCharCode(256 * y + x + 128) : `\uffff${x},${y},${cells[at + 2]};`;
  }
  return key;
}

/** The cells of a pattern, counted from `origin`. Check its population and bounds first. */
export function* listCells(pattern: Pattern, origin: Point): Task<Cells> {
  const cells = new Int32Array(3 * Number(populationOf(pattern)));
  let at = 0;
  const runs = eachRun(pattern, origin, (x, y, state, length) => {
    for (let cell = 0; cell < length; cell++) {
      cells[at++] = Number(x) + cell;
      cells[at++] = Number(y);
      cells[at++] = state;
    }
  });
  while (!runs.next().done) yield;
  return cells;
}

export function patternOf(parts: readonly Cells[], origin: Point = ORIGIN): Pattern {
  const builder = new PatternBuilder();
  for (const cells of parts) {
    for (let at = 0; at < cells.length; at += 3)
      builder.add(cells[at], cells[at + 1], cells[at + 2]);
  }
  return finish(builder.build(origin));
}
