import { openDB, type IDBPDatabase } from 'idb';
import * as v from 'valibot';
import type { RuleStore } from '../life/session/rule-shelf';

const STORE = 'rules';
const RuleRecord = v.object({ version: v.literal(2), name: v.string(), text: v.string() });

let opening: Promise<IDBPDatabase> | undefined;
const open = (): Promise<IDBPDatabase> =>
  (opening ??= openDB('life-workbench-rules', undefined, {
    upgrade: (database) => void database.createObjectStore(STORE),
    blocking: () =>
      void opening?.then((database) => database.close()).then(() => (opening = undefined)),
  }));

/** The person's rule files, which all tabs share. docs/storage.md describes the records. */
export const ruleStore: RuleStore = {
  async names() {
    const records: unknown[] = await (await open()).getAll(STORE);
    return records.flatMap((record) => (v.is(RuleRecord, record) ? [record.name] : []));
  },
  async get(name) {
    const record: unknown = await (await open()).get(STORE, name.toLowerCase());
    return v.is(RuleRecord, record) ? record.text : undefined;
  },
  put: async (name, text) =>
    (await open()).put(STORE, { version: 2, name, text }, name.toLowerCase()),
  delete: async (name) => (await open()).delete(STORE, name.toLowerCase()),
};
