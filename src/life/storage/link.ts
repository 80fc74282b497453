import { deflateRaw } from 'pako';
import { gunzip } from '../formats/text/gunzip';
import { LifeError } from '../errors/life-error';
import type { Task } from '../common/task';
import type { Packed } from './packed';

const VERSION = 2;
/** Browsers take longer links, but mail and chat programs cut them. */
const MAX_LINK = 32_000;
/** Deflate shrinks by about 1,000 times at best. */
const BEST_RATIO = 1000;
/** zlib's setting for a window of 32 KB with no wrapper. */
const RAW_WINDOW_BITS = -15;

/** Null when the board is too large for a link. */
export function* toLink(packed: Packed): Task<string | null> {
  if (packed.length > MAX_LINK * BEST_RATIO) return null;
  yield;
  const bytes = deflateRaw(packed, { level: 9 });
  if ((bytes.length * 4) / 3 > MAX_LINK) return null;
  const base64 = btoa(String.fromCharCode(...bytes));
  return `${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

export function* fromLink(state: string): Task<Uint8Array> {
  const [, version, data] = /^(\d+)\.(.*)$/.exec(state) ?? [];
  if (Number(version) > VERSION) throw new LifeError('link-newer');
  try {
    const text = atob(data.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(text, (character) => character.charCodeAt(0));
    return yield* gunzip(bytes, RAW_WINDOW_BITS);
  } catch (error) {
    const tooLarge = error instanceof LifeError && error.code === 'file-too-large';
    throw new LifeError(tooLarge ? 'link-too-large' : 'link-damaged');
  }
}
