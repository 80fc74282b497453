import {
  Z_BUF_ERROR,
  Z_NO_FLUSH,
  Z_OK,
  Z_STREAM_END,
  zlibInflate,
  zlibInflateInit2,
  zlibInflateReset,
  ZStream,
} from 'pako';
import type { Task } from '../../common/task';
import { LifeError } from '../../errors/life-error';
import { checkFileSize } from './file-size';

/** zlib's setting for a gzip wrapper around a window of 32 KB. */
const GZIP_WINDOW_BITS = 16 + 15;
const BYTES_PER_SLICE = 1 << 18;

const damaged = (detail: string): LifeError => new LifeError('gzip-damaged', { detail });

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/**
 * Decompresses every member of a file, and stops as soon as the result passes the size limit.
 * pako's `Inflate` class would drop the rest of a file when a member ends just where a slice does.
 */
export function* gunzip(input: Uint8Array, windowBits = GZIP_WINDOW_BITS): Task<Uint8Array> {
  const stream = Object.assign(new ZStream(), { input, output: new Uint8Array() });
  zlibInflateInit2(stream, windowBits);
  for (let lastOutputAt = 0; ; yield stream.next_in / input.length) {
    const size = stream.next_out;
    if (size === stream.output.length) stream.output = enlarged(stream.output);
    stream.avail_in = Math.min(BYTES_PER_SLICE, input.length - stream.next_in);
    stream.avail_out = Math.min(BYTES_PER_SLICE, stream.output.length - size);
    const status = zlibInflate(stream, Z_NO_FLUSH);
    checkFileSize(stream.next_out);
    if (status === Z_STREAM_END) {
      // Some programs pad a file with zeros.
      const isLast = input.subarray(stream.next_in).every((byte) => byte === 0);
      if (isLast) return stream.output.subarray(0, stream.next_out);
      zlibInflateReset(stream);
    } else if (status !== Z_OK) {
      if (status === Z_BUF_ERROR) throw damaged('unexpected EOF');
      throw damaged(stream.msg === 'incorrect data check' ? 'its checksum is wrong' : stream.msg);
    }
    // Without this, an endless header or millions of empty members would take a long time.
    if (stream.next_out > size) lastOutputAt = stream.next_in;
    if (stream.next_in - lastOutputAt > BYTES_PER_SLICE) throw damaged('no data follows a header');
  }
}

function enlarged(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const larger = new Uint8Array(2 * bytes.length + BYTES_PER_SLICE);
  larger.set(bytes);
  return larger;
}
