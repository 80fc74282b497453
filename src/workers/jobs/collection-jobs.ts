import type { SourceFile } from '../../life/collections/collection';
import { codeKey, shapeKeyOf } from '../../life/collections/fingerprint';
import { checkSize, filesOfZip, indexFiles, isHidden } from '../../life/collections/index-files';
import { LIMITS } from '../../life/common/limits';
import { LifeError } from '../../life/errors/life-error';
import { describeError } from '../../life/errors/messages';
import { failure } from '../../life/errors/result';
import { stage } from '../../life/formats/progress';
import type { FileAddress } from '../../life/library/listing';
import type { Universe } from '../../life/patterns/universe';
import { awaiting, type Work } from '../../life/session/command-queue';
import { bytesOf } from '../../life/storage/blob';
import { newId } from '../../life/storage/id';
import { unpack } from '../../life/storage/packed';
import { collectionStore } from '../collection-store';
import type { CensusReport, IdentifyReport, Pictured, Subject } from '../protocol/analysis';
import type { Jobs } from '../protocol/jobs-api';
import type { Collection, CollectionSource } from '../protocol/library';
import { censusReport, identifyReport } from './analysis-jobs';

/** The part of the progress bar that fetching the files takes. */
const FETCH_SHARE = 0.1;

/** Sleeps on a promise, and throws what it rejects with. */
export function* settled<Value>(promise: Promise<Value>): Work<Value> {
  const outcomes = yield* awaiting(Promise.allSettled([promise]));
  const [outcome] = outcomes as [PromiseSettledResult<Value>];
  if (outcome.status === 'rejected') throw outcome.reason;
  return outcome.value;
}

function* fetchFiles(source: CollectionSource): Work<SourceFile[]> {
  if ('zip' in source) {
    const { zip } = source;
    checkSize(['size' in zip ? zip.size : zip.length]);
    const bytes = 'size' in zip ? yield* bytesOf(zip) : zip;
    return yield* stage(filesOfZip(bytes), 0, FETCH_SHARE);
  }
  const wanted = source.files.filter(({ path }) => !isHidden(path));
  checkSize(wanted.map(({ file }) => file.size));
  const files: SourceFile[] = [];
  for (const { path, file } of wanted) {
    yield (FETCH_SHARE * files.length) / wanted.length;
    try {
      files.push({ path, content: yield* bytesOf(file) });
    } catch (error) {
      files.push({ path, content: failure(error).error });
    }
  }
  return files;
}

export function* addCollection(ask: Jobs['add-collection']['ask']): Work<Collection> {
  if ((yield* settled(collectionStore.count())) >= LIMITS.collections)
    throw new LifeError('too-many-collections');
  return yield* importFiles(yield* fetchFiles(ask), { id: newId(), name: ask.name });
}

export function* importFiles(
  files: readonly SourceFile[],
  identity: Pick<Collection, 'id' | 'name' | 'host'>,
): Work<Collection> {
  const indexed = yield* stage(indexFiles(files), FETCH_SHARE, 1);
  const skipped = indexed.skipped.map(({ path, error }) => ({
    path,
    reason: describeError(error),
  }));
  const { entries } = indexed;
  if (entries.length === 0) throw new LifeError('collection-empty', skipped[0] ?? {});
  const collection = { ...identity, savedAt: Date.now(), entries, skipped };
  yield* settled(collectionStore.add(collection, indexed));
  return collection;
}

export function* collectionFile(address: FileAddress): Work<Uint8Array> {
  const bytes = yield* settled(collectionStore.file(address));
  if (!bytes) throw new LifeError('collection-gone');
  return bytes;
}

/** Analysis works without storage, so a failure here only means no more names. */
function* keptNames(): Work<Map<string, string>> {
  return (yield* awaiting(collectionStore.names())) ?? new Map();
}

/** Gives an object that the library cannot name the name that a collection has for it. */
const namer =
  (names: Map<string, string>, universe: Universe) =>
  <Found extends Pick<Pictured, 'name' | 'apgcode'>>(found: Found): Found => ({
    ...found,
    name: found.name ?? (found.apgcode && names.get(codeKey(universe, found.apgcode))) ?? null,
  });

export function* identifyWithCollections(subject: Subject): Work<IdentifyReport> {
  const report = yield* identifyReport(subject);
  const names = yield* keptNames();
  if (names.size === 0) return report;
  const { universe } = unpack(subject.packed);
  const named = namer(names, universe);
  const start = named(report.start);
  const name = start.name ?? names.get((yield* shapeKeyOf(universe)) ?? '') ?? null;
  // What is periodic from the start is told once, so it must have one name.
  const staysAsItIs = report.summary === start.summary;
  return {
    ...named({ ...report, name: report.name ?? (staysAsItIs ? name : null) }),
    start: { ...start, name },
    emits: report.emits.map(named),
  };
}

export function* censusWithCollections(subject: Jobs['census']['ask']): Work<CensusReport> {
  const report = yield* censusReport(subject);
  const names = yield* keptNames();
  if (names.size === 0) return report;
  return { ...report, objects: report.objects.map(namer(names, unpack(subject.packed).universe)) };
}
