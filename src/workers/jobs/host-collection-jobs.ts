import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { checkSize, filesOfZip } from '../../life/collections/index-files';
import type { ErrorData } from '../../life/errors/life-error';
import { failure } from '../../life/errors/result';
import { nameAt } from '../../life/host/file-name';
import type { Work } from '../../life/session/command-queue';
import { collectionStore } from '../collection-store';
import { bytesIn, fetchHostFile, pathOf } from '../host-file';
import type { Collection, LibraryJobs } from '../protocol/library';
import { importFiles, settled } from './collection-jobs';

type Ask = LibraryJobs['sync-collections']['ask'];

/** Imports the host's archives that are new or have changed, and drops those it no longer names. */
export function* syncCollections(ask: Ask): Work<ErrorData[]> {
  const { collections } = yield* settled(collectionStore.list());
  for (const { id, host } of collections) {
    if (host?.app === ask.app && !ask.addresses.includes(id))
      yield* settled(collectionStore.remove(id));
  }
  const failures: ErrorData[] = [];
  for (const address of ask.addresses) {
    const stored = collections.find(({ id }) => id === address);
    try {
      yield* refresh(address, stored, ask);
    } catch (error) {
      const cause = failure(error).error;
      const inFile: ErrorData = { code: 'in-file', params: { file: pathOf(address), cause } };
      // Without the server, the copy from an earlier visit will do.
      if (cause.code !== 'cannot-read') failures.push(inFile);
      else if (!stored) failures.push(cause);
    }
  }
  return failures;
}

function* refresh(address: string, stored: Collection | undefined, ask: Ask): Work<void> {
  const archive = yield* settled(fetchHostFile(address));
  // A pattern is stored with its rule, so a new version of a rule counts as a change too.
  const rules = new Map<string, Response>();
  for (const rule of ask.rules) {
    const response = yield* settled(fetchHostFile(rule).catch(() => null));
    if (response) rules.set(`${nameAt(rule)}.rule`, response);
  }
  checkSize([Number(archive.headers.get('Content-Length'))]);
  const responses = [archive, ...rules.values()];
  const stamp = (yield* settled(Promise.all(responses.map(stampOf)))).join();
  if (stamp === stored?.host?.stamp) return;

  const files = yield* filesOfZip(yield* settled(bytesIn(archive)));
  for (const [path, response] of rules)
    files.push({ path, content: yield* settled(bytesIn(response)) });
  yield* importFiles(files, { id: address, name: nameAt(address), host: { app: ask.app, stamp } });
}

/** Differs between two versions of a file. */
async function stampOf(response: Response): Promise<string> {
  return response.headers.get('ETag') ?? bytesToHex(sha256(await bytesIn(response.clone())));
}
