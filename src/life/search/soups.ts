import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { finish } from '../common/task';
import { PatternBuilder } from '../patterns/builder';
import { ORIGIN } from '../patterns/geometry';
import type { Pattern } from '../patterns/pattern';
import { orbitOf, type Place, type SymmetryName } from './symmetries';

export { SYMMETRIES, type SymmetryName } from './symmetries';

const SIDE = 16;

/** The cells of a seed's soup, by Catagolue's convention. A cell on an axis may be listed twice. */
export function soupCells(seed: string, symmetry: SymmetryName): Place[] {
  const digest = sha256(utf8ToBytes(seed));
  const square: Place[] = [];
  for (let bit = 0; bit < SIDE * SIDE; bit++) {
    if (digest[bit >> 3] & (128 >> (bit & 7))) square.push([bit % SIDE, bit >> 4]);
  }
  if (symmetry === 'C1') return square;
  return startOf(square, symmetry).flatMap(([x, y]) => orbitOf(symmetry, x, y));
}

/** A mirror on the diagonal would lay one half of the square over the other, so only one is used. */
function startOf(square: Place[], symmetry: SymmetryName): Place[] {
  if (!/_x|D8/.test(symmetry)) return square;
  const upper = square.filter(([x, y]) => x >= y);
  if (!symmetry.startsWith('D4')) return upper;
  const offset = symmetry === 'D4_x4' ? 1 : 0;
  const turned = square.filter(([x, y]) => x <= y).map(([x, y]): Place => [y, -x - offset]);
  return [...upper, ...turned];
}

export function soupPattern(seed: string, symmetry: SymmetryName): Pattern {
  const builder = new PatternBuilder();
  for (const [x, y] of soupCells(seed, symmetry)) builder.add(x, y, 1);
  return finish(builder.build(ORIGIN));
}
