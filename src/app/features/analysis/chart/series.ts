import { shortCount } from '../../../../life/common/integers';
import type { PopulationSample, Status } from '../../../../workers/protocol/session-api';

export interface Series {
  readonly key: 'population' | 'births' | 'deaths';
  readonly label: string;
  readonly width: number;
  /** Lengths of line and gap, which tell the series apart without colour. */
  readonly dash: readonly number[];
  readonly light: string;
  readonly dark: string;
}

export const SERIES: readonly Series[] = [
  { key: 'population', label: 'Population', width: 2, dash: [], light: '#005cbb', dark: '#abc7ff' },
  { key: 'births', label: 'Births', width: 1.25, dash: [7, 4], light: '#17753a', dark: '#6fd68f' },
  { key: 'deaths', label: 'Deaths', width: 1.25, dash: [2, 3], light: '#c2410c', dark: '#ffa06b' },
];

/** A paused board may stand between samples. It then adds its own, for the chart to point at. */
export function withPresent(
  samples: readonly PopulationSample[],
  { generation, population, activity }: Status,
): readonly PopulationSample[] {
  const before = samples.findLastIndex((sample) => sample.generation <= generation);
  if (activity !== 'paused' || samples[before]?.generation === generation) return samples;
  return samples.toSpliced(before + 1, 0, { generation, population, births: null, deaths: null });
}

/** A line bridges a stretch without counts only if that is a small share of all samples. */
const MOST_BRIDGED = { samples: 4, share: 1 / 50 };

/** A series as uPlot takes it: it bridges `undefined`, and breaks the line at null. */
export function withGaps(heights: readonly (number | null)[]): (number | null | undefined)[] {
  const most = Math.max(MOST_BRIDGED.samples, MOST_BRIDGED.share * heights.length);
  const line: (number | null | undefined)[] = [...heights];
  let gapStart = 0;
  heights.forEach((height, at) => {
    if (height === null) return;
    if (at - gapStart <= most) line.fill(undefined, gapStart, at);
    gapStart = at + 1;
  });
  return line;
}

/** A count that is not known is an empty field. */
export function toCsv(samples: readonly PopulationSample[]): string {
  const columns = ['generation', ...SERIES.map(({ key }) => key)] as const;
  const rows = samples.map((sample) => columns.map((column) => sample[column] ?? ''));
  return [columns, ...rows].map((row) => `${row.join(',')}\n`).join('');
}

export function describeSample(sample: PopulationSample): string {
  const counts = SERIES.flatMap(({ key }) => {
    const count = sample[key];
    return count === null ? [] : `${key} ${shortCount(count)}`;
  });
  return `Generation ${shortCount(sample.generation)}: ${counts.join(', ')}`;
}

/** The chart in words. */
export function summarise(samples: readonly PopulationSample[]): string {
  if (samples.length < 2) return 'Run or step the pattern, and the chart follows it.';
  const [first] = samples;
  const last = samples[samples.length - 1];
  const at = ({ population, generation }: PopulationSample): string =>
    `${shortCount(population)} at generation ${shortCount(generation)}`;
  const highest = samples.reduce((best, each) => (each.population > best.population ? each : best));
  const lowest = samples.reduce((best, each) => (each.population < best.population ? each : best));
  const everyOne = last.generation - first.generation === BigInt(samples.length - 1);
  const among = everyOne ? '' : `Of ${shortCount(BigInt(samples.length))} sampled generations, the`;
  return `The population goes from ${at(first)} to ${at(last)}. ${among || 'The'} highest is ${at(highest)}, and the lowest ${at(lowest)}.`;
}
