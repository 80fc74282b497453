import { Injectable } from '@angular/core';
import { openDB, type IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { BoardRecord, PatternRecord, whyUnreadable, type Unreadable } from './records';

const SCHEMAS = { boards: BoardRecord, patterns: PatternRecord };
type Store = keyof typeof SCHEMAS;
type RecordOf<Name extends Store> = v.InferOutput<(typeof SCHEMAS)[Name]>;

/** The app's IndexedDB. Each method rejects when storage is blocked or full. */
@Injectable({ providedIn: 'root' })
export class Database {
  private opening?: Promise<IDBPDatabase>;

  /** The readable records, newest first, and the others. */
  async list<Name extends Store>(
    store: Name,
  ): Promise<{ records: RecordOf<Name>[]; unreadable: Unreadable[] }> {
    const source = (await this.open()).transaction(store).store;
    const [keys, values] = await Promise.all([source.getAllKeys(), source.getAll()]);
    const [records, unreadable]: [RecordOf<Name>[], Unreadable[]] = [[], []];
    values.forEach((value, at) => {
      const read = v.safeParse(SCHEMAS[store], value);
      if (read.success) records.push(read.output);
      else unreadable.push({ key: keys[at], reason: whyUnreadable(value) });
    });
    return { records: records.sort((a, b) => b.savedAt - a.savedAt), unreadable };
  }

  async put<Name extends Store>(store: Name, record: RecordOf<Name>): Promise<void> {
    await (await this.open()).put(store, record, record.id);
  }

  async delete(store: Store, key: IDBValidKey): Promise<void> {
    await (await this.open()).delete(store, key);
  }

  private async open(): Promise<IDBPDatabase> {
    const forget = (): void => (this.opening = undefined);
    // No version is asked for, so a database that a later release has upgraded still opens.
    this.opening ??= openDB('life-workbench', undefined, {
      upgrade: (database) =>
        Object.keys(SCHEMAS).forEach((store) => database.createObjectStore(store)),
      blocking: () => void this.opening?.then((database) => database.close()).then(forget),
      terminated: forget,
    });
    this.opening.catch(forget);
    return this.opening;
  }
}
