import { countIn, type Range } from './ranges';
import { seedOf, type SearchSpec, type Tally } from './tally';

export const REPORT_VERSION = 2;

/** A tally as it is printed and stored, with seeds in place of numbers. */
export interface SearchReport extends SearchSpec {
  readonly version: typeof REPORT_VERSION;
  readonly soups: number;
  readonly ranges: readonly Range[];
  readonly objects: readonly {
    readonly apgcode: string;
    readonly name: string | null;
    readonly count: number;
    readonly samples: readonly string[];
  }[];
  readonly growing: readonly { readonly seed: string; readonly apgcode: string }[];
  readonly unsettled: readonly string[];
}

export function reportOf(tally: Tally): SearchReport {
  const { rule, symmetry, prefix, ranges } = tally;
  const seed = (soup: number): string => seedOf(tally, soup);
  return {
    version: REPORT_VERSION,
    rule,
    symmetry,
    prefix,
    soups: countIn(ranges),
    ranges,
    objects: tally.objects.map(({ apgcode, name, count, samples }) => ({
      apgcode,
      name,
      count,
      samples: samples.map(seed),
    })),
    growing: tally.growing.map(({ soup, apgcode }) => ({ seed: seed(soup), apgcode })),
    unsettled: tally.unsettled.map(seed),
  };
}

/** A row for each object, and then one for each soup that grows or did not settle. */
export function csvOf(tally: Tally): string {
  const { objects, growing, unsettled } = reportOf(tally);
  const rows = [
    ['apgcode', 'name', 'count', 'samples'],
    ...objects.map((row) => [row.apgcode, row.name ?? '', `${row.count}`, row.samples.join(' ')]),
    ...growing.map(({ seed, apgcode }) => [apgcode, 'Growing soup', '1', seed]),
    ...unsettled.map((seed) => ['', 'Unsettled soup', '1', seed]),
  ];
  return rows.map((row) => `${row.map(csvField).join(',')}\n`).join('');
}

/** A spreadsheet would run a field that starts as a formula does, unless an apostrophe comes first. */
export function csvField(text: string): string {
  const safe = /^[=+\-@\t\r]/.test(text) ? `'${text}` : text;
  return /[",\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}
