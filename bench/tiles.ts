import { race, soupFile } from './measure';
import type { Section } from './section';

export const tiles: Section = {
  title: 'The unbounded plane, in single steps',
  run(bench) {
    const generations = 1000n;
    for (const engine of ['tiles', 'auto'] as const) {
      const name = `soup(2048), ${generations} generations, on ${engine}`;
      if (!bench.wants(name)) continue;
      const file = soupFile(bench, 2048);
      race(bench, {
        name,
        ours: { file, generations, engine },
        golly: { file, generations, algorithm: 'QuickLife' },
        population: 186_890n,
        target: { atLeast: 4 },
      });
    }
  },
};
