import { formatCount } from '../../life/common/integers';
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
import { LIBRARY } from '../../life/library/library';
import { readEntry } from '../../life/library/read-entry';
import { boundsOf, translate } from '../../life/patterns/pattern';
import { NO_INFO, type PatternInfo, type Universe } from '../../life/patterns/universe';
import { UNBOUNDED } from '../../life/rules/edges';
import type { ClassicCard, Jobs } from '../protocol/jobs-api';
import { unpack } from '../../life/storage/packed';
import { thumbnailOf } from '../../life/rendering/thumbnail';

function* textOf(format: WritableFormat, universe: Universe, info: PatternInfo): Task<string> {
  const decoder = new TextDecoder();
  const chunks = yield* writePattern(format, universe, info);
  return chunks.map((chunk) => decoder.decode(chunk, { stream: true })).join('');
}

export function* classics(): Task<ClassicCard[]> {
  const cards: ClassicCard[] = [];
  for (const entry of LIBRARY) {
    const { id, name, category, rule, description, discoverer, year } = entry;
    const universe = yield* readEntry(entry);
    const text = yield* textOf('rle', universe, {
      name,
      author: discoverer ?? '',
      comments: [description],
    });
    const thumbnail = thumbnailOf(universe.pattern);
    cards.push({ id, name, category, rule, description, discoverer, year, text, thumbnail });
  }
  return cards;
}

export function* card(ask: Jobs['card']['ask']): Task<Jobs['card']['answer']> {
  const { universe, info, warnings } =
    'file' in ask ? yield* readPattern(ask.file) : { ...unpack(ask.packed), warnings: [] };
  const bounds = boundsOf(universe.pattern);
  if (!bounds) throw new LifeError('There are no live cells to keep.');
  const format = bounds.width * bounds.height > LIMITS.selectionArea ? 'mc' : 'rle';
  const text = yield* textOf(format, universe, info);
  return {
    name: info.name,
    rule: universe.rule.name,
    text,
    thumbnail: thumbnailOf(universe.pattern),
    warnings,
  };
}

export function* copy({ packed }: Jobs['copy']['ask']): Task<string> {
  const { pattern, rule } = unpack(packed).universe;
  const bounds = boundsOf(pattern);
  if (!bounds) throw new LifeError('There are no live cells to copy.');
  if (bounds.width * bounds.height > LIMITS.selectionArea) {
    throw new LifeError(
      `Cells spread over ${formatCount(bounds.width)} × ${formatCount(bounds.height)} are too many to copy: the limit is an area of 2^26 cells. Save them as macrocell instead.`,
    );
  }
  const cells = translate(pattern, -bounds.x, -bounds.y);
  return yield* textOf('rle', { rule, edges: UNBOUNDED, generation: 0n, pattern: cells }, NO_INFO);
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

function* fileOf(format: WritableFormat, universe: Universe, info: PatternInfo): Task<Blob> {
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
