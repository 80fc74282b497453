import { MEGABYTE } from '../common/limits';

/** Enough to start a collection. */
const MOST_REPORTED = 128 * MEGABYTE;

/**
 * Call this when a shared memory has been made or has grown. V8 collects garbage when ordinary
 * buffers pile up, but does not count shared ones, so those of old engines would stay for ever.
 * An ordinary buffer that is never written to is counted, and takes no memory.
 */
export function reportSharedBytes(bytes: number): void {
  void new ArrayBuffer(Math.min(bytes, MOST_REPORTED));
}
