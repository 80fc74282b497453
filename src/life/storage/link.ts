import { deflateSync, Inflate } from 'fflate';
import { LIMITS } from '../common/limits';
import { LifeError } from '../errors/life-error';
import type { Task } from '../common/task';
import type { Packed } from './packed';

const VERSION = 2;
/** Browsers take longer links, but mail and chat programs cut them. */
const MAX_LINK = 32_000;
/** Deflate shrinks by about 1,000 times at best. */
const BEST_RATIO = 1000;
const PIECE_BYTES = 4096;

/** Null when the board is too large for a link. */
export function* toLink(packed: Packed): Task<string | null> {
  if (packed.length > MAX_LINK * BEST_RATIO) return null;
  yield;
  const bytes = deflateSync(packed, { level: 9 });
  if ((bytes.length * 4) / 3 > MAX_LINK) return null;
  const base64 = btoa(String.fromCharCode(...bytes));
  return `${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

export function* fromLink(state: string): Task<Packed> {
  const [, version, data] = /^(\d+)\.(.*)$/.exec(state) ?? [];
  if (Number(version) > VERSION) throw new LifeError('link-newer');
  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    const text = atob(data.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(text, (character) => character.charCodeAt(0));
    const inflate = new Inflate((chunk) => {
      chunks.push(chunk);
      length += chunk.length;
    });
    for (let at = 0; at < bytes.length && length <= LIMITS.fileBytes; at += PIECE_BYTES) {
      inflate.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
      yield at / bytes.length;
    }
  } catch {
    throw new LifeError('link-damaged');
  }
  if (length > LIMITS.fileBytes) throw new LifeError('link-too-large');
  const packed = new Uint8Array(length);
  let at = 0;
  for (const chunk of chunks) {
    packed.set(chunk, at);
    at += chunk.length;
  }
  return packed;
}
