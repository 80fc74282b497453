import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SymmetryName } from '../symmetries';

export type Counts = Record<string, number>;

export interface KnownSoup {
  readonly seed: string;
  readonly symmetry?: SymmetryName;
  readonly rle?: string;
  readonly census: Counts;
}

export const PREFIX = 'k_anchors';

const read = (name: string) =>
  JSON.parse(readFileSync(join(__dirname, `../../../../fixtures/soups/${name}.json`), 'utf8'));

/** Results of apgsearch 5.43 under B3/S23, and of a slower run where its test of settling errs. */
export const knownSoups = (name: 'first-300' | 'symmetric' | 'hard'): KnownSoup[] => read(name);
export const knownTotal = (): { soups: number; growing: string[]; census: Counts } =>
  read('total-20000');

export const countsOf = (rows: readonly { apgcode: string | null; count: number }[]): Counts =>
  Object.fromEntries(rows.map(({ apgcode, count }) => [apgcode, count]));
