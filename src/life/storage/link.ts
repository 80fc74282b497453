import { deflateSync, Inflate } from 'fflate';
import { LIMITS } from '../common/limits';
import { LifeError } from '../errors/life-error';
import type { Task } from '../common/task';
import type { Jobs } from '../../workers/protocol/jobs-api';
import type { Packed } from '../session/commands-api';

const VERSION = 1;
/** Browsers take longer links, but mail and chat programs cut them. */
const MAX_LINK = 32_000;
/** Deflate shrinks by about 1,000 times at best. */
const BEST_RATIO = 1000;
const PIECE_BYTES = 4096;

export function* toLink({ packed }: Jobs['to-link']['ask']): Task<string | null> {
  if (packed.length > MAX_LINK * BEST_RATIO) return null;
  yield;
  const bytes = deflateSync(packed, { level: 9 });
  if ((bytes.length * 4) / 3 > MAX_LINK) return null;
  const base64 = btoa(String.fromCharCode(...bytes));
  return `${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

export function* fromLink({ state }: Jobs['from-link']['ask']): Task<Packed> {
  const [, version, data] = /^(\d+)\.(.*)$/.exec(state) ?? [];
  if (Number(version) > VERSION)
    throw new LifeError('The link comes from a newer version of Life Workbench.');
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
    throw new LifeError('The link is damaged. Perhaps it was cut short on its way here.');
  }
  if (length > LIMITS.fileBytes)
    throw new LifeError('The link holds more than the limit of 256 MB.');
  const packed = new Uint8Array(length);
  let at = 0;
  for (const chunk of chunks) {
    packed.set(chunk, at);
    at += chunk.length;
  }
  return packed;
}
