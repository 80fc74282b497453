import { LIMITS } from '../../life/common/limits';
import { LifeError } from '../../life/errors/life-error';
import type { Task } from '../../life/common/task';
import { readPattern } from '../../life/formats/read';
import {
  lossesOf,
  WRITABLE_FORMATS,
  writePattern,
  type WritableFormat,
} from '../../life/formats/write';
import { boundsOf } from '../../life/patterns/pattern';
import type { PatternInfo, Universe } from '../../life/patterns/universe';
import { patternText } from '../../life/storage/text';
import { bytesOf } from '../../life/storage/blob';
import type { Work } from '../../life/session/command-queue';
import type { Jobs } from '../protocol/jobs-api';
import { unpack } from '../../life/storage/packed';
import { thumbnailOf } from '../../life/rendering/thumbnail';

export function* card(ask: Jobs['card']['ask']): Work<Jobs['card']['answer']> {
  const { universe, info, warnings } =
    'file' in ask
      ? yield* readPattern(yield* bytesOf(ask.file))
      : { ...unpack(ask.packed), warnings: [] };
  const bounds = boundsOf(universe.pattern);
  if (!bounds) throw new LifeError('no-cells', { verb: 'keep' });
  const format = bounds.width * bounds.height > LIMITS.selectionArea ? 'mc' : 'rle';
  const text = yield* patternText(format, universe, info);
  return {
    name: info.name,
    rule: universe.rule.name,
    text,
    thumbnail: thumbnailOf(universe.pattern),
    warnings,
  };
}

export function* thumbnail({
  packed,
}: Jobs['thumbnail']['ask']): Task<Jobs['thumbnail']['answer']> {
  const { pattern } = unpack(packed).universe;
  yield;
  return thumbnailOf(pattern);
}

export function* losses({ packed }: Jobs['losses']['ask']): Task<Jobs['losses']['answer']> {
  const { universe, info } = unpack(packed);
  const byFormat = {} as Jobs['losses']['answer'];
  for (const format of WRITABLE_FORMATS) {
    byFormat[format] = lossesOf(format, universe, info);
    yield;
  }
  return byFormat;
}

export function* fileOf(format: WritableFormat, universe: Universe, info: PatternInfo): Task<Blob> {
  const chunks = yield* writePattern(format, universe, info);
  // As text/plain, browsers would add .txt to the file's name.
  return new Blob(chunks as BlobPart[], { type: 'application/octet-stream' });
}

export function write({ packed, format }: Jobs['write']['ask']): Task<Blob> {
  const { universe, info } = unpack(packed);
  return fileOf(format, universe, info);
}

export function* rename({ text, name }: Jobs['rename']['ask']): Task<Blob> {
  const { universe, info } = yield* readPattern(text);
  return yield* fileOf(text.startsWith('[M2]') ? 'mc' : 'rle', universe, { ...info, name });
}
