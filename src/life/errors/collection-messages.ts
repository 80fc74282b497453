import { formatCount } from '../common/integers';
import { LIMITS, MEGABYTE } from '../common/limits';
import { quote } from './life-error';

/** Errors in importing and using a collection of patterns. */
export const COLLECTION_MESSAGES = {
  'collection-too-large': () =>
    `It is over the limit of ${formatCount(LIMITS.archiveEntries)} files or ${LIMITS.fileBytes / MEGABYTE} MB for a collection.`,
  'too-many-collections': () =>
    `${LIMITS.collections} collections are the limit. Remove one first.`,
  'collection-empty': ({ path, reason }: { path?: string; reason?: string }) =>
    `It holds no pattern that can be read.${path ? ` ${quote(path, 200)}: ${reason}` : ''}`,
  'not-a-pattern-name': () => 'Its name does not end like that of a pattern file.',
  'collection-gone': () => 'That pattern’s collection has been removed.',
  'collections-unavailable': () => 'The browser’s storage is full or blocked.',
};
