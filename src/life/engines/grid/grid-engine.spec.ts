import fc from 'fast-check';
import { LIMITS, MEGABYTE } from '../../common/limits';
import { OutOfMemory } from '../../errors/life-error';
import { finish } from '../../common/task';
import { combine, inside, mapStates } from '../../patterns/operations';
import { randomSoup, xorshiftSoup } from '../../patterns/soup';
import { drawn, listed } from '../../patterns/testing/cells';
import { boardRect } from '../../rules/edges';
import { parseRulestring, type RuleAndEdges } from '../../rules/rulestring';
import { referenceEngine } from '../reference/reference-engine';
import { expectSamePattern, expectSameUniverse } from '../testing/compare';
import { GridEngine } from './grid-engine';

const create = (ruleAndEdges: RuleAndEdges) =>
  new GridEngine(ruleAndEdges, LIMITS.defaultEngineBytes);
const GLIDER = ['.x.', '..x', 'xxx'];

/** No symmetry, so that a mirrored or swapped neighbour shows. */
const LOPSIDED =
  'MAPKx9fQ2zWb71LmT0eRu8Ac5HhYp3JvNd6GiSo4EkBw+ZtXa/qUnC2lFr7yMgD0jVs9OxI1bPe8KfW5hQz3cTmLA';

function expectLikeReference(text: string, generations: bigint) {
  const ruleAndEdges = parseRulestring(text);
  const pattern = finish(randomSoup(boardRect(ruleAndEdges.edges), 5, 0.4));
  const engines = [create(ruleAndEdges), referenceEngine(ruleAndEdges)] as const;
  for (const engine of engines) {
    engine.restore(pattern, 0n);
    while (!engine.advance(generations, engine.name === 'grid' ? 0 : Infinity));
  }
  expectSameUniverse(...engines);
}

describe('The grid engine', () => {
  it('joins every kind of edge, at widths around its segments and vectors', () => {
    const side = fc.constantFrom(
      1,
      2,
      7,
      8,
      9,
      15,
      16,
      17,
      112,
      127,
      128,
      129,
      224,
      255,
      257,
      1025,
    );
    const shapes = fc.tuple(side, fc.constantFrom(1, 2, 7, 8, 9, 17), fc.boolean());
    const kinds = ['P#,#', 'T#,#', 'T#+5,#', 'T#,#-3', 'K#*,#', 'K#*+1,#', 'K#,#*+1', 'C#,#'];
    for (const [seed, kind] of kinds.entries()) {
      for (const [long, short, upright] of fc.sample(shapes, { seed, numRuns: 16 })) {
        const [width, height] = upright ? [short, long] : [long, short];
        const edges = kind.replace('#', `${width}`).replace('#', `${height}`);
        expectLikeReference(`${LOPSIDED}:${edges}`, 3n);
      }
    }
    for (const size of [1, 2, 17, 128, 129]) expectLikeReference(`${LOPSIDED}:S${size}`, 3n);
  });

  it.each(['T262500,2', 'C1,270000'])('steps a row of several strips, on :%s', (edges) => {
    expectLikeReference(`${LOPSIDED}:${edges}`, 1n);
  });

  it.each(['T150,131', 'P20,300'])('restores :%s from tiles at every offset', (edges) => {
    const ruleAndEdges = parseRulestring(`23/3/4:${edges}`);
    const board = boardRect(ruleAndEdges.edges);
    const engine = create(ruleAndEdges);
    for (let offset = 0n; offset < 64n; offset++) {
      const x = board.x - offset;
      const y = board.y - ((offset * 27n + 5n) % 64n);
      const soup = finish(randomSoup({ x, y, width: 220n, height: 370n }, 1, 0.1));
      let cell = 0;
      const pattern = mapStates(inside(soup, board), () => 1 + (cell++ % 3));
      engine.restore(pattern, 0n);
      expectSamePattern(engine.snapshot(), pattern);
    }
  });

  it('gives the population that Golly does for soup(2048) after 1,000 generations', () => {
    const ruleAndEdges = parseRulestring('B3/S23:T2048,2048');
    const engine = create(ruleAndEdges);
    engine.restore(
      finish(xorshiftSoup(boardRect(ruleAndEdges.edges), 12345, (n) => n % 3 === 0)),
      0n,
    );
    engine.advance(1000n, Infinity);
    expect(Number(engine.population())).toBe(178_656);
  });

  it('slices one generation of a large board, and shows the last whole one meanwhile', () => {
    const engine = create(parseRulestring('B3/S23:T9000,3000'));
    const gliders = (moved: bigint) =>
      [-4500n, -100n, 4400n]
        .map((x) => drawn(GLIDER, x + moved, x / 3n + moved))
        .reduce((a, b) => combine(a, b, 'add'));
    engine.restore(gliders(0n), 0n);
    for (let slice = 0; slice < 200; slice++) expect(engine.advance(1n, 0)).toBe(false);
    expectSamePattern(engine.snapshot(), gliders(0n));
    engine.advance(8n, Infinity);
    expectSamePattern(engine.snapshot(), gliders(2n));
  });

  it('keeps small boards apart when they run by turns', () => {
    const engines = [0n, 1n, 2n].map((x) => {
      const engine = create(parseRulestring('B3/S23:T12,12'));
      engine.restore(drawn(GLIDER, x, 0n), 0n);
      return engine;
    });
    while (engines.filter((engine) => !engine.advance(4n, 0)).length > 0);
    expect(engines.map((engine) => listed(engine.snapshot()))).toEqual(
      [1n, 2n, 3n].map((x) => listed(drawn(GLIDER, x, 1n))),
    );
  });

  it.each([
    ['T2048,2048', 3],
    ['P1000,700', 3],
    ['T40,100000', 3],
    ['T1,4000000', 6.2],
    ['T4000000,1', 6.2],
  ])('holds :%s in at most %d bits a cell', (edges, bits) => {
    const ruleAndEdges = parseRulestring(`B3/S23:${edges}`);
    const cells = ruleAndEdges.edges.width * ruleAndEdges.edges.height;
    expect((8 * create(ruleAndEdges).memoryBytes()) / cells).toBeLessThanOrEqual(bits);
  });

  it('refuses a board that is too large for its memory, or not finite', () => {
    expect(() => new GridEngine(parseRulestring('B3/S23:T4096,4096'), MEGABYTE)).toThrow(
      OutOfMemory,
    );
    expect(() => create(parseRulestring('23/3/256:T32768,32768'))).toThrow(OutOfMemory);
    expect(() => create(parseRulestring('B3/S23:T0,68'))).toThrow('finite');
  });
});
