import { createEngine } from '../src/life/engines/create-engine';
import { parseRulestring } from '../src/life/rules/rulestring';
import type { GollyJob } from './golly';
import { bestCpuMs, fastest, race, soup, soupFile } from './measure';
import { formatMs } from './report';
import type { Bench, Section } from './section';
import { measureOurs, type OurJob, type OurMeasurement } from './trial';

const SIDE = 2048;
const LARGE_SIDE = 8192;

/** A population that is not given here is taken from bgolly, on the same torus. */
const ROWS: { rule: string; generations: bigint; atLeast: number; population?: bigint }[] = [
  { rule: 'B3/S23', generations: 1000n, atLeast: 6, population: 178_656n },
  { rule: 'B34/S34', generations: 1000n, atLeast: 10, population: 1_788_901n },
  { rule: 'B3678/S34678', generations: 1000n, atLeast: 3, population: 29_309n },
  { rule: 'B34-c/S34-k', generations: 1000n, atLeast: 3 },
  { rule: '345/2/4', generations: 32n, atLeast: 100 },
];

const torus = (rule: string, side: number): string => `${rule}:T${side},${side}`;

/** Golly's own torus is slow, so the baseline is its best case: the same soup without edges. */
function raceRules(bench: Bench): void {
  for (const { rule, generations, atLeast, population } of ROWS) {
    const name = `${rule}, soup(${SIDE}), ${generations} generations`;
    if (!bench.wants(name)) continue;
    const file = soupFile(bench, SIDE, torus(rule, SIDE));
    const algorithm = parseRulestring(rule).rule.states > 2 ? 'Generations' : 'QuickLife';
    const onTorus: GollyJob = { file, algorithm, generations };
    race(bench, {
      name,
      ours: { file, generations },
      golly: { ...onTorus, file: soupFile(bench, SIDE, rule) },
      population,
      check: population === undefined ? onTorus : null,
      target: { atLeast },
    });
  }
}

function measureScaling(bench: Bench): void {
  const name = `Scaling: time for a cell at ${LARGE_SIDE}² against ${SIDE}²`;
  if (!bench.wants(name)) return;
  // Both boards compute the same number of cells, so their times compare as they stand.
  const jobs = [SIDE, LARGE_SIDE].map((side): OurJob => ({
    file: soupFile(bench, side, torus('B3/S23', side)),
    generations: BigInt(2 ** 33 / side ** 2),
  }));
  const runs: OurMeasurement[][] = [[], []];
  for (let round = 0; round < bench.rounds; round++) {
    jobs.forEach((job, at) => runs[at].push(measureOurs(job)));
  }
  const [small, large] = runs.map(fastest);
  const { report } = bench;
  report.figure(name, large.cpuMs / small.cpuMs, '×', { atMost: 1.5 });
  report.note(`    2^33 cells in ${formatMs(large.cpuMs)} and in ${formatMs(small.cpuMs)}`);
  for (const [side, { engineBytes }] of [
    [SIDE, small],
    [LARGE_SIDE, large],
  ] as const) {
    const bits = (8 * engineBytes) / side ** 2;
    report.figure(`Engine memory for a cell at ${side}²`, bits, ' bits', { atMost: 3 });
  }
}

/** What the page asks of the engine for each frame, and for each entry in its history. */
function measureReading(bench: Bench): void {
  const name = 'Reading soup(4096)';
  if (!bench.wants(name)) return;
  const pattern = soup(4096);
  const engine = createEngine({
    ...parseRulestring(torus('B3/S23', 4096)),
    pattern,
    generation: 0n,
  });
  const width = 1920;
  const height = 1080;
  const samples = new Uint8Array(width * height);
  const draw = (shift: number): void =>
    engine.rasterise({ x: pattern.x, y: pattern.y, shift, width, height }, samples.fill(0));
  const count = (): bigint => {
    // An edit makes the engine forget its last count.
    engine.write([]);
    return engine.population();
  };
  const time = (what: string, work: () => unknown, atMost?: number): void => {
    const target = atMost === undefined ? undefined : { atMost };
    bench.report.figure(`${name}: ${what}`, bestCpuMs(bench, work, 40), ' ms', target);
  };
  time('population', count, 0.3);
  time(`${width} × ${height} cells`, () => draw(0));
  time('the whole board, 8 × 8 to a sample', () => draw(3), 2);
  time('snapshot', () => engine.snapshot(), 10);
  time('restore', () => engine.restore(pattern, 0n));
}

export const grid: Section = {
  title: 'Bounded boards',
  run(bench) {
    raceRules(bench);
    measureScaling(bench);
    measureReading(bench);
  },
};
