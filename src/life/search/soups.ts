import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { finish } from '../common/task';
import { PatternBuilder } from '../patterns/builder';
import { ORIGIN } from '../patterns/geometry';
import type { Pattern } from '../patterns/pattern';
import { orbitOf, SYMMETRY_MAPS, type Place, type SymmetryName } from './symmetries';

export { SYMMETRIES, type SymmetryName } from './symmetries';

const SIDE = 16;

/** For each bit of the digest, the cells that it brings to life. */
const layouts = new Map<SymmetryName, number[][]>();

function layoutOf(symmetry: SymmetryName): number[][] {
  const layout =
    layouts.get(symmetry) ??
    Array.from({ length: SIDE * SIDE }, (_, bit) => {
      const start = startOf(symmetry, bit % SIDE, Math.floor(bit / SIDE));
      const places = start.flatMap(([x, y]) => orbitOf(symmetry, x, y));
      return places.flatMap(([x, y]) => [x, y, 1]);
    });
  layouts.set(symmetry, layout);
  return layout;
}

/** A mirror on the diagonal would lay one half of the square over the other, so one is left out or turned. */
function startOf(symmetry: SymmetryName, x: number, y: number): Place[] {
  const hasDiagonal = SYMMETRY_MAPS[symmetry].some((map) => `${map(1, 2)}` === '2,1');
  const places: Place[] = !hasDiagonal || x >= y ? [[x, y]] : [];
  if (symmetry === 'D4_x1' && x <= y) places.push([y, 0 - x]);
  if (symmetry === 'D4_x4' && x <= y) places.push([y, -1 - x]);
  return places;
}

/** A seed's soup by Catagolue's convention, as triples of x, y and state. A cell may come twice. */
export function soupCells(seed: string, symmetry: SymmetryName): number[] {
  const digest = sha256(utf8ToBytes(seed));
  const layout = layoutOf(symmetry);
  const cells: number[] = [];
  for (let byte = 0; byte < digest.length; byte++) {
    for (let bits = digest[byte]; bits; bits &= bits - 1) {
      const own = layout[8 * byte + Math.clz32(bits & -bits) - 24];
      for (let at = 0; at < own.length; at++) cells.push(own[at]);
    }
  }
  return cells;
}

export function soupPattern(seed: string, symmetry: SymmetryName): Pattern {
  const builder = new PatternBuilder();
  const cells = soupCells(seed, symmetry);
  for (let at = 0; at < cells.length; at += 3) builder.add(cells[at], cells[at + 1], 1);
  return finish(builder.build(ORIGIN));
}
