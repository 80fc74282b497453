import type { Task } from '../common/task';
import { readPattern } from '../formats/read';
import type { Universe } from '../patterns/universe';
import type { LibraryEntry } from './entry';

/** An entry on the unbounded plane, with its first cell at (0, 0). */
export function* readEntry({ rule, rle }: Pick<LibraryEntry, 'rule' | 'rle'>): Task<Universe> {
  return (yield* readPattern(`x = 0, y = 0, rule = ${rule}\n${rle}`)).universe;
}
