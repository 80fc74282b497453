import fc from 'fast-check';
import { LIMITS } from '../../common/limits';
import { finish } from '../../common/task';
import type { KernelMemory } from '../../kernel/kernel-memory';
import { centredOn, intersection } from '../../patterns/geometry';
import { combine } from '../../patterns/operations';
import { EMPTY, translate } from '../../patterns/pattern';
import { randomSoup } from '../../patterns/soup';
import { drawn } from '../../patterns/testing/cells';
import { boardRect } from '../../rules/edges';
import { parseRulestring } from '../../rules/rulestring';
import type { RangeKernel } from '../../threads/rounds';
import { usePool } from '../../threads/testing/pools';
import type { Engine } from '../engine';
import { referenceEngine } from '../reference/reference-engine';
import { ReferencePlane } from '../reference/reference-plane';
import { nearestOnBoard } from '../testing/arbitraries';
import { expectSamePattern, expectSameUniverse } from '../testing/compare';
import { SEED } from '../testing/conformance';
import { GLIDER, R_PENTOMINO, soup, started } from '../testing/runs';
import { CycleFinder } from './cycle-finder';
import { GridEngine } from './grid-engine';

/** Without a twist, the reference that keeps only the live cells is right too, and far quicker. */
function referenceFor(rulestring: string): Engine {
  const ruleAndEdges = parseRulestring(rulestring);
  if (!/:[TP]/.test(rulestring)) return referenceEngine(ruleAndEdges);
  return new ReferencePlane(ruleAndEdges, LIMITS.defaultEngineBytes);
}

/** Slices without a budget do the least that can be done, so they count an engine's work. */
function slicesTo(engine: Engine, target: bigint): number {
  let slices = 1;
  while (!engine.advance(target, 0)) slices++;
  return slices;
}

describe.each([1, 3])('a board that is mostly at rest, on %i threads', (threads) => {
  const { pool } = usePool(threads);
  const rules = fc.constantFrom(
    'B3/S23',
    'B3/S23',
    'B36/S23',
    'B3/S23-a4i',
    '23/3/3',
    'B0123478/S01234678',
  );
  const widths = fc.constantFrom(384, 512, 513, 600, 672, 1000, 2049, 2304);
  const boards = fc
    .tuple(
      fc.constantFrom('Tw,h', 'Tw,h', 'Pw,h', 'Tw+7,h', 'Kw*,h', 'Cw,h'),
      widths,
      fc.integer({ min: 100, max: 140 }),
    )
    .map(([kind, width, height]) => kind.replace('w', `${width}`).replace('h', `${height}`));
  // Patches lie on the border, and where the segments of a row meet.
  const share = fc.constantFrom(0, 0, 1, 1, 1 / 8, 1 / 2, 0.3, 0.97);
  const patch = fc.record({ across: share, down: share, seed: fc.nat() });

  it(`agrees with the reference while patches live, move and are edited (SEED=${SEED})`, () => {
    const patches = fc.array(patch, { minLength: 2, maxLength: 4 });
    const property = fc.property(rules, boards, patches, patch, (rule, edges, first, later) => {
      fc.pre(/^[TP]|^.[3-6]\d\d\D/.test(edges));
      const rulestring = `${rule}:${edges}`;
      const ruleAndEdges = parseRulestring(rulestring);
      const board = boardRect(ruleAndEdges.edges);
      const placeOf = ({ across, down }: typeof later) => ({
        x: board.x + BigInt(Math.floor(across * Number(board.width))),
        y: board.y + BigInt(Math.floor(down * Number(board.height))),
      });
      const pattern = first.reduce((cells, each) => {
        const area = intersection(centredOn(placeOf(each), { width: 12n, height: 12n }), board)!;
        return combine(cells, finish(randomSoup(area, each.seed, 0.4)), 'add');
      }, EMPTY);
      const engines = [
        new GridEngine(ruleAndEdges, 2 ** 30, pool),
        referenceFor(rulestring),
      ] as const;
      const { x, y } = placeOf(later);
      const edit = [0n, 1n, 2n, 3n, 4n].map((dx) => ({
        ...nearestOnBoard(ruleAndEdges.edges, { x: x + dx - 2n, y }),
        state: 1,
      }));
      for (const engine of engines) engine.restore(pattern, 0n);
      for (const target of [70n + BigInt(later.seed % 2), 150n]) {
        for (const engine of engines) engine.advance(target, Infinity);
        expectSameUniverse(...engines);
        engines[0].advance(target + 1n, 0);
        engines[1].advance(engines[0].generation, Infinity);
        for (const engine of engines) engine.write(edit);
      }
    });
    fc.assert(property, {
      seed: SEED + threads,
      numRuns: Number(process.env['RUNS'] ?? 15),
      endOnFailure: true,
    });
  });
});

it.each([100, 672, 1792, 2048, 2304])('bands of %i cells give the same in any order', (width) => {
  const ruleAndEdges = `B3/S23:T${width},101`;
  const pattern = translate(soup(40), BigInt(width / 2) - 20n, 0n);
  const [inOrder, backwards] = [0, 1].map(() => started(GridEngine, pattern, { ruleAndEdges }));
  const { memory } = backwards as unknown as { memory: KernelMemory<RangeKernel> };
  memory.stepRange = (first, end, _work, ...values) => {
    let sum = 0;
    for (let band = end; band > first; band--)
      sum += memory.kernel.stepRange(band - 1, band, ...values);
    return sum;
  };
  for (const engine of [inOrder, backwards]) engine.advance(400n, Infinity);
  expectSameUniverse(backwards, inOrder);
});

describe('The grid engine', () => {
  it('gives the population that Golly does once soup(2048) has settled', () => {
    const engine = started(GridEngine, soup(2048), { ruleAndEdges: 'B3/S23:T2048,2048' });
    engine.advance(100_000n, Infinity);
    expect(Number(engine.population())).toBe(121_076);
  });

  it('steps a glider on a large board without the blocks around it', () => {
    const engine = started(GridEngine, drawn(GLIDER), { ruleAndEdges: 'B3/S23:T4096,4096' });
    engine.advance(10n, Infinity);
    const { stepper } = engine as unknown as { stepper: { work(most: number): number } };
    // The whole board is 131,072 vectors.
    expect(stepper.work(Infinity)).toBeLessThan(500);
  });

  it.each([
    [100, 100],
    [1000, 1000],
    [101, 67],
  ])('takes a glider to 10^30 on a torus of %i × %i', (width, height) => {
    const ruleAndEdges = `B3/S23:T${width},${height}`;
    const engine = started(GridEngine, drawn(GLIDER), { ruleAndEdges });
    // It moves one cell south-east in four generations, so this takes it round and round, and 5 on.
    const lap = 4n * BigInt(width * height);
    engine.advance(10n ** 30n - (10n ** 30n % lap) + 20n, Infinity);
    expectSamePattern(engine.snapshot(), translate(drawn(GLIDER), 5n, 5n));
  });

  it.each(['B3/S23:T100,100', 'B3/S23:K40*,30', 'B3/S23:P33,21', 'B017/S01:T12,12', '23/3/3:S20'])(
    'skips to the cells that the reference has a whole number of periods earlier, on %s',
    (ruleAndEdges) => {
      const reference = referenceFor(ruleAndEdges);
      reference.restore(drawn(R_PENTOMINO), 0n);
      reference.advance(1501n, Infinity);
      const settled = reference.snapshot();
      reference.advance(1501n + 120n, Infinity);
      expectSamePattern(reference.snapshot(), settled);

      const engine = started(GridEngine, drawn(R_PENTOMINO), { ruleAndEdges });
      engine.advance(1501n + 120n * 10n ** 30n, Infinity);
      expectSamePattern(engine.snapshot(), settled);
    },
  );

  it('forgets the period at an edit', () => {
    const engine = started(GridEngine, drawn(['xxx']), { ruleAndEdges: 'B3/S23:T40,40' });
    expect(slicesTo(engine, 10n ** 9n)).toBeLessThan(10_000);
    engine.write([{ x: 0n, y: 0n, state: 0 }]);
    engine.advance(2n * 10n ** 9n, Infinity);
    expect(Number(engine.population())).toBe(0);
  });
});

it('takes no hash on trust', () => {
  let age = 0;
  const finder = new CycleFinder(() => translate(drawn(GLIDER), BigInt(age), 0n));
  while (++age < 1000) finder.arrived(age, finder.wantsHash(age, true) ? 7 : null);
  expect(finder.period).toBe(0);
});
