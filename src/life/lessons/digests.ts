import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Lesson } from './lesson';

/** The names under which progress is stored. A step that repeats an earlier one gets a number too. */
export function digestsOf({ steps }: Lesson): string[] {
  const digests = steps.map(({ title, board, task }) =>
    bytesToHex(sha256(utf8ToBytes(JSON.stringify([title, board, task])))).slice(0, 12),
  );
  return digests.map((digest, at) => (digests.indexOf(digest) < at ? `${digest}.${at}` : digest));
}
