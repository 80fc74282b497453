import { openDB, type IDBPDatabase } from 'idb';
import * as v from 'valibot';
import type { Indexed } from '../life/collections/collection';
import { LifeError } from '../life/errors/life-error';
import type { FileAddress } from '../life/library/listing';
import type { Collection, Collections } from './protocol/library';

const STORES = ['collections', 'names', 'files'];

const text = v.optional(v.string());
const CollectionRecord = v.object({
  version: v.literal(2),
  id: v.string(),
  savedAt: v.number(),
  name: v.string(),
  entries: v.array(
    v.object({
      path: v.string(),
      name: v.string(),
      rule: v.string(),
      description: text,
      credit: text,
      period: v.optional(v.number()),
      speed: text,
      apgcode: text,
      thumbnail: v.optional(v.object({ width: v.number(), height: v.number(), path: v.string() })),
    }),
  ),
  skipped: v.array(v.object({ path: v.string(), reason: v.string() })),
  host: v.optional(v.object({ app: v.string(), stamp: v.string() })),
});
const NamesRecord = v.array(v.tuple([v.string(), v.string()]));

/** An array sorts after every string, so this range has all the collection's paths. */
const filesOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

/** The connection is not kept, so it never stands in the way of another tab's upgrade. */
async function withDatabase<Value>(use: (base: IDBPDatabase) => Promise<Value>): Promise<Value> {
  let database: IDBPDatabase | undefined;
  try {
    database = await openDB('life-workbench-collections', undefined, {
      upgrade: (created) => STORES.forEach((store) => created.createObjectStore(store)),
    });
    return await use(database);
  } catch {
    throw new LifeError('collections-unavailable');
  } finally {
    database?.close();
  }
}

/** The imported collections, which all tabs share. docs/storage.md describes the records. */
export const collectionStore = {
  list: (): Promise<Collections> =>
    withDatabase(async (database) => {
      const records: unknown[] = await database.getAll('collections');
      const collections = records.filter((record) => v.is(CollectionRecord, record));
      collections.sort((a, b) => a.savedAt - b.savedAt);
      return { collections, unreadable: records.length - collections.length };
    }),

  /** Of the person's own. The id of one of the host's is an address. */
  count: (): Promise<number> =>
    withDatabase(async (database) => {
      const ids = await database.getAllKeys('collections');
      return ids.filter((id) => !String(id).includes('://')).length;
    }),

  /** One transaction, so that a full disk or Cancel leaves things as they were. */
  add: (collection: Collection, { files, names }: Pick<Indexed, 'files' | 'names'>) =>
    withDatabase(async (database) => {
      const { id } = collection;
      const transaction = database.transaction(STORES, 'readwrite');
      const fileStore = transaction.objectStore('files');
      await Promise.all([
        fileStore.delete(filesOf(id)),
        ...[...files].map(([path, bytes]) => fileStore.put(bytes, [id, path])),
        transaction.objectStore('names').put([...names], id),
        transaction.objectStore('collections').put({ version: 2, ...collection }, id),
        transaction.done,
      ]);
    }),

  remove: (id: string): Promise<void> =>
    withDatabase(async (database) => {
      const transaction = database.transaction(STORES, 'readwrite');
      await Promise.all([
        transaction.objectStore('files').delete(filesOf(id)),
        transaction.objectStore('names').delete(id),
        transaction.objectStore('collections').delete(id),
        transaction.done,
      ]);
    }),

  file: ({ collection, path }: FileAddress): Promise<Uint8Array | undefined> =>
    withDatabase((database) => database.get('files', [collection, path])),

  names: (): Promise<Map<string, string>> =>
    withDatabase(async (database) => {
      const records: unknown[] = await database.getAll('names');
      return new Map(records.flatMap((record) => (v.is(NamesRecord, record) ? record : [])));
    }),
};
