import fc from 'fast-check';
import { finish } from '../../common/task';
import { OutOfMemory } from '../../errors/life-error';
import { centredOn, intersection, type Point } from '../../patterns/geometry';
import { mapStates } from '../../patterns/operations';
import { EMPTY, type Pattern } from '../../patterns/pattern';
import { randomSoup } from '../../patterns/soup';
import { boardRect, isUnbounded, type Edges } from '../../rules/edges';
import type { Rule } from '../../rules/rule';
import { formatRulestring, type RuleAndEdges } from '../../rules/rulestring';
import type { Engine } from '../engine';
import { referenceEngine } from '../reference/reference-engine';
import { anyGeneration, anyPlace, nearestOnBoard, RULE_FAMILIES } from './arbitraries';
import {
  expectDensities,
  expectSameCellsAt,
  expectSamePattern,
  expectSameUniverse,
  regionAround,
} from './compare';

export interface Subject {
  /** Makes an empty engine. */
  readonly create: (ruleAndEdges: RuleAndEdges) => Engine;
  /** The same under a memory limit, which may be too low to make one. */
  readonly createWithin?: (ruleAndEdges: RuleAndEdges, maxBytes: number) => Engine;
  readonly edges: fc.Arbitrary<Edges> | ((rule: Rule) => fc.Arbitrary<Edges>);
  /** Without these, the rules that are like Life. */
  readonly families?: typeof RULE_FAMILIES;
  /** Random sessions for each family of rules. */
  readonly runs?: number;
  /** The most memory that the engine may report after any move. */
  readonly maxBytes: (ruleAndEdges: RuleAndEdges) => number;
}

export const SEED = Number(process.env['SEED'] ?? 1970);
/** Far more slices than any step here needs: an engine that takes them makes no headway. */
const MAX_SLICES = 200_000;

const between = (min: number, max: number): fc.Arbitrary<number> => fc.integer({ min, max });
const offset = fc.record({ dx: between(-40, 40), dy: between(-40, 40) });
const soup = fc.record({
  seed: fc.nat(),
  density: fc.constantFrom(0.05, 0.33, 0.33, 0.5, 0.9),
  reach: between(1, 26),
});

const kind = <Name extends string>(name: Name): fc.Arbitrary<Name> => fc.constant(name);

const anyMove = fc.oneof(
  { weight: 3, arbitrary: fc.record({ kind: kind('advance'), generations: between(0, 11) }) },
  {
    weight: 3,
    arbitrary: fc.record({
      kind: kind('interrupt'),
      generations: between(1, 18),
      slices: between(1, 6),
    }),
  },
  {
    weight: 2,
    arbitrary: fc.record({
      kind: kind('write'),
      edits: fc.array(fc.tuple(offset, fc.nat(255)), { maxLength: 12 }),
    }),
  },
  {
    weight: 2,
    arbitrary: fc.record({
      kind: kind('draw'),
      offset,
      shift: fc.oneof(fc.constant(0), between(0, 8), fc.constantFrom(12, 31, 64, 1020)),
      width: between(1, 140),
      height: between(1, 40),
    }),
  },
  fc.record({ kind: kind('squeeze'), bytes: between(2000, 40_000), generations: between(1, 12) }),
  fc.record({ kind: kind('rewind'), to: fc.nat() }),
  fc.record({ kind: kind('replace'), soup: fc.option(soup), generation: anyGeneration }),
);

type ValueOf<Source> = Source extends fc.Arbitrary<infer Value> ? Value : never;
type Move = ValueOf<typeof anyMove>;

/** An engine and the reference, put through the same moves. */
class Session {
  private readonly reference: Engine;
  private readonly centre: Point;
  private readonly history: { taken: Pattern; expected: Pattern; generation: bigint }[] = [];

  constructor(
    private readonly engine: Engine,
    private readonly ruleAndEdges: RuleAndEdges,
    place: Point,
    private readonly createWithin: Subject['createWithin'],
  ) {
    this.reference = referenceEngine(ruleAndEdges);
    this.centre = nearestOnBoard(ruleAndEdges.edges, place);
  }

  play(move: Move): void {
    const { engine, reference } = this;
    if (move.kind === 'advance') {
      this.run(BigInt(move.generations));
    } else if (move.kind === 'interrupt') {
      const target = engine.generation + BigInt(move.generations);
      for (let slice = 0; slice < move.slices; slice++) this.slice(target, 0);
    } else if (move.kind === 'write') {
      const cells = move.edits.map(([where, state]) => ({
        ...nearestOnBoard(this.ruleAndEdges.edges, this.near(where)),
        state: state % this.ruleAndEdges.rule.states,
      }));
      for (const each of [engine, reference]) each.write(cells);
    } else if (move.kind === 'draw') {
      const region = regionAround(this.near(move.offset), move.shift, move.width, move.height);
      (move.shift ? expectDensities : expectSameCellsAt)(engine, reference, region);
    } else if (move.kind === 'squeeze') {
      this.squeeze(move.bytes, BigInt(move.generations));
    } else if (move.kind === 'rewind') {
      const { taken, expected, generation } = this.history[move.to % this.history.length];
      engine.restore(taken, generation);
      reference.restore(expected, generation);
    } else {
      const pattern = move.soup ? this.soup(move.soup) : EMPTY;
      for (const each of [engine, reference]) each.restore(pattern, move.generation);
    }
  }

  check(): void {
    const { engine, reference } = this;
    expectSameUniverse(engine, reference);
    const { generation } = engine;
    this.history.push({ taken: engine.snapshot(), expected: reference.snapshot(), generation });
  }

  /** A snapshot is a value: nothing that the engine does later may change it. */
  checkHistory(): void {
    for (const { taken, expected } of this.history) expectSamePattern(taken, expected);
  }

  /** Goes on under a tiny limit for as far as that allows. Running out must spoil nothing. */
  private squeeze(maxBytes: number, generations: bigint): void {
    const { engine, reference } = this;
    let small: Engine | undefined;
    try {
      const made = this.createWithin?.(this.ruleAndEdges, maxBytes);
      made?.restore(engine.snapshot(), engine.generation);
      (small = made)?.advance(engine.generation + generations, Infinity);
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
    }
    if (!small) return;
    expect(small.memoryBytes()).toBeLessThanOrEqual(maxBytes);
    reference.advance(small.generation, Infinity);
    expectSameUniverse(small, reference);
    engine.restore(small.snapshot(), small.generation);
  }

  private run(generations: bigint): void {
    const target = this.engine.generation + generations;
    // Odd runs go in the smallest slices, and even ones at a stretch, which threads can share.
    const budget = generations & 1n ? 0 : 1000;
    for (let slices = 0; !this.slice(target, budget); slices++) {
      if (slices > MAX_SLICES) throw new Error('The engine makes no headway.');
    }
  }

  private slice(target: bigint, budgetMs: number): boolean {
    const before = this.engine.generation;
    const arrived = this.engine.advance(target, budgetMs);
    const after = this.engine.generation;
    if (after < before || after > target || arrived !== (after === target)) {
      throw new Error(`From ${before} towards ${target}: at ${after}, and arrived is ${arrived}.`);
    }
    if (this.engine.headway() < 0n) throw new Error('The headway is negative.');
    this.reference.advance(after, Infinity);
    return arrived;
  }

  private near({ dx, dy }: ValueOf<typeof offset>): Point {
    return { x: this.centre.x + BigInt(dx), y: this.centre.y + BigInt(dy) };
  }

  /** Fills a board from side to side, so that its edges matter at once. */
  private soup({ seed, density, reach }: ValueOf<typeof soup>): Pattern {
    const { edges, rule } = this.ruleAndEdges;
    const depth = isUnbounded(edges) ? reach : Math.min(reach, 4);
    const size = {
      width: BigInt(2 * edges.width || depth),
      height: BigInt(2 * edges.height || depth),
    };
    const rect = intersection(centredOn(this.centre, size), boardRect(edges))!;
    let cell = seed;
    const cells = finish(randomSoup(rect, seed, density));
    return mapStates(cells, () =>
      ++cell % 3 ? 1 : 1 + ((cell * 7 + (cell >> 2)) % (rule.states - 1)),
    );
  }
}

/**
 * Holds an engine to the reference, cell for cell, over the whole `Engine` contract: seeded
 * sessions of steps, interrupted steps, edits, rasters and restores, under every family of rules.
 */
export function describeConformance(title: string, subject: Subject): void {
  const { edges, families = RULE_FAMILIES } = subject;
  describe(`${title} agrees with the reference (SEED=${SEED})`, () => {
    it.each(Object.keys(families))('under %s rules', (family) => {
      const ruleAndEdges = (
        typeof edges === 'function'
          ? families[family].chain((rule) =>
              fc.record({ rule: fc.constant(rule), edges: edges(rule) }),
            )
          : fc.record({ rule: families[family], edges })
      ).map((value) => ({ ...value, [fc.toStringMethod]: () => formatRulestring(value) }));
      const moves = fc.array(anyMove, { minLength: 3, maxLength: 8 });
      fc.assert(
        fc.property(ruleAndEdges, anyPlace, soup, anyGeneration, moves, (...drawn) => {
          const [ruleAndEdges, place, soup, generation, moves] = drawn;
          const engine = subject.create(ruleAndEdges);
          const session = new Session(engine, ruleAndEdges, place, subject.createWithin);
          session.check();
          const first: Move = { kind: 'replace', soup, generation };
          const last: Move = { kind: 'advance', generations: 3 };
          for (const move of [first, ...moves, last]) {
            session.play(move);
            session.check();
            expect(engine.memoryBytes()).toBeLessThanOrEqual(subject.maxBytes(ruleAndEdges));
          }
          session.checkHistory();
        }),
        {
          seed: SEED + Object.keys(families).indexOf(family),
          numRuns: subject.runs ?? 12,
          includeErrorInReport: true,
          endOnFailure: true,
        },
      );
    });
  });
}
