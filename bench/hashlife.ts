import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { powerOfTwo } from '../src/life/common/integers';
import { GOLLY_FOLDER } from './crosscheck/bgolly';
import { soupFile } from './measure';
import { race } from './race';
import type { Section } from './section';

/** A soup's side or one of Golly's files, the generations as a power of two, and the population. */
type Row = readonly [source: number | string, exponent: number, population?: bigint];

/** The least power that takes bgolly over a second on our machine. A faster one goes further. */
const FOLDER = {
  'broken-lines.mc': 21,
  'catacryst.mc': 25,
  'demonoid-c512-hashlife-friendly.mc.gz': 17,
  'gotts-dots.mc': 23,
  'hashlife-oddity1.mc': 13,
  'hashlife-oddity2.mc': 13,
  'hexadecimal.mc.gz': 15,
  'jagged.mc': 21,
  'jagged2.mc': 18,
  'linear-propagator-p237228340.mc.gz': 22,
  'loafer-gun-p8388608-linear.mc.gz': 18,
  'logarithmic-width.mc': 25,
  'metacatacryst.mc': 27,
  'metapixel-galaxy.mc.gz': 26,
  'metapixel-p216-gun.mc.gz': 16,
  'metapixel-parity64.mc.gz': 19,
  'mosquito5.mc': 14,
  'nick-gotts-1.mc': 19,
  'nick-gotts-2.mc': 22,
  'puzzle.mc': 13,
  'ruler.mc': 38,
  'totalperiodic.mc': 19,
  'triple-Snark-wick-extruder.rle.gz': 12,
  'unlimited-novelty.mc': 15,
  'wedge-grow.mc': 23,
};

const ROWS: readonly Row[] = [
  [512, 14, 9_945n],
  ['Life/Signal-Circuitry/Turing-Machine-3-state.rle', 20, 36_550n],
  ['Life/Miscellaneous/twinprimes.rle', 19, 2_038_905n],
  ...Object.entries(FOLDER).map(([name, exponent]): Row => [`HashLife/${name}`, exponent]),
];

const LONG_RUN_MS = 1000;
/** A pattern that has become periodic costs no more for a longer jump. */
const MAX_RAISE = 4;

export const hashLife: Section = {
  title: 'HashLife',
  run(bench) {
    const ratios: number[] = [];
    for (const [source, least, population] of ROWS) {
      const isSoup = typeof source === 'number';
      const title = isSoup ? `soup(${source})` : basename(source).replace(/\..*/, '');
      if ((!population && !bench.all) || !bench.wants(title)) continue;
      const file = isSoup ? soupFile(bench, source) : join(GOLLY_FOLDER, 'Patterns', source);
      if (!existsSync(file)) {
        bench.report.note(`${title} is skipped: Golly's patterns are not installed.`);
        continue;
      }
      for (let exponent = least; ; exponent++) {
        const ratio = race(bench, {
          name: `${title}, 2^${exponent}`,
          file,
          generations: powerOfTwo(exponent),
          algorithm: 'HashLife',
          population,
          minGollyMs: population || exponent === least + MAX_RAISE ? 0 : LONG_RUN_MS,
          target: { atLeast: 1.2 },
        });
        if (ratio === 'too short') continue;
        if (ratio !== null) ratios.push(ratio);
        break;
      }
    }
    if (ratios.length < ROWS.length) return;
    const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
    bench.report.figure(`Geometric mean of ${ratios.length} rows`, mean, '×', { atLeast: 3.5 });
  },
};
