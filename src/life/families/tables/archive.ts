import { Inflate, ZipPassThrough } from 'fflate';
import { LIMITS } from '../../common/limits';
import type { Task } from '../../common/task';
import { errorData, LifeError, messageOf, type ErrorData } from '../../errors/life-error';
import { stage } from '../../formats/progress';
import { ZipDirectory, type ZipEntry } from './zip-directory';

/** Deflate grows a slice a thousand times at most. */
const BYTES_PER_SLICE = 4096;
/** Folders, and what macOS and other systems hide in an archive. */
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\.[^./])/;
const STORED = 0;
const DEFLATED = 8;

const damaged = (error: unknown): LifeError =>
  error instanceof LifeError
    ? error
    : new LifeError('archive-damaged', { detail: messageOf(error) });

/**
 * The files of a zip archive that `wants` takes, by path. One that cannot be unpacked is handed to
 * `skip`, or without that fails the whole archive.
 */
export function* unzip(
  bytes: Uint8Array,
  wants: (path: string) => boolean,
  skip?: (path: string, error: ErrorData) => void,
): Task<Map<string, Uint8Array>> {
  const directory = new ZipDirectory(bytes);
  const entries = list(directory).filter(({ path }) => !CLUTTER.test(path) && wants(path));
  const files = new Map<string, Uint8Array>();
  for (const [at, entry] of entries.entries()) {
    try {
      const task = unpack(directory, entry);
      files.set(entry.path, yield* stage(task, at / entries.length, (at + 1) / entries.length));
    } catch (error) {
      if (skip) skip(entry.path, errorData(damaged(error)));
      else throw new LifeError('in-file', { file: entry.path, cause: errorData(damaged(error)) });
    }
  }
  return files;
}

function list(directory: ZipDirectory): ZipEntry[] {
  const entries: ZipEntry[] = [];
  let total = 0;
  try {
    for (const entry of directory.entries()) {
      total += Math.max(entry.size, entry.packedSize);
      if (entries.length === LIMITS.archiveEntries || total > LIMITS.fileBytes)
        throw new LifeError('archive-too-large');
      // Some Windows programs write paths with backslashes.
      entries.push({ ...entry, path: entry.path.replaceAll('\\', '/') });
    }
  } catch (error) {
    throw damaged(error);
  }
  return entries;
}

function* unpack(directory: ZipDirectory, entry: ZipEntry): Task<Uint8Array> {
  if (entry.isEncrypted) throw new Error('it needs a password');
  if (entry.method !== STORED && entry.method !== DEFLATED)
    throw new Error('its compression is not Deflate');
  const packed = directory.packedBytesOf(entry);
  const content = new Uint8Array(entry.size);
  let filled = 0;
  // This stream is how fflate offers its CRC-32.
  const checked = new ZipPassThrough(entry.path);
  checked.ondata = (_, data) => {
    if (filled + data.length > content.length) throw new Error('a size is wrong');
    content.set(data, filled);
    filled += data.length;
  };
  const stream = entry.method === STORED ? checked : new Inflate((data) => checked.push(data));
  for (let at = 0; at < packed.length; at += BYTES_PER_SLICE) {
    stream.push(packed.subarray(at, at + BYTES_PER_SLICE), at + BYTES_PER_SLICE >= packed.length);
    yield at / packed.length;
  }
  checked.push(new Uint8Array(), true);
  if (filled < content.length) throw new Error('a file is cut short');
  if (checked.crc >>> 0 !== entry.crc) throw new Error('a checksum is wrong');
  return content;
}
