import fc from 'fast-check';
import { clamp } from '../../common/integers';
import type { Point } from '../../patterns/geometry';
import { boardRect, makeEdges, UNBOUNDED, type Edges } from '../../rules/edges';
import { lettersOf } from '../../rules/hensel';
import { parseRule } from '../../rules/parse-rule';
import type { Rule } from '../../rules/rule';

const BASE64 = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'];

const counts = (least: number, most: number): fc.Arbitrary<string> =>
  fc
    .subarray(Array.from({ length: most - least + 1 }, (_, at) => least + at))
    .map((chosen) => chosen.join(''));

const letteredCounts = fc
  .tuple(...[1, 2, 3, 4, 5, 6, 7].map((count) => fc.subarray(lettersOf(count))))
  .map((lists) => lists.map((list, at) => (list.length ? at + 1 + list.join('') : '')).join(''));

const mapData = fc
  .constantFrom(86, 86, 22, 6)
  .chain((length) =>
    fc.array(fc.noBias(fc.constantFrom(...BASE64)), { minLength: length, maxLength: length }),
  )
  .map((characters) => characters.join(''));

const stateCounts = fc.oneof(fc.integer({ min: 3, max: 9 }), fc.constantFrom(16, 17, 100, 256));

const spelled = <Parts extends unknown[]>(
  parts: { [At in keyof Parts]: fc.Arbitrary<Parts[At]> },
  spell: (...parts: Parts) => string,
): fc.Arbitrary<Rule> => fc.tuple<Parts>(...parts).map((values) => parseRule(spell(...values)));

/** Random rules, by family. */
export const RULE_FAMILIES: Readonly<Record<string, fc.Arbitrary<Rule>>> = {
  Life: fc.constant(parseRule('B3/S23')),
  'Life-like': spelled([counts(1, 8), counts(0, 8)], (b, s) => `B${b}/S${s}`),
  'B0 with S8': spelled([counts(1, 8), counts(0, 7)], (b, s) => `B0${b}/S${s}8`),
  'alternating B0': spelled([counts(1, 8), counts(0, 7)], (b, s) => `B0${b}/S${s}`),
  hexagonal: spelled([counts(0, 6), counts(0, 6)], (b, s) => `B${b}/S${s}H`),
  'von Neumann': spelled([counts(0, 4), counts(0, 4)], (b, s) => `B${b}/S${s}V`),
  Hensel: spelled([letteredCounts, letteredCounts], (b, s) => `B${b}/S${s}`),
  MAP: spelled([mapData], (data) => `MAP${data}`),
  Generations: fc.oneof(
    spelled([counts(1, 8), counts(0, 8), stateCounts], (b, s, n) => `${s}/${b}/${n}`),
    spelled([counts(1, 6), counts(0, 6), stateCounts], (b, s, n) => `${s}/${b}/${n}H`),
    spelled([letteredCounts, letteredCounts, stateCounts], (b, s, n) => `${s}/${b}/${n}`),
    // A first character below "g" leaves out B0, which Generations cannot have.
    spelled([mapData, stateCounts], (data, n) => `MAPK${data.slice(1)}/${n}`),
  ),
};

export const anyRule: fc.Arbitrary<Rule> = fc.oneof(...Object.values(RULE_FAMILIES));

const shortSide = fc.oneof(fc.constantFrom(1, 2, 3), fc.integer({ min: 1, max: 24 }));

/** Sizes at and next to the widths of words, tiles and vectors. */
const longSide = fc
  .tuple(fc.constantFrom(32, 64, 128, 128, 256, 384), fc.integer({ min: -2, max: 2 }))
  .map(([width, step]) => width + step);

const middleSide = fc.integer({ min: 60, max: 70 });

const sizes = fc.oneof(
  fc.tuple(shortSide, shortSide),
  fc.tuple(longSide, shortSide),
  fc.tuple(shortSide, longSide),
  fc.tuple(middleSide, middleSide),
);

/** Finite boards with every kind of edge and shift. */
export const finiteEdges: fc.Arbitrary<Edges> = fc
  .record({
    kind: fc.constantFrom('dead', 'torus', 'torus', 'klein', 'klein', 'cross', 'sphere'),
    size: sizes,
    shift: fc.oneof(fc.constant(0), fc.integer({ min: -140, max: 140 })),
    sides: fc.boolean(),
  })
  .map(({ kind, size: [width, height], shift, sides }) => {
    if (kind === 'sphere') {
      const side = Math.min(width, 130);
      return makeEdges({ kind, width: side, height: side });
    }
    const shifts = kind === 'torus' || kind === 'klein' ? shift : 0;
    const [shiftX, shiftY] = sides ? [0, shifts] : [shifts, 0];
    return makeEdges({ kind, width, height, shiftX, shiftY, reversedSides: sides });
  });

/** Boards with one infinite side. */
export const stripEdges: fc.Arbitrary<Edges> = fc
  .tuple(fc.constantFrom('dead', 'torus'), fc.oneof(shortSide, longSide), fc.boolean())
  .map(([kind, size, upright]) =>
    makeEdges({ kind, width: upright ? size : 0, height: upright ? 0 : size }),
  );

export const planeEdges: fc.Arbitrary<Edges> = fc.constant(UNBOUNDED);

export const anyEdges: fc.Arbitrary<Edges> = fc.oneof(finiteEdges, stripEdges, planeEdges);

const coordinate = fc
  .tuple(
    fc.constantFrom(0n, 0n, 0n, 2n ** 31n, -(2n ** 37n), 2n ** 53n, -(10n ** 30n)),
    fc.bigInt({ min: -140n, max: 140n }),
  )
  .map(([far, near]) => far + near);

/** Places near the origin, and where 32-bit and floating-point coordinates give out. */
export const anyPlace: fc.Arbitrary<Point> = fc.record({ x: coordinate, y: coordinate });

/** Generations of both parities, small and past 2^53. */
export const anyGeneration: fc.Arbitrary<bigint> = fc.constantFrom(
  0n,
  0n,
  1n,
  7n,
  2n ** 32n - 3n,
  10n ** 30n,
  10n ** 30n + 1n,
);

/** The cell of the board that is nearest to a place. */
export function nearestOnBoard(edges: Edges, { x, y }: Point): Point {
  const board = boardRect(edges);
  return {
    x: clamp(x, board.x, board.x + board.width - 1n),
    y: clamp(y, board.y, board.y + board.height - 1n),
  };
}
