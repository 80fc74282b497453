import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { Task } from '../../common/task';
import { stage, WORK_PER_SLICE } from '../progress';
import { checkFileSize } from './file-size';
import { gunzip, isGzip } from './gunzip';
import { Text } from './text';

/** Turns a file or a paste into text with plain line ends and spaces, and no mail quoting. */
export function* decodeText(input: Uint8Array | string): Task<Text> {
  checkFileSize(input.length);
  if (typeof input === 'string') return yield* splitIntoBlocks(input);
  const bytes = isGzip(input) ? yield* stage(gunzip(input), 0, 0.7) : input;
  return yield* stage(splitIntoBlocks(legacyHookDecode(bytes)), 0.7, 1);
}

function* splitIntoBlocks(text: string): Task<Text> {
  const blocks: string[] = [];
  let unfinished = '';
  let afterReturn = false;
  for (let at = 0, raw; at < text.length; at += raw.length) {
    raw = wholeLinesOf(text.slice(at, at + WORK_PER_SLICE));
    const part = withoutLoneZeros(raw);
    const repaired = repair(afterReturn && part[0] === '\n' ? part.slice(1) : part);
    afterReturn = part.endsWith('\r');
    const end = repaired.lastIndexOf('\n') + 1;
    if (end > 0) blocks.push(undecorate(unfinished + repaired.slice(0, end)));
    unfinished = end > 0 ? repaired.slice(end) : unfinished + repaired;
    yield at / text.length;
  }
  if (unfinished !== '') blocks.push(undecorate(`${unfinished}\n`));
  return new Text(blocks);
}

/** A block that is one piece of the text needs no copy. Without a line end, this keeps it all. */
const wholeLinesOf = (part: string): string =>
  part.slice(0, part.lastIndexOf('\n') + 1 || undefined);

/** UTF-16 without a byte order mark leaves a zero beside each letter. A run of zeros is damage. */
const withoutLoneZeros = (part: string): string =>
  part.includes('\0') ? part.replace(/(?<!\0)\0(?!\0)/g, '') : part;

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
