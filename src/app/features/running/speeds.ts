import { formatCount, superscript } from '../../../life/common/integers';
import type { Speed } from '../../../workers/protocol/session-api';

const FRAMES_PER_SECOND = 60;

export const leap = (exponent: number): Speed => ({ stepsPerSecond: FRAMES_PER_SECOND, exponent });

/** The stops of the speed slider, slowest first. */
export const SPEEDS: readonly Speed[] = [
  ...[1, 2, 5, 10, 15, 30, 60, 250, 1000, null].map((stepsPerSecond) => ({
    stepsPerSecond,
    exponent: 0,
  })),
  ...[10, 12, 14, 16, 20, 24, 32, 48, 64].map(leap),
];

/** The stop at a speed, or the nearest to a leap that has none. */
export function speedIndex({ stepsPerSecond, exponent, step = 1 }: Speed): number {
  const index = SPEEDS.findIndex((stop) =>
    exponent > 0
      ? stop.exponent >= exponent
      : (stop.stepsPerSecond ?? Infinity) >= (stepsPerSecond ?? Infinity) * step,
  );
  return index < 0 ? SPEEDS.length - 1 : index;
}

export function describeSpeed({ stepsPerSecond, exponent, step = 1 }: Speed): string {
  if (exponent > 0) return `2${superscript(exponent)} a frame`;
  return stepsPerSecond === null ? 'Full speed' : `${formatCount(stepsPerSecond * step)} a second`;
}
