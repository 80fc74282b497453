import fc from 'fast-check';
import { LifeError } from '../errors/life-error';
import { finish } from '../common/task';
import {
  anyEdges,
  anyGeneration,
  anyPlace,
  anyRule,
  nearestOnBoard,
} from '../engines/testing/arbitraries';
import { fromCells } from '../patterns/builder';
import type { Cell } from '../patterns/geometry';
import { mapStates, solid } from '../patterns/operations';
import { boundsOf, branch, EMPTY, translate, type Pattern } from '../patterns/pattern';
import { randomSoup } from '../patterns/soup';
import { drawn } from '../patterns/testing/cells';
import { NO_INFO, type Universe } from '../patterns/universe';
import { boardRect } from '../rules/edges';
import { rleWriter } from './rle-writer';
import { described, read, universeOf, written } from './testing/files';
import { lossesOf, writePattern, WRITABLE_FORMATS } from './write';

const offset = fc.bigInt({ min: -70n, max: 70n });
const runs = fc.array(fc.tuple(offset, offset, fc.nat(255), fc.nat(70)), { maxLength: 12 });

/** Cells around one place, or around several that lie far apart. */
const universes = (places: number): fc.Arbitrary<Universe> =>
  fc
    .tuple(
      anyRule,
      anyEdges,
      anyGeneration,
      fc.array(fc.tuple(anyPlace, runs), { maxLength: places }),
    )
    .map(([rule, edges, generation, clusters]) => {
      const cells = new Map<string, Cell>();
      for (const [place, cluster] of clusters) {
        const centre = nearestOnBoard(edges, place);
        for (const [dx, dy, state, length] of cluster) {
          for (let at = 0n; at <= length; at++) {
            const cell = nearestOnBoard(edges, { x: centre.x + dx + at, y: centre.y + dy });
            cells.set(`${cell.x},${cell.y}`, { ...cell, state: 1 + (state % (rule.states - 1)) });
          }
        }
      }
      return { rule, edges, generation, pattern: fromCells(cells.values()) };
    });

const liveCells = ({ pattern }: Universe) => mapStates(pattern, (state) => Number(state === 1));
const from = (pattern: Pattern, corner: { x: bigint; y: bigint } | null) =>
  translate(pattern, -(corner?.x ?? 0n), -(corner?.y ?? 0n));

describe('writing, then reading', () => {
  it.each([
    ['rle', 3, (universe: Universe) => universe],
    ['mc', 3, (universe: Universe) => universe],
    [
      'life106',
      3,
      (universe: Universe) => ({ ...universe, generation: 0n, pattern: liveCells(universe) }),
    ],
    [
      'cells',
      1,
      (universe: Universe) => universeOf(from(liveCells(universe), boundsOf(universe.pattern))),
    ],
    [
      'text',
      1,
      (universe: Universe) => {
        const board = boardRect(universe.edges);
        const box = boundsOf(universe.pattern);
        const { width, height } = universe.edges;
        const corner = box && { x: width ? board.x : box.x, y: height ? board.y : box.y };
        return universeOf(from(liveCells(universe), corner));
      },
    ],
  ] as const)('keeps all that %s can hold, and announces the rest', (format, places, kept) => {
    const property = fc.property(universes(places), (universe) => {
      const file = read(written(format, universe));
      const before = described(universe);
      const after = described(file.universe);
      expect(after).toEqual(described(kept(universe)));
      const hasNoBody = after.cells.length === 0 && (format === 'mc' || format === 'life106');
      expect(file.warnings).toEqual(hasNoBody ? [expect.stringContaining('empty pattern')] : []);
      const losses = lossesOf(format, universe, NO_INFO).filter((loss) =>
        loss.includes('cannot hold'),
      );
      if (losses.length === 0) expect(after).toEqual(before);
    });
    fc.assert(property, { seed: 2, numRuns: 120 });
  });

  const DIRECTIVES = [
    '#R B2/S',
    '#r 2/2',
    'XRLE Gen=5',
    '#G 5',
    'x = 1, y = 1',
    '!',
    'Name: N',
    ' Author: A',
    '[code]',
    '[/code]',
    '```',
    '> ',
    'OO',
    '3o$',
    '5 5',
    'é',
  ];
  const line = fc
    .array(fc.oneof(fc.constantFrom(...DIRECTIVES), fc.string()), { maxLength: 3 })
    .map((parts) => parts.join('').trimEnd());
  const label = line.map((text) => text.trim());
  const universe = universeOf(drawn(['xx.', '..x']));

  describe.each(['rle', 'mc', 'life106', 'cells'] as const)('as %s', (format) => {
    it('keeps name, author and comments', () => {
      const infos = fc.record({ name: label, author: label, comments: fc.array(line) });
      const property = fc.property(infos, (info) => {
        const file = read(written(format, universe, info));
        expect(file.info).toEqual(info);
        expect(described(file.universe)).toEqual(described(universe));
      });
      fc.assert(property, { seed: 4, numRuns: 200 });
    });

    it.each(['\n', '\r', '\u2028', '\x1b'])('keeps text that holds %j in its comments', (mark) => {
      const text = DIRECTIVES.join(mark);
      const saved = written(format, universe, { name: text, author: text, comments: [text] });
      expect(described(read(saved).universe)).toEqual(described(universe));
      expect(saved).not.toMatch(/(?!\n)\p{Cc}/u);
    });
  });
});

describe('lossesOf', () => {
  const rich = universeOf(drawn(['x2'], 1n, 2n), '/2/3:T9,9', 1000n);
  const info = { ...NO_INFO, name: 'Pair' };

  it.each([
    ['rle', []],
    ['mc', []],
    ['life106', ['generation (1,000)', 'dying states']],
    ['cells', ['rule (/2/3)', 'edges (:T9,9)', 'generation', 'position (1, 2)', 'dying states']],
    ['text', ['rule', 'edges', 'generation', 'dying states', 'comments']],
  ] as const)('lists what %s cannot hold', (format, losses) => {
    expect(lossesOf(format, rich, info)).toEqual(
      losses.map((loss) => expect.stringContaining(loss)),
    );
  });

  it.each(WRITABLE_FORMATS)('finds nothing to lose of a plain shape as %s', (format) => {
    expect(lossesOf(format, universeOf(drawn(['xx'])), NO_INFO)).toEqual([]);
    expect(lossesOf(format, universeOf(EMPTY), NO_INFO)).toEqual([]);
  });

  it('says that Golly opens no macrocell whose background alternates', () => {
    expect(lossesOf('mc', universeOf(EMPTY, 'B0/S'), NO_INFO).join()).toContain('Golly');
  });

  const square = (side: bigint) => universeOf(solid({ x: 0n, y: 0n, width: side, height: side }));
  const soup = (side: bigint, density: number) =>
    finish(randomSoup({ x: 0n, y: 0n, width: side, height: side }, 1, density));

  it('suggests macrocell for a file that would not open again', () => {
    let { root } = soup(64n, 0.4);
    for (let level = 6; level < 15; level++) root = branch([root, root, root, root]);
    const tiled = universeOf({ ...EMPTY, root });
    expect(lossesOf('rle', tiled, NO_INFO).join()).toMatch(/open again.*256 MB.*Macrocell/);
    expect(lossesOf('rle', square(23_000n), NO_INFO).join()).toMatch(/500 million.*Macrocell/);
    expect(lossesOf('cells', square(17_000n), NO_INFO).join()).toMatch(/256 MB.*Macrocell/);
    expect(lossesOf('rle', square(17_000n), NO_INFO)).toEqual([]);
    expect(lossesOf('mc', tiled, NO_INFO)).toEqual([]);
  });

  it.each([0.001, 0.03, 0.1, 0.2, 0.33, 0.5, 0.9])(
    'errs high on the size of RLE at density %d',
    (density) => {
      const universe = universeOf(soup(512n, density));
      const ratio = rleWriter.estimateBytes(universe) / written('rle', universe).length;
      expect(ratio).toBeGreaterThan(1);
      expect(ratio).toBeLessThan(2.5);
    },
  );

  it.each(['rle', 'cells', 'life106', 'text'] as const)(
    'refuses 2^58 cells as %s at once',
    (format) => {
      const firstSlice = () => writePattern(format, square(2n ** 29n), NO_INFO).next();
      expect(firstSlice).toThrow(LifeError);
      expect(firstSlice).toThrow('Macrocell');
    },
  );
});
