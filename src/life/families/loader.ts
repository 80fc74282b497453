import type { Families } from './families';

let loaded: Families | undefined;

/** Whoever catches this imports `families.ts`, and tries again. */
export class FamiliesNotLoaded extends Error {}

export function provideFamilies(code: Families): void {
  loaded = code;
}

/**
 * The code for the rules beyond Life's own kind. Most visits never need it, so the life worker
 * fetches it on first use. Every other program imports it at its start.
 */
export function families(): Families {
  if (!loaded) throw new FamiliesNotLoaded();
  return loaded;
}
