import { zipSync } from 'fflate';
import { readPattern } from '../../life/formats/read';
import { codesOfClassics, listClassics } from '../../life/library/classics';
import { filmOf } from '../../life/library/film';
import type { Work } from '../../life/session/command-queue';
import { collectionStore } from '../collection-store';
import type { LibraryJobs } from '../protocol/library';
import { addCollection, collectionFile, settled } from './collection-jobs';
import { rename } from './file-jobs';
import { syncCollections } from './host-collection-jobs';

type Handlers = {
  [Type in keyof LibraryJobs]: (ask: LibraryJobs[Type]['ask']) => Work<LibraryJobs[Type]['answer']>;
};

export const LIBRARY_JOBS: Handlers = {
  *classics() {
    yield;
    return listClassics();
  },
  'classic-codes': codesOfClassics,

  *film({ source, generations }) {
    const content = typeof source === 'string' ? source : yield* collectionFile(source);
    return yield* filmOf((yield* readPattern(content)).universe, generations);
  },

  *'zip-patterns'({ patterns }) {
    const files: Record<string, Uint8Array> = {};
    const taken = new Set<string>();
    for (const { file, name, text } of patterns) {
      let path = file;
      // Many file systems take two names that differ only in case for one.
      for (let copy = 2; taken.has(path.toLowerCase()); copy++)
        path = file.replace(/\.\w+$/, ` (${copy})$&`);
      taken.add(path.toLowerCase());
      const content = yield* rename({ text, name });
      files[path] = new Uint8Array(yield* settled(content.arrayBuffer()));
    }
    return new Blob([zipSync(files) as BlobPart], { type: 'application/zip' });
  },

  collections: () => settled(collectionStore.list()),
  'add-collection': addCollection,
  'sync-collections': syncCollections,
  'remove-collection': ({ id }) => settled(collectionStore.remove(id)),
  'collection-file': collectionFile,
};
