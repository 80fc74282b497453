import { openDB, type IDBPDatabase } from 'idb';
import { LifeError } from '../../../life/errors/life-error';
import { countIn } from '../../../life/search/ranges';
import { readReport } from '../../../life/search/read-report';
import { reportOf } from '../../../life/search/report';
import type { SearchSpec, Tally } from '../../../life/search/tally';

const DATABASE = 'life-workbench-searches';
const STORE = 'searches';
const TAB_KEY = 'life-workbench.search';

export interface SavedSearch {
  readonly tally: Tally;
  /** How many soups to search. Null is no end. */
  readonly goal: number | null;
  readonly savedAt: number;
}

export const keyOf = ({ rule, symmetry, prefix }: SearchSpec): string =>
  JSON.stringify([rule, symmetry, prefix]);

/** A record is the report that Export writes, with `goal` and `savedAt`. Null if it cannot be read. */
function readRecord(record: { goal?: unknown; savedAt?: unknown }): SavedSearch | null {
  try {
    const tally = readReport(record);
    return { tally, goal: Number(record.goal) || null, savedAt: Number(record.savedAt) || 0 };
  } catch (error) {
    if (error instanceof LifeError) return null;
    throw error;
  }
}

/**
 * Each search has a record of its own. Two tabs that run the same search find the same objects, so
 * the one that is further on is kept. Each method rejects when storage is blocked or full.
 */
export class SavedSearches {
  private opening?: Promise<IDBPDatabase>;

  /** The latest first. */
  async list(): Promise<SavedSearch[]> {
    const records = await (await this.open()).getAll(STORE);
    const searches = records.flatMap((record) => readRecord(record) ?? []);
    return searches.sort((a, b) => b.savedAt - a.savedAt);
  }

  async save(tally: Tally, goal: number | null): Promise<void> {
    const { store, done } = (await this.open()).transaction(STORE, 'readwrite');
    const write = async (): Promise<void> => {
      if ((await store.get(keyOf(tally)))?.soups > countIn(tally.ranges)) return;
      await store.put({ ...reportOf(tally), goal, savedAt: Date.now() }, keyOf(tally));
    };
    await Promise.all([write(), done]);
  }

  async delete(spec: SearchSpec): Promise<void> {
    await (await this.open()).delete(STORE, keyOf(spec));
  }

  private open(): Promise<IDBPDatabase> {
    return (this.opening ??= openDB(DATABASE, undefined, {
      upgrade: (database) => database.createObjectStore(STORE),
    }));
  }
}

/** The key of the search that this tab showed before a reload. */
export function recallSearch(): string | null {
  try {
    return sessionStorage.getItem(TAB_KEY);
  } catch {
    return null;
  }
}

export function rememberSearch(spec: SearchSpec): void {
  try {
    sessionStorage.setItem(TAB_KEY, keyOf(spec));
  } catch {
    // The search is still listed among the earlier ones.
  }
}
