import type { BoardWrite } from '../../life/storage/put-board';

export interface StorageApi {
  /** Says whether it has written. The database must have its stores already. */
  putBoard(write: BoardWrite): Promise<boolean>;
}
