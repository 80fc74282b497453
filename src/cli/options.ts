import { InvalidArgumentError } from 'commander';
import { parseCount } from '../life/common/integers';
import { MAX_THREADS, MEGABYTE } from '../life/common/limits';
import { explain } from '../life/errors/messages';

/** For an option's value such as `1000`, `1,000`, `2^20` or `10^30`. */
export function countOption(text: string): bigint {
  try {
    return parseCount(text);
  } catch (error) {
    throw new InvalidArgumentError(explain(error));
  }
}

export function threadsOption(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_THREADS) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_THREADS}.`);
}

export function megabytesOption(text: string): number {
  const megabytes = Number(countOption(text));
  if (megabytes === 0 || !Number.isSafeInteger(megabytes * MEGABYTE)) {
    throw new InvalidArgumentError('Give a number of megabytes, such as 1024.');
  }
  return megabytes;
}
