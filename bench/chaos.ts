import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatCount } from '../src/life/common/integers';
import { runOurs, time } from './commands';
import { soupFile } from './measure';
import { race } from './race';
import type { Bench, Section } from './section';

/** The soup's side, rule, board, generations, population from bgolly, and the target. */
const ROWS = [
  [2048, 'B3/S23', 'torus', 1000n, 178_656n, 3],
  [2048, 'B34/S34', 'torus', 1000n, 1_788_901n, 6],
  [2048, 'B3678/S34678', 'torus', 1000n, 29_309n, 2.5],
  [2048, '345/2/4', 'torus', 32n, 620_609n, 35],
  [2048, 'B3/S23', 'plane', 1000n, 186_890n, 2.5],
  [4096, 'B3/S23', 'torus', 4000n, 523_543n, 7],
  [4096, 'B3/S23', 'plane', 4000n, 542_830n, 4.5],
  [2048, 'B3/S23', 'torus', 100_000n, 121_076n, 3],
] as const;

/** Golly's own torus is slow, so a torus row's baseline is its best case: the soup without edges. */
export const chaos: Section = {
  title: 'Chaos',
  run(bench) {
    for (const [side, rule, board, generations, population, atLeast] of ROWS) {
      const name = `soup(${side}), ${rule}, ${board}, ${formatCount(generations)}`;
      if (!bench.wants(name)) continue;
      const plane = soupFile(bench, side, rule);
      const isTorus = board === 'torus';
      race(bench, {
        name,
        file: isTorus ? soupFile(bench, side, `${rule}:T${side},${side}`) : plane,
        baseline: isTorus ? plane : undefined,
        algorithm: rule.startsWith('B') ? 'QuickLife' : 'Generations',
        generations,
        population,
        target: { atLeast },
        threadsTarget: { atLeast: side === 4096 ? 1.5 : 0.95 },
      });
    }
  },
};

const FAR_JUMPS = [
  ['the default board to 10^30', 'x = 3, y = 3, rule = B3/S23:T100,100\nb2o$2o$bo!', 145n],
  [
    'a glider on a torus of 1000² to 10^30',
    'x = 3, y = 3, rule = B3/S23:T1000,1000\nbo$2bo$3o!',
    5n,
  ],
] as const;

const bestMs = ({ rounds }: Bench, run: () => { wallMs: number }): number =>
  Math.min(...Array.from({ length: rounds }, () => run().wallMs));

export const shortCommands: Section = {
  title: 'Short commands',
  run(bench) {
    const { report } = bench;
    const row = (name: string, run: () => { wallMs: number }, atMost?: number): void => {
      if (bench.wants(name))
        report.figure(name, bestMs(bench, run), ' ms', atMost ? { atMost } : undefined);
    };
    row('Node with an empty program', () => time([process.execPath, '-e', '']));
    for (const side of [4, 2048, 4096]) {
      row(`loading soup(${side})`, () => runOurs(soupFile(bench, side), 0n));
    }
    for (const [name, rle, population] of FAR_JUMPS) {
      const file = join(bench.scratch, 'far.rle');
      writeFileSync(file, rle);
      const jump = (): { wallMs: number } => {
        const run = runOurs(file, 10n ** 30n);
        if (run.population !== population) report.fault(`${name}: ${run.population} cells.`);
        return run;
      };
      row(name, jump, 1000);
    }
  },
};
