import { InvalidArgumentError, Option } from 'commander';
import { formatCount } from '../../life/common/integers';
import { SYMMETRIES } from '../../life/search/symmetries';
import { countOption, threadsOption } from '../options';

function symmetryIn(text: string): string {
  const name = SYMMETRIES.find((each) => each.toLowerCase() === text.toLowerCase());
  if (name) return name;
  throw new InvalidArgumentError(`Allowed choices are ${SYMMETRIES.join(', ')}.`);
}

export const symmetryOption = (): Option =>
  new Option('--symmetry <name>', "by Catagolue's name")
    .choices(SYMMETRIES)
    .argParser(symmetryIn)
    .default('C1');

export const jobThreadsOption = (): Option =>
  new Option('--threads <n>', 'how many to use (default: all cores)').argParser(threadsOption);

/** Reads a count such as `1,000` or `10^6` that must lie in a range. */
export const countBetween =
  (least: number, most: number) =>
  (text: string): number => {
    const count = countOption(text);
    if (count >= least && count <= most) return Number(count);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${formatCount(most)}.`);
  };
