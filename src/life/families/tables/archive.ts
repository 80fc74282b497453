import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { LIMITS } from '../../common/limits';
import type { Task } from '../../common/task';
import { LifeError, messageOf } from '../../errors/life-error';

/** Deflate grows a slice a thousand times at most. */
const BYTES_PER_SLICE = 4096;
/** Folders, and what macOS and other systems hide in an archive. */
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\.)/;

/** The files of a zip archive that `wants` takes, by path. What its directory says is not trusted. */
export function* unzip(
  bytes: Uint8Array,
  wants: (path: string) => boolean,
): Task<Map<string, Uint8Array>> {
  try {
    const files = new Map<string, { bytes: Uint8Array; filled: number }>();
    for (const [path, size] of listSizes(bytes)) {
      if (!CLUTTER.test(path) && wants(path))
        files.set(path, { bytes: new Uint8Array(size), filled: 0 });
    }
    const stream = new Unzip((entry) => {
      const file = files.get(entry.name);
      if (!file) return;
      entry.ondata = (error, data) => {
        if (error) throw error;
        if (file.filled + data.length > file.bytes.length) throw new Error('a size is wrong');
        file.bytes.set(data, file.filled);
        file.filled += data.length;
      };
      entry.start();
    });
    stream.register(UnzipInflate);
    for (let at = 0; at < bytes.length; at += BYTES_PER_SLICE) {
      stream.push(bytes.subarray(at, at + BYTES_PER_SLICE), at + BYTES_PER_SLICE >= bytes.length);
      yield at / bytes.length;
    }
    if ([...files.values()].some((file) => file.filled < file.bytes.length)) {
      throw new Error('a file is cut short');
    }
    return new Map([...files].map(([path, file]) => [path, file.bytes]));
  } catch (error) {
    if (error instanceof LifeError) throw error;
    throw new LifeError('archive-damaged', { detail: messageOf(error) });
  }
}

function listSizes(bytes: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  let entries = 0;
  let total = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (++entries > LIMITS.archiveEntries || (total += originalSize) > LIMITS.fileBytes) {
        throw new LifeError('archive-too-large');
      }
      sizes.set(name, originalSize);
      return false;
    },
  });
  return sizes;
}
