import type { Trial } from './plan';

export interface TrialResult extends Trial {
  /** At the last generation. */
  readonly population: number;
  /** The population as a share of the board. */
  readonly finalDensity: number;
}

/** The final densities of the trials that started at one density. */
export interface SweepPoint {
  readonly density: number;
  readonly trials: number;
  readonly mean: number;
  /** The sample's standard deviation. A single trial has none. */
  readonly deviation: number | null;
  readonly min: number;
  readonly max: number;
}

export const inOrder = (results: readonly TrialResult[]): TrialResult[] =>
  [...results].sort((a, b) => a.density - b.density || a.trial - b.trial);

/** By rising density. The results may be in any order, and need not be all. */
export function pointsOf(results: readonly TrialResult[]): SweepPoint[] {
  const groups = new Map<number, number[]>();
  for (const { density, finalDensity } of inOrder(results)) {
    const group = groups.get(density) ?? [];
    groups.set(density, group);
    group.push(finalDensity);
  }
  return [...groups].map(([density, values]) => {
    const trials = values.length;
    const mean = values.reduce((sum, value) => sum + value) / trials;
    const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
    return {
      density,
      trials,
      mean,
      deviation: trials > 1 ? Math.sqrt(squares / (trials - 1)) : null,
      min: values.reduce((a, b) => Math.min(a, b)),
      max: values.reduce((a, b) => Math.max(a, b)),
    };
  });
}

/** A row for each trial. */
export function csvOfSweep(results: readonly TrialResult[]): string {
  const rows = inOrder(results).map(
    (row) => `${row.density},${row.trial},${row.seed},${row.population},${row.finalDensity}\n`,
  );
  return `density,trial,seed,population,final_density\n${rows.join('')}`;
}
