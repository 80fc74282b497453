import type { ErrorData } from '../errors/life-error';
import type { Listing } from '../library/listing';

/** A file as it comes from a folder or an archive, or why it could not be fetched. */
export interface SourceFile {
  readonly path: string;
  readonly content: Uint8Array | ErrorData;
}

export type CollectionEntry = Omit<Listing, 'id' | 'source' | 'category'> & {
  readonly path: string;
};

/** What indexing makes of some files. */
export interface Indexed {
  readonly entries: CollectionEntry[];
  readonly skipped: { readonly path: string; readonly error: ErrorData }[];
  /** What to open for each entry, by path. */
  readonly files: Map<string, Uint8Array>;
  /** The names for Identify, by the keys of `fingerprint.ts`. */
  readonly names: Map<string, string>;
}
