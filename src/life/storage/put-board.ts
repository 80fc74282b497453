import type { IDBPDatabase } from 'idb';
import type { Packed } from './packed';

export const DATABASE_NAME = 'life-workbench';

export interface BoardWrite {
  readonly record: { readonly id: string };
  readonly packed: Packed;
  /** When the writer last read or wrote the record. */
  readonly lastSavedAt?: number;
}

/** Writes nothing, and says so, if someone else has written the record since `lastSavedAt`. */
export async function putBoard(
  database: IDBPDatabase,
  { record, packed, lastSavedAt }: BoardWrite,
): Promise<boolean> {
  const transaction = database.transaction(['boards', 'cells'], 'readwrite');
  const write = async (): Promise<boolean> => {
    const stored = await transaction.objectStore('boards').get(record.id);
    if (stored && stored.savedAt !== lastSavedAt) return false;
    // Bytes, because a private window of Safari cannot store a Blob.
    await transaction.objectStore('cells').put(packed, record.id);
    await transaction.objectStore('boards').put(record, record.id);
    return true;
  };
  return (await Promise.all([write(), transaction.done]))[0];
}
