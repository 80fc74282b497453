import { md5 } from '@noble/hashes/legacy.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** A population that gains the same, on average, in every period. */
export interface LinearGrowth {
  readonly apgcode: string;
  readonly period: number;
  /** The cells gained in a generation, on average. */
  readonly rate: number;
}

/** The series must hold this many periods. */
const MIN_PERIODS = 4;

const hasPeriod = (series: readonly number[], period: number): boolean =>
  series.every((value, at) => at < period || value === series[at - period]);

const gainsOver = (populations: readonly number[], lag: number): number[] =>
  populations.slice(lag).map((population, at) => population - populations[at]);

/** Catagolue's `yl` code for the populations of consecutive generations. Null unless they grow linearly. */
export function linearGrowthOf(populations: readonly number[]): LinearGrowth | null {
  const fits = (lag: number): boolean =>
    populations.every(
      (value, at) =>
        at < 2 * lag || value + populations[at - 2 * lag] === 2 * populations[at - lag],
    );
  let period = 1;
  while (!fits(period)) if (++period * MIN_PERIODS > populations.length) return null;
  const gains = gainsOver(populations, period);
  let subperiod = 1;
  while (!hasPeriod(gains, subperiod)) subperiod++;

  const steps = gainsOver(populations, subperiod).slice(0, period).map(BigInt);
  const moment = (power: bigint): bigint => steps.reduce((sum, step) => sum + step ** power, 0n);
  if (moment(1n) <= 0n) return null;
  const digest = bytesToHex(md5(utf8ToBytes(`${moment(2n)}#${moment(3n)}`)));
  return {
    apgcode: `yl${period}_${subperiod}_${moment(1n)}_${digest}`,
    period,
    rate: Number(moment(1n)) / (period * subperiod),
  };
}
