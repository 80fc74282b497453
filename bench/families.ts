import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { RULES, runOurs } from './commands';
import { GOLLY_FOLDER } from './crosscheck/bgolly';
import { soupFile } from './measure';
import { race } from './race';
import type { Bench, Section } from './section';

/** The rule, the population after 500 generations from bgolly, and the target. */
const LARGER_THAN_LIFE = [
  ['R7,C0,M1,S100..200,B75..170,NM', 2_744_031n, 10],
  ['R50,C0,M1,S2000..5200,B3400..4400,NM', 1_007_968n, 8],
] as const;

const TABLES = [
  ['WireWorld/primes.mc', 'RuleLoader', 2n ** 22n, 62_037n],
  ['Loops/Evoloop.rle', 'RuleLoader', 10_000n, 101_070n],
  ['Self-Rep/JvN/Hutton-replicator.rle', 'JvN', 2n ** 16n, 26_070n],
] as const;

/** These take Golly seconds, so two rounds are enough. */
export const families: Section = {
  title: 'Other families',
  run(whole) {
    const bench = { ...whole, rounds: whole.all ? whole.rounds : Math.min(whole.rounds, 2) };
    for (const [rule, population, atLeast] of LARGER_THAN_LIFE) {
      const name = `soup(2048), ${rule}, torus, 500`;
      if (!bench.wants(name)) continue;
      const file = soupFile(bench, 2048, `${rule}:T2048,2048`);
      race(bench, {
        name,
        file,
        algorithm: 'Larger than Life',
        generations: 500n,
        population,
        target: { atLeast },
      });
    }
    raceTables(bench);
    compareHistory(bench);
  },
};

function raceTables(bench: Bench): void {
  const ratios = TABLES.flatMap(([name, algorithm, generations, population]) => {
    const file = join(GOLLY_FOLDER, 'Patterns', name);
    if (!existsSync(file) || !bench.wants(name)) return [];
    const options = ['--rules', RULES];
    const ratio = race(bench, {
      name,
      file,
      algorithm,
      generations,
      population,
      options,
      target: { atLeast: 1 },
    });
    return typeof ratio === 'number' ? [ratio] : [];
  });
  if (ratios.length < TABLES.length) return;
  const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
  bench.report.figure('the three tables, geometric mean', mean, '×', { atLeast: 2 });
}

function compareHistory(bench: Bench): void {
  for (const edges of [':T2048,2048', '']) {
    const name = `soup(2048), ${edges ? 'torus' : 'plane'}, 1,000: LifeHistory's time over Life's`;
    if (!bench.wants(name)) continue;
    const files = ['LifeHistory', 'B3/S23'].map((rule) => soupFile(bench, 2048, rule + edges));
    const rounds = Array.from({ length: bench.rounds }, () =>
      files.map((file) => runOurs(file, 1000n)),
    );
    const [history, life] = [0, 1].map((at) => Math.min(...rounds.map((runs) => runs[at].wallMs)));
    if (rounds[0][0].population !== rounds[0][1].population)
      bench.report.fault(`${name}: the populations differ.`);
    bench.report.figure(name, history / life, '×');
  }
}
