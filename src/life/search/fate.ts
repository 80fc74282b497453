import type { Sort } from '../analysis/objects/sorter';

/** What becomes of a soup. */
export type Fate =
  | { readonly kind: 'settles'; readonly objects: readonly Sort[] }
  /** A code for each sort of thing in it that grows. */
  | { readonly kind: 'grows'; readonly apgcodes: readonly string[] }
  | { readonly kind: 'unsettled' };

export const UNSETTLED: Fate = { kind: 'unsettled' };
