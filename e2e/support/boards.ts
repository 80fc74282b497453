import { finish } from '../../src/life/common/task';
import { readPattern } from '../../src/life/formats/read';
import type { Universe } from '../../src/life/patterns/universe';

/** Cells written as `column,row column,row …`. */
export const cells = (list: string): string[] => list.split(' ').filter(Boolean);

const placeOf = (cell: string): number[] => cell.split(',').map(Number);

export const moved = (list: string[], across: number, down: number): string[] =>
  list.map(placeOf).map(([column, row]) => `${column + across},${row + down}`);

export const BLINKER = cells('5,5 6,5 7,5');
export const GLIDER = cells('2,1 3,2 1,3 2,3 3,3');
export const GLIDER_RLE = 'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!';
export const R_PENTOMINO_RLE = 'x = 3, y = 3, rule = B3/S23\nb2o$2o$bo!';

/** A square board as RLE, with cells counted from its top left. */
export function boardRle(live: string[], side = 10, rule = 'B3/S23', edges = 'T'): string {
  const line = [...Array(side).keys()];
  const rows = line.map((y) => line.map((x) => (live.includes(`${x},${y}`) ? 'o' : 'b')).join(''));
  return `x = ${side}, y = ${side}, rule = ${rule}:${edges}${side},${side}\n${rows.join('$\n')}!`;
}

/** Life on a square torus, straight from its definition. */
export function evolved(live: string[], generations: number, side = 10): string[] {
  for (let generation = 0; generation < generations; generation++) {
    const counts = new Map<string, number>();
    for (const [x, y] of live.map(placeOf)) {
      for (const at of [0, 1, 2, 3, 5, 6, 7, 8]) {
        const near = `${(x + (at % 3) + side - 1) % side},${(y + Math.floor(at / 3) + side - 1) % side}`;
        counts.set(near, (counts.get(near) ?? 0) + 1);
      }
    }
    const before = new Set(live);
    live = [...counts.keys()].filter(
      (cell) => counts.get(cell) === 3 || (counts.get(cell) === 2 && before.has(cell)),
    );
  }
  return live;
}

export const universeOf = (file: string): Universe => finish(readPattern(file)).universe;

/** An RLE file's cells alone, on one line. */
export const bodyOf = (rle: string): string => rle.replace(/^(#|x ).*$/gm, '').replace(/\s/g, '');
