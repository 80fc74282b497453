import { LifeError } from '../errors/life-error';
import { parseBuiltInRule } from '../rules/built-in-rule';
import { isFiniteBoard } from '../rules/edges';
import { formatRulestring } from '../rules/rulestring';

export const MAX_TRIALS = 1_000_000;
export const SWEEP_DEFAULTS = { trials: 20, generations: 1000, seed: 1 } as const;

export interface SweepSpec {
  /** With the edges of a finite board, such as `B3/S23:T100,100`. */
  readonly rule: string;
  readonly densities: readonly number[];
  /** For each density. */
  readonly trials: number;
  readonly generations: number;
  /** Of the first trial. The others count on from it. */
  readonly seed: number;
}

/** A random fill of the whole board, with this density and seed. */
export interface Trial {
  readonly density: number;
  /** Counted from 1 for each density. */
  readonly trial: number;
  readonly seed: number;
}

/** Drops the error that binary fractions gather, so that 0.1 + 0.2 is 0.3. */
const tidy = (value: number): number => Number(value.toFixed(12));

/** Reads `first:last:step`, or a list with commas. A density is `0.25`, `25%` or `1/4`. */
export function parseDensities(text: string): number[] {
  const invalid = new LifeError('densities-invalid', { text });
  const densityIn = (written: string): number => {
    const [, number, unit = '', divisor = unit ? '100' : '1'] =
      /^\s*(\d+\.?\d*|\.\d+)\s*(%|\/\s*(\d+))?\s*$/.exec(written) ?? [];
    const density = Number(number) / Number(divisor);
    if (!(density <= 1)) throw invalid;
    return density;
  };
  if (!text.includes(':')) return [...new Set(text.split(',').map(densityIn).map(tidy))];
  const [first, last, step, ...more] = text.split(':').map(densityIn);
  if (!step || more.length) throw invalid;
  if (last < first) throw new LifeError('densities-backwards', { text });
  const length = Math.floor((last - first) / step + 1e-9) + 1;
  if (length > MAX_TRIALS) throw new LifeError('sweep-too-large', { limit: MAX_TRIALS });
  return Array.from({ length }, (_, at) => tidy(first + at * step));
}

/** The same sweep with the rule in its canonical spelling. Refuses one that cannot be run. */
export function checkSweep(spec: SweepSpec): SweepSpec {
  const ruleAndEdges = parseBuiltInRule(spec.rule);
  if (!isFiniteBoard(ruleAndEdges.edges)) {
    throw new LifeError('sweep-needs-board', { text: spec.rule });
  }
  const { densities, trials, generations, seed } = spec;
  if (densities.length * trials > MAX_TRIALS) {
    throw new LifeError('sweep-too-large', { limit: MAX_TRIALS });
  }
  return { rule: formatRulestring(ruleAndEdges), densities, trials, generations, seed };
}

/** Each has a seed of its own, since fills from one seed would share cells across densities. */
export function trialsOf({ densities, trials, seed }: SweepSpec): Trial[] {
  return densities.flatMap((density, at) =>
    Array.from({ length: trials }, (_, trial) => ({
      density,
      trial: trial + 1,
      seed: (seed + at * trials + trial) % 2 ** 32,
    })),
  );
}
