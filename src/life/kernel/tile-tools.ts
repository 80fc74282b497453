import { PLANE_WORDS, TILE_SIDE } from '../patterns/tile';
import type { Assembler, FunctionBody } from './assembler';
import { everyByte, i16x8, i64, i8x16, shuffleLanes, v128, type Code } from './instructions';

export const PLANE_BYTES = 4 * PLANE_WORDS;

/** Where `shade` puts a tile's samples, in the memory's scratch. Rows are 64 bytes apart. */
export const SHADES = 0;
/** Scratch for one tile of up to eight planes. */
export const SPARE_TILE = TILE_SIDE * TILE_SIDE;

/** Functions on a tile in memory, laid out as in a pattern. */
export type TileTools = {
  /** The cells in any state but 0. */
  count(tile: number): number;
  countOdd(tile: number): number;
} & {
  /** The samples of a raster at a shift of 0 to 3. */
  [shade: `shade${number}`]: (tile: number) => void;
};

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at);

/** Takes a byte from each vector in turn. The number of vectors is a power of two. */
function interleave(body: FunctionBody, vectors: Code[]): Code[] {
  if (vectors.length === 1) return vectors;
  const [even, odd] = [0, 1].map((side) =>
    interleave(
      body,
      vectors.filter((_, at) => at % 2 === side),
    ),
  );
  const zip = (start: number): number[] => upTo(16).map((at) => start + (at >> 1) + 16 * (at & 1));
  return even.flatMap((vector, at) =>
    [0, 8].map((start) => body.local('v128', v128.shuffle(vector, odd[at], zip(start)))),
  );
}

/** Spreads two rows of a tile, given by their planes, into eight vectors with a byte for each cell. */
export function emitStateBytes(body: FunctionBody, planes: readonly Code[]): Code[] {
  const statesAt = (bit: number): Code =>
    planes
      .map((plane, place) => i16x8.shl(v128.and(i16x8.shr(plane, bit), everyByte(1)), place))
      .reduce((a, b) => v128.or(a, b));
  return interleave(
    body,
    upTo(8).map((bit) => body.local('v128', statesAt(bit))),
  );
}

/** One row of densities, from pairs of rows of occupied cells. */
function emitDensities(body: FunctionBody, pairs: Code[], shift: number): Code[] {
  const side = 1 << shift;
  const fields = upTo(8 / side).map((field) => {
    const cells = everyByte(((1 << side) - 1) << (field * side));
    const counts = pairs.map((pair) => i8x16.popcnt(v128.and(pair, cells)));
    const sum = body.local(
      'v128',
      counts.reduce((a, b) => i8x16.add(a, b)),
    );
    // `density` is the count scaled to 256, except that a full sample stops at 255.
    const both = i8x16.add(sum, shuffleLanes(sum, sum, [1, 0]));
    const half = body.local('v128', i16x8.shl(both, 7 - 2 * shift));
    return body.local('v128', i8x16.addSaturating(half, half));
  });
  return interleave(body, fields).slice(0, Math.ceil(fields.length / 2));
}

export function defineTileTools(assembler: Assembler, planes: number): void {
  const planeOffsets = upTo(planes).map((plane) => plane * PLANE_BYTES);

  for (const [name, counted] of Object.entries({ count: planeOffsets, countOdd: [0] })) {
    assembler.define(name, 1, (_body, tile) => {
      const occupied = (row: number): Code =>
        counted.map((plane) => i64.load(tile, plane + 8 * row)).reduce((a, b) => i64.or(a, b));
      const counts = upTo(TILE_SIDE).map((row) => i64.popcnt(occupied(row)));
      return i64.toI32(counts.reduce((a, b) => i64.add(a, b)));
    });
  }

  for (const shift of upTo(4)) {
    assembler.define(`shade${shift}`, 1, (body, tile) => {
      const rowsAtOnce = Math.max(2, 1 << shift);
      const target = body.local('i32', SHADES);
      const planesOf = (pair: number): Code[] =>
        planeOffsets.map((plane) => body.local('v128', v128.load(tile, plane + 16 * pair)));
      const occupied = (pair: number): Code => planesOf(pair).reduce((a, b) => v128.or(a, b));
      body.times(TILE_SIDE / rowsAtOnce, () => {
        const samples = shift
          ? emitDensities(body, upTo(rowsAtOnce / 2).map(occupied), shift)
          : emitStateBytes(body, planesOf(0));
        samples.forEach((vector, at) => body.emit(v128.store(target, vector, 16 * at)));
        body.increase(tile, 8 * rowsAtOnce);
        body.increase(target, TILE_SIDE * (rowsAtOnce >> shift));
      });
    });
  }
}
