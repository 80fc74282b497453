import { inject, Injectable } from '@angular/core';
import { transfer } from 'comlink';
import { openDB, type IDBPDatabase } from 'idb';
import { Subject } from 'rxjs';
import * as v from 'valibot';
import { DATABASE_NAME, putBoard } from '../../../life/storage/put-board';
import type { Packed } from '../../../workers/protocol/session-api';
import type { StorageApi } from '../../../workers/protocol/storage-api';
import { EMBEDDED } from '../embedded';
import { Supervisor } from '../workers/supervisor';
import { WORKERS } from '../workers/workers';
import { BoardRecord, PatternRecord, whyUnreadable, type Unreadable } from './records';

/** The browser compresses a value on the thread that stores it, at about 8 ms a megabyte. */
const LARGE_BYTES = 256 * 1024;
const SCHEMAS = { boards: BoardRecord, patterns: PatternRecord };
/** A board's cells are kept apart, so that listing the boards does not load them. */
const STORES = ['boards', 'patterns', 'cells'];
type Store = keyof typeof SCHEMAS;
type RecordOf<Name extends Store> = v.InferOutput<(typeof SCHEMAS)[Name]>;

export interface Listing<Record> {
  /** Newest first. */
  readonly records: Record[];
  readonly unreadable: Unreadable[];
}

/** The app's IndexedDB. Each method rejects when storage is blocked or full. */
@Injectable({ providedIn: 'root' })
export class Database {
  /** What any tab has added to the library, renamed or deleted. */
  readonly changes$ = new Subject<{ store: Store; deleted?: IDBValidKey }>();
  private readonly otherTabs = new BroadcastChannel(DATABASE_NAME);
  private readonly embedded = inject(EMBEDDED);
  private readonly worker = new Supervisor<StorageApi>(inject(WORKERS).storage);
  private opening?: Promise<IDBPDatabase>;

  constructor() {
    this.otherTabs.onmessage = ({ data }) => this.changes$.next(data);
  }

  async list<Name extends Store>(store: Name): Promise<Listing<RecordOf<Name>>> {
    const source = (await this.open()).transaction(store).store;
    const [keys, values] = await Promise.all([source.getAllKeys(), source.getAll()]);
    const listing: Listing<RecordOf<Name>> = { records: [], unreadable: [] };
    values.forEach((value, at) => {
      const read = v.safeParse(SCHEMAS[store], value);
      if (read.success) listing.records.push(read.output);
      else listing.unreadable.push({ key: keys[at], reason: whyUnreadable(value) });
    });
    listing.records.sort((a, b) => b.savedAt - a.savedAt);
    return listing;
  }

  /** Cells that cannot be read come back as no bytes, which the session reports as damage. */
  async cellsOf({ id, packed }: BoardRecord): Promise<Packed> {
    const reading = packed?.arrayBuffer() ?? this.open().then((base) => base.get('cells', id));
    const bytes = await reading.catch(() => undefined);
    return new Uint8Array(bytes ?? 0);
  }

  /** Writes nothing, and says so, if someone else has written the record since `lastSavedAt`. */
  async putBoard(record: BoardRecord, packed: Packed, lastSavedAt?: number): Promise<boolean> {
    const database = await this.open();
    if (packed.length >= LARGE_BYTES) {
      const copy = packed.slice();
      const write = transfer({ record, packed: copy, lastSavedAt }, [copy.buffer]);
      const written = await this.worker.call((storage) => storage.putBoard(write));
      // Without the worker a save makes the page stutter, which is better than none.
      if (typeof written === 'boolean') return written;
    }
    return putBoard(database, { record, packed, lastSavedAt });
  }

  async addPattern(record: PatternRecord): Promise<void> {
    await (await this.open()).put('patterns', record, record.id);
    this.announce({ store: 'patterns' });
  }

  /** A record that has been deleted stays so. */
  async update<Name extends Store>(
    store: Name,
    id: string,
    changes: Partial<RecordOf<Name>>,
  ): Promise<void> {
    const { store: records, done } = (await this.open()).transaction(store, 'readwrite');
    const write = records.get(id).then((old) => old && records.put({ ...old, ...changes }, id));
    await Promise.all([write, done]);
    this.announce({ store });
  }

  /** With `ifUnedited`, a board that has become someone's work in the meantime stays. */
  async delete(store: Store, key: IDBValidKey, ifUnedited = false): Promise<void> {
    const stores = store === 'boards' ? [store, 'cells'] : [store];
    const transaction = (await this.open()).transaction(stores, 'readwrite');
    const remove = async (): Promise<void> => {
      const kind = ifUnedited && (await transaction.objectStore(store).get(key))?.kind;
      if (ifUnedited && kind !== 'opened' && kind !== 'view') return;
      for (const name of stores) await transaction.objectStore(name).delete(key);
    };
    await Promise.all([remove(), transaction.done]);
    this.announce({ store, deleted: key });
  }

  private announce(change: { store: Store; deleted?: IDBValidKey }): void {
    this.changes$.next(change);
    this.otherTabs.postMessage(change);
  }

  private open(): Promise<IDBPDatabase> {
    if (this.embedded) return Promise.reject(new Error('An embed has no storage.'));
    this.opening ??= this.connect();
    this.opening.catch(() => (this.opening = undefined));
    return this.opening;
  }

  /** No version is asked for at first, so a database that a later release has upgraded opens. */
  private async connect(version?: number): Promise<IDBPDatabase> {
    const missing = ({ objectStoreNames }: IDBPDatabase): string[] =>
      STORES.filter((store) => !objectStoreNames.contains(store));
    const forget = (): void => (this.opening = undefined);
    const database: IDBPDatabase = await openDB(DATABASE_NAME, version, {
      upgrade: (upgraded) => missing(upgraded).forEach((name) => upgraded.createObjectStore(name)),
      blocking: () => (database.close(), forget()),
      terminated: forget,
    });
    if (missing(database).length === 0) return database;
    database.close();
    return this.connect(database.version + 1);
  }
}
