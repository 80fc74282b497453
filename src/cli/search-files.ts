import fs from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { errorData, LifeError } from '../life/errors/life-error';
import { readReport } from '../life/search/read-report';
import { reportOf } from '../life/search/report';
import type { Tally } from '../life/search/tally';
import { checkWritable, failure, readInput } from './files';

export interface SavedSearch {
  readonly tally: Tally;
  /** The soups that the search which wrote it had still to do. */
  readonly remaining: number;
}

export async function loadSearch(file: string): Promise<SavedSearch> {
  const text = legacyHookDecode(await readInput(file));
  try {
    const data = JSON.parse(text);
    return { tally: readReport(data), remaining: Number(data.remaining) || 0 };
  } catch (error) {
    const cause = error instanceof LifeError ? error : new LifeError('search-report-not-json');
    throw new LifeError('cannot-load-search', { file, cause: errorData(cause) });
  }
}

/** What an earlier run left in the file, if anything. Refuses a file that could not be replaced. */
export async function loadEarlierRun(file: string): Promise<Tally | null> {
  checkWritable(file);
  if (!fs.existsSync(file)) return null;
  const status = fs.statSync(file);
  if (!status.isFile()) throw failure('cannot-write', file, 'it is not a regular file');
  return status.size ? (await loadSearch(file)).tally : null;
}

/**
 * Replaces the file in one step, and only once the disk has it. The draft is named after the file,
 * so shards on several machines never share one, and a draft that a kill left is used again.
 */
export function saveSearch(file: string, { tally, remaining }: SavedSearch): void {
  const text = JSON.stringify({ ...reportOf(tally), ...(remaining ? { remaining } : {}) });
  const target = fs.existsSync(file) ? fs.realpathSync(file) : file;
  const draft = `${target}.life-workbench.tmp`;
  try {
    fs.writeFileSync(draft, `${text}\n`, { flush: true });
    fs.renameSync(draft, target);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw failure('cannot-write', file, error);
  }
}
