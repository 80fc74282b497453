import type { Task } from '../common/task';
import { readPattern } from '../formats/read';
import type { Universe } from '../patterns/universe';
import type { LibraryEntry } from './entry';

/** An entry on the unbounded plane, with its first cell at (0, 0). */
export function* readEntry({ rule, rle }: Pick<LibraryEntry, 'rule' | 'rle'>): Task<Universe> {
  return (yield* readPattern(`x = 0, y = 0, rule = ${rule}\n${rle}`)).universe;
}

/** Counts an entry's cells without reading it, which is far quicker. */
export const populationOfEntry = ({ rle }: Pick<LibraryEntry, 'rle'>): number =>
  [...rle.matchAll(/(\d*)(?:o|[p-y]?[A-X])/g)].reduce((sum, [, run]) => sum + Number(run || 1), 0);
