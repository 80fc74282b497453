import * as v from 'valibot';
import { LifeError } from '../errors/life-error';
import { countIn, joinRanges } from './ranges';
import { REPORT_VERSION } from './report';
import { SYMMETRIES } from './symmetries';
import { commonestFirst, emptyTally, seedOf, type Tally } from './tally';

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Code = v.pipe(v.string(), v.regex(/^\w+$/));

const Report = v.object({
  version: v.literal(REPORT_VERSION),
  rule: v.string(),
  symmetry: v.picklist(SYMMETRIES),
  prefix: v.string(),
  soups: Count,
  ranges: v.array(v.tuple([Count, Count])),
  objects: v.array(
    v.object({
      apgcode: Code,
      name: v.nullable(v.string()),
      count: Count,
      samples: v.array(v.string()),
    }),
  ),
  growing: v.array(v.object({ seed: v.string(), apgcode: Code })),
  unsettled: v.array(v.string()),
});

const invalid = (field: string): LifeError => new LifeError('search-report-invalid', { field });

/** The tally that `reportOf` made some data from. Refuses anything else. */
export function readReport(data: unknown): Tally {
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(REPORT_VERSION)) }), data)) {
    throw new LifeError('search-report-newer');
  }
  const parsed = v.safeParse(Report, data, { abortEarly: true });
  if (!parsed.success) throw invalid(v.getDotPath(parsed.issues[0]) ?? 'version');
  const report = parsed.output;
  const { ranges } = report;
  if (ranges.some(([from, until], at) => until <= from || from < (ranges[at - 1]?.[1] ?? 0))) {
    throw invalid('ranges');
  }
  if (countIn(ranges) !== report.soups) throw invalid('soups');
  if (new Set(report.objects.map((row) => row.apgcode)).size < report.objects.length) {
    throw invalid('objects');
  }

  const soupIn = (field: string, seed: string): number => {
    const soup = Number(seed.slice(report.prefix.length));
    const isCounted = ranges.some(([from, until]) => from <= soup && soup < until);
    if (!isCounted || !Number.isInteger(soup) || seedOf(report, soup) !== seed) {
      throw invalid(field);
    }
    return soup;
  };
  return {
    ...emptyTally(report),
    ranges: joinRanges(ranges),
    objects: report.objects
      .map((row) => ({ ...row, samples: row.samples.map((seed) => soupIn('samples', seed)) }))
      .sort(commonestFirst),
    growing: report.growing.map(({ seed, apgcode }) => ({
      soup: soupIn('growing', seed),
      apgcode,
    })),
    unsettled: report.unsettled.map((seed) => soupIn('unsettled', seed)),
  };
}
