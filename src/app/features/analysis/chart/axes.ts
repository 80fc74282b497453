import { formatCount, max, ratio, shortCount, superscript } from '../../../../life/common/integers';

/** Maps counts of any size to places from 0 to 1, which is all that the plot ever sees. */
export interface Axis {
  place(count: bigint): number;
  readonly ticks: readonly { readonly place: number; readonly label: string }[];
}

interface GenerationAxis extends Axis {
  readonly title: string;
  /** The generation nearest to a place. */
  generationAt(place: number): bigint;
}

const MAX_STEPS = { across: 4n, up: 6n };
/** How far 0 lies below 1 on a logarithmic axis, in steps between ticks. */
const ZERO_GAP = 0.5;

/** A round number, as short as it can be written. */
function tickLabel(count: bigint): string {
  const digits = String(count);
  if (digits.length <= 5) return formatCount(count);
  if (digits.length <= 15) {
    return count.toLocaleString('en-US', { notation: 'compact', maximumSignificantDigits: 4 });
  }
  const factor = Number(digits.slice(0, 4)) / 1000;
  return `${factor === 1 ? '' : `${factor}×`}10${superscript(digits.length - 1)}`;
}

/** The least of 1, 2, 5, 10, 20… that covers a span in so many steps. */
function roundStep(span: bigint, steps: bigint): bigint {
  const power = 10n ** BigInt(String(span / steps).length - 1);
  return power * ([1n, 2n, 5n].find((factor) => factor * power * steps >= span) ?? 10n);
}

function log10(count: bigint): number {
  const digits = String(count);
  return Math.log10(Number(digits.slice(0, 15))) + Math.max(0, digits.length - 15);
}

export function generationAxis(first: bigint, last: bigint): GenerationAxis {
  const span = max(1n, last - first);
  // Far from 0, rounded labels would all look alike, so they count from the first generation.
  const origin = first >= 100_000n && first > 100n * span ? first : 0n;
  const step = roundStep(span, MAX_STEPS.across);
  const place = (generation: bigint): number => ratio(generation - first, span);
  const ticks = [];
  for (
    let at = ((first - origin + step - 1n) / step) * step;
    origin + at <= first + span;
    at += step
  ) {
    ticks.push({ place: place(origin + at), label: `${origin ? '+' : ''}${tickLabel(at)}` });
  }
  return {
    place,
    ticks,
    title: origin ? `Generations after ${shortCount(origin)}` : 'Generation',
    generationAt: (at) => first + ((((BigInt(Math.round(at * 2 ** 20)) * span) >> 19n) + 1n) >> 1n),
  };
}

export function linearAxis(highest: bigint): Axis {
  const step = roundStep(highest, MAX_STEPS.up);
  const steps = max(1n, (highest + step - 1n) / step);
  const place = (count: bigint): number => ratio(count, steps * step);
  const counts = Array.from({ length: Number(steps) + 1 }, (_, at) => BigInt(at) * step);
  return {
    place,
    ticks: counts.map((count) => ({ place: place(count), label: tickLabel(count) })),
  };
}

/** 0 has no logarithm, but births and populations reach it, so it gets the bottom line. */
export function logarithmicAxis(highest: bigint): Axis {
  const decades = String(max(1n, highest - 1n)).length;
  const step = Number(roundStep(BigInt(decades), MAX_STEPS.up));
  const steps = Math.ceil(decades / step);
  const place = (count: bigint): number =>
    count > 0n ? (log10(count) / step + ZERO_GAP) / (steps + ZERO_GAP) : 0;
  const counts = [0n, ...Array.from({ length: steps + 1 }, (_, at) => 10n ** BigInt(at * step))];
  return {
    place,
    ticks: counts.map((count) => ({ place: place(count), label: tickLabel(count) })),
  };
}
