import { openDB } from 'idb';
import { DATABASE_NAME, putBoard, type BoardWrite } from '../life/storage/put-board';
import type { StorageApi } from './protocol/storage-api';

export class StorageHost implements StorageApi {
  async putBoard(write: BoardWrite): Promise<boolean> {
    const database = await openDB(DATABASE_NAME);
    // An open connection would hold up a page that upgrades the database.
    return putBoard(database, write).finally(() => database.close());
  }
}
