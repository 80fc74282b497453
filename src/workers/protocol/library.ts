import type { CollectionEntry } from '../../life/collections/collection';
import type { ErrorData } from '../../life/errors/life-error';
import type { Classic, FileAddress, Source } from '../../life/library/listing';
import type { Film } from '../../life/view/film';

export interface Collection {
  readonly id: string;
  readonly savedAt: number;
  readonly name: string;
  readonly entries: readonly CollectionEntry[];
  readonly skipped: readonly { readonly path: string; readonly reason: string }[];
  /** For one that the host supplies, whose id is its address: the app's, and the file's version. */
  readonly host?: { readonly app: string; readonly stamp: string };
}

export interface Collections {
  /** The oldest first. */
  readonly collections: readonly Collection[];
  /** How many records are damaged or from a newer version. */
  readonly unreadable: number;
}

/** A zip archive, or the files of a folder. */
export type CollectionSource =
  | { readonly zip: Blob | Uint8Array }
  | { readonly files: readonly { readonly path: string; readonly file: Blob }[] };

export interface LibraryJobs {
  classics: { ask: object; answer: Classic[] };
  /** The classics' apgcodes, by id. */
  'classic-codes': { ask: object; answer: Record<string, string | undefined> };
  film: { ask: { source: Source; generations: number }; answer: Film };
  /** Each text goes in under its `file`, and carries its `name`. */
  'zip-patterns': {
    ask: { patterns: readonly { file: string; name: string; text: string }[] };
    answer: Blob;
  };

  collections: { ask: object; answer: Collections };
  'add-collection': { ask: { name: string } & CollectionSource; answer: Collection };
  /** Answers with what went wrong. */
  'sync-collections': {
    ask: { app: string; addresses: readonly string[]; rules: readonly string[] };
    answer: ErrorData[];
  };
  'remove-collection': { ask: { id: string }; answer: void };
  'collection-file': { ask: FileAddress; answer: Uint8Array };
}
