import type { Task } from '../../common/task';
import { stage, WORK_PER_SLICE } from '../progress';
import { checkFileSize } from './file-size';
import { gunzip, isGzip } from './gunzip';
import { Text } from './text';

const NEWLINE = 10;

/** Turns a file or a paste into text with plain line ends and spaces, and no mail quoting. */
export function* decodeText(input: Uint8Array | string): Task<Text> {
  checkFileSize(input.length);
  if (typeof input === 'string') return yield* collect(partsOf(input), input.length);
  if (!isGzip(input)) return yield* decodeChunks([input]);
  const chunks = yield* stage(gunzip(input), 0, 0.7);
  return yield* stage(decodeChunks(chunks), 0.7, 1);
}

function* decodeChunks(chunks: readonly Uint8Array[]): Task<Text> {
  const size = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
  const marked = markedEncoding(chunks[0] ?? new Uint8Array());
  if (marked) return yield* collect(decoded(chunks, marked, false), size);
  try {
    return yield* collect(decoded(chunks, 'utf-8', true), size);
  } catch (error) {
    if ((error as Error).name !== 'TypeError') throw error;
    return yield* collect(decoded(chunks, 'latin1', false), size);
  }
}

/** Without a byte order mark, UTF-16 shows by the zero bytes of its first two letters. */
function markedEncoding([a, b, c, d]: Uint8Array): string | undefined {
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return 'utf-16be';
  return a === 0xef && b === 0xbb && c === 0xbf ? 'utf-8' : undefined;
}

function* partsOf(text: string): Generator<string> {
  for (let at = 0; at < text.length; at += WORK_PER_SLICE) {
    yield text.slice(at, at + WORK_PER_SLICE);
  }
}

function* decoded(
  chunks: readonly Uint8Array[],
  encoding: string,
  fatal: boolean,
): Generator<string> {
  const decoder = new TextDecoder(encoding, { fatal });
  for (const chunk of chunks) {
    for (let at = 0, part; at < chunk.length; at += part.length) {
      part = chunk.subarray(at, at + WORK_PER_SLICE);
      // A part that ends with a line becomes a block without being copied.
      part = part.subarray(0, part.lastIndexOf(NEWLINE) + 1 || part.length);
      // UTF-8 that ends in ASCII has no character cut in two, and decodes much faster as a whole.
      yield decoder.decode(part, { stream: encoding !== 'utf-8' || part[part.length - 1] > 127 });
    }
  }
  yield decoder.decode();
}

function* collect(parts: Iterable<string>, size: number): Task<Text> {
  const blocks: string[] = [];
  let [unfinished, afterReturn, done] = ['', false, 0];
  for (const part of parts) {
    if (part === '') continue;
    const repaired = repair(afterReturn && part[0] === '\n' ? part.slice(1) : part);
    afterReturn = part.endsWith('\r');
    const end = repaired.lastIndexOf('\n') + 1;
    if (end > 0) blocks.push(undecorate(unfinished + repaired.slice(0, end)));
    unfinished = end > 0 ? repaired.slice(end) : unfinished + repaired;
    yield (done += part.length) / size;
  }
  if (unfinished !== '') blocks.push(undecorate(`${unfinished}\n`));
  return new Text(blocks);
}

/** In order. DOS editors end a file with U+001A. */
const REPAIRS = Object.entries({
  '\ufeff': '',
  '\u200b': '',
  '\u001a': '',
  '\u00a0': ' ',
  '\r\n': '\n',
  '\r': '\n',
  '\u2028': '\n',
  '\u2029': '\n',
});
// eslint-disable-next-line no-control-regex
const COLOUR_CODE = /\x1b\[[\d;]{0,40}m/g;

/** A search for a string is many times faster than one for a class of characters. */
function repair(part: string): string {
  return REPAIRS.reduce((text, [found, put]) => text.replaceAll(found, put), part);
}

/** Removes what a terminal or a mail program adds to whole lines: colour codes and quoting. */
function undecorate(block: string): string {
  const plain = block.includes('\x1b') ? block.replace(COLOUR_CODE, '') : block;
  return plain.includes('>') ? plain.replace(/^[ \t]*(?:> ?){1,32}/gm, '') : plain;
}
