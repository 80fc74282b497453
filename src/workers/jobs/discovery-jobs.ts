import { census } from '../../life/analysis/census';
import type { Task } from '../../life/common/task';
import { readPattern } from '../../life/formats/read';
import { boundsOf } from '../../life/patterns/pattern';
import { NO_INFO, type Universe } from '../../life/patterns/universe';
import { thumbnailOf } from '../../life/rendering/thumbnail';
import { parseRulestring } from '../../life/rules/rulestring';
import { Searcher } from '../../life/search/searcher';
import { soupPattern } from '../../life/search/soups';
import { differenceOf, seedOf, type SearchSpec } from '../../life/search/tally';
import { pack } from '../../life/storage/packed';
import { checkSweep } from '../../life/sweep/plan';
import { runTrial } from '../../life/sweep/run-trial';
import { startOfTrial } from '../../life/sweep/start';
import type { DiscoveryJobs } from '../protocol/discovery';
import { fileOf } from './file-jobs';

type Handlers = {
  [Type in keyof DiscoveryJobs]: (
    ask: DiscoveryJobs[Type]['ask'],
  ) => Task<DiscoveryJobs[Type]['answer']>;
};

/** Kept from batch to batch, since it gets faster with what it has seen. */
let latest: Searcher | undefined;

function searcherFor(spec: SearchSpec): Searcher {
  if (!latest || differenceOf(latest.spec, spec)) latest = new Searcher(spec);
  return latest;
}

function soupOf(spec: SearchSpec, soup: number): Universe {
  const pattern = soupPattern(seedOf(spec, soup), spec.symmetry);
  return { ...parseRulestring(spec.rule), pattern, generation: 0n };
}

export const DISCOVERY: Handlers = {
  *'try-search'({ spec }) {
    const searcher = searcherFor(spec);
    return { spec: searcher.spec, explodes: yield* searcher.explodes() };
  },
  'search-soups': ({ spec, from, soups }) => searcherFor(spec).search(from, soups),
  *'draw-codes'({ apgcodes }) {
    const thumbnails = [];
    for (const apgcode of apgcodes) {
      const file = apgcode.startsWith('x') ? yield* readPattern(apgcode) : null;
      thumbnails.push(file && thumbnailOf(file.universe.pattern));
    }
    return thumbnails;
  },
  'soup-file'({ spec, soup }) {
    const name = `Soup ${seedOf(spec, soup)}`;
    const comments = [`In the symmetry ${spec.symmetry}.`];
    return fileOf('rle', soupOf(spec, soup), { ...NO_INFO, name, comments });
  },
  *'find-in-soup'({ spec, soup, apgcode }) {
    const start = soupOf(spec, soup);
    const { settledAt: generation, objects } = yield* census(start);
    // An object that is too large for a code is filed under `ov_`.
    const wanted = apgcode.startsWith('ov_') ? null : apgcode;
    const pattern = objects.find((row) => row.apgcode === wanted)?.cells;
    if (!pattern || generation === null) return null;
    const marks = pack({ universe: { ...start, generation, pattern }, info: NO_INFO });
    return { generation, marks, bounds: boundsOf(pattern) };
  },

  *'check-sweep'({ spec }) {
    yield;
    return checkSweep(spec);
  },
  *'run-trials'({ spec, trials }) {
    const results = [];
    for (const trial of trials) results.push(yield* runTrial(spec, trial));
    return results;
  },
  *'trial-file'({ spec, trial }) {
    const percent = Number((100 * trial.density).toPrecision(6));
    const name = `Trial ${trial.trial} at ${percent}%, seed ${trial.seed}`;
    return yield* fileOf('rle', yield* startOfTrial(spec, trial), { ...NO_INFO, name });
  },
};
