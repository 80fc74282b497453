import { LIMITS } from '../common/limits';
import { LifeError } from '../errors/life-error';

/** Reads a file inside sliced work, whose driver sleeps on the promise that this yields. */
export function* bytesOf(file: Blob): Generator<Promise<unknown>, Uint8Array, void> {
  if (file.size > LIMITS.fileBytes) throw new LifeError('blob-too-large');
  let buffer: ArrayBuffer | undefined;
  yield file.arrayBuffer().then((read) => (buffer = read));
  if (!buffer) throw new LifeError('blob-unreadable');
  return new Uint8Array(buffer);
}
