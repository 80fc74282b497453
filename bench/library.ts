import { indexFiles } from '../src/life/collections/index-files';
import { finish } from '../src/life/common/task';
import '../src/life/families/families';
import { listClassics } from '../src/life/library/classics';
import { PatternIndex } from '../src/life/library/search';
import { bestCpuMs, cpuMs } from './measure';
import type { Bench, Section } from './section';

const FILES = 2400;
const QUERIES = ['g', 'glider gun', 'p30', 'c/4', 'xq4_153', 'nothing like it'];

/** A collection the size of LifeWiki's, made of the classics over and over. */
function measureCollection(bench: Bench): void {
  const name = `${FILES} files`;
  if (!bench.wants(name)) return;
  const classics = listClassics();
  const files = Array.from({ length: FILES }, (_, at) => ({
    path: `${at}.rle`,
    content: Buffer.from(classics[at % classics.length].source),
  }));
  const began = cpuMs();
  const { entries } = finish(indexFiles(files));
  bench.report.figure(`${name}: indexing`, cpuMs() - began, ' ms');
  if (entries.length !== FILES) bench.report.fault(`${name}: ${entries.length} were indexed`);

  const listings = entries.map((entry) => ({ ...entry, id: entry.path, source: '' }));
  const first = bestCpuMs(bench, () => new PatternIndex(listings).search('glider'));
  bench.report.figure(`${name}: the first search`, first, ' ms', { atMost: 100 });
  const index = new PatternIndex(listings);
  const later = QUERIES.map((query) => bestCpuMs(bench, () => index.search(query), 10));
  bench.report.figure(`${name}: the slowest later search`, Math.max(...later), ' ms', {
    atMost: 100,
  });
}

export const collections: Section = { title: 'Collections', run: measureCollection };
