import type { Rect } from '../../life/patterns/geometry';
import type { SearchSpec, Tally } from '../../life/search/tally';
import type { Packed } from '../../life/storage/packed';
import type { SweepSpec, Trial } from '../../life/sweep/plan';
import type { TrialResult } from '../../life/sweep/report';
import type { Thumbnail } from '../../life/view/picture';

/** Where the objects of one sort stand, once their soup has settled. */
export interface Whereabouts {
  readonly generation: bigint;
  readonly marks: Packed;
  readonly bounds: Rect | null;
}

/** The jobs of a soup search and of a sweep. */
export interface DiscoveryJobs {
  /** Refuses a rule that cannot be searched. The answer has the rule's canonical spelling. */
  'try-search': { ask: { spec: SearchSpec }; answer: { spec: SearchSpec; explodes: boolean } };
  'search-soups': { ask: { spec: SearchSpec; from: number; soups: number }; answer: Tally };
  /** Null for a code that does not hold its cells. */
  'draw-codes': { ask: { apgcodes: readonly string[] }; answer: (Thumbnail | null)[] };
  'soup-file': { ask: { spec: SearchSpec; soup: number }; answer: Blob };
  'find-in-soup': {
    ask: { spec: SearchSpec; soup: number; apgcode: string };
    answer: Whereabouts | null;
  };

  /** Refuses a sweep that cannot be run. The answer has the rule's canonical spelling. */
  'check-sweep': { ask: { spec: SweepSpec }; answer: SweepSpec };
  'run-trials': { ask: { spec: SweepSpec; trials: readonly Trial[] }; answer: TrialResult[] };
  'trial-file': { ask: { spec: SweepSpec; trial: Trial }; answer: Blob };
}
