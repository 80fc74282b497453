import { Gunzip } from 'fflate';
import { messageOf, LifeError } from '../../errors/life-error';
import type { Task } from '../../common/task';
import { stage } from '../progress';
import { checkFileSize } from './file-size';

/** Deflate expands about a thousandfold at most, so one push gives a few megabytes at most. */
const BYTES_PER_PUSH = 4096;
const TRAILER_BYTES = 8;
/** fflate copies a header again on every push until it ends, so an endless one must be cut off. */
const MAX_BYTES_WITHOUT_OUTPUT = 1 << 18;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** A gzip file is one or more members, each of which ends in a checksum and a size. */
interface Member {
  end: number;
  readonly chunks: Uint8Array[];
}

const damaged = (cause: string): LifeError => new LifeError('gzip-damaged', { detail: cause });

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** Decompresses to chunks, and stops as soon as they pass the size limit. */
export function* gunzip(bytes: Uint8Array): Task<Uint8Array[]> {
  const members = yield* stage(inflate(bytes), 0, 0.7);
  // fflate skips the checksums, and a flipped bit would otherwise load as other cells.
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (const { end, chunks } of members) {
    let crc = 0;
    for (const chunk of chunks) {
      crc = extendCrc(crc, chunk);
      yield;
    }
    if (end < TRAILER_BYTES || view.getInt32(end - TRAILER_BYTES, true) !== crc) {
      throw damaged('its checksum is wrong');
    }
  }
  return members.flatMap(({ chunks }) => chunks);
}

function* inflate(bytes: Uint8Array): Task<Member[]> {
  let member: Member = { end: bytes.length, chunks: [] };
  const members = [member];
  let [size, sinceOutput] = [0, 0];
  const stream = new Gunzip((chunk) => {
    checkFileSize((size += chunk.length));
    if (chunk.length === 0) return;
    member.chunks.push(chunk);
    sinceOutput = 0;
  });
  stream.onmember = (offset) => {
    member.end = offset;
    members.push((member = { end: bytes.length, chunks: [] }));
  };
  for (let at = 0; at < bytes.length; at += BYTES_PER_PUSH) {
    try {
      stream.push(bytes.subarray(at, at + BYTES_PER_PUSH), at + BYTES_PER_PUSH >= bytes.length);
    } catch (error) {
      throw error instanceof LifeError ? error : damaged(messageOf(error));
    }
    if ((sinceOutput += BYTES_PER_PUSH) > MAX_BYTES_WITHOUT_OUTPUT)
      throw damaged('no data follows a header');
    yield at / bytes.length;
  }
  return members;
}

function extendCrc(start: number, bytes: Uint8Array): number {
  let crc = ~start;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return ~crc;
}
