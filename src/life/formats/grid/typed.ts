import { LIMITS } from '../../common/limits';
import type { Task } from '../../common/task';
import { LifeError } from '../../errors/life-error';
import type { Pattern } from '../../patterns/pattern';
import type { Reading } from '../reading/reading';
import { rleWithoutHeader } from '../rle';
import { Text } from '../text/text';
import { findBodyInProse } from './body-in-prose';
import { linesOf } from './clean-lines';
import { readCoordinates } from './coordinates';
import { refuseNamedRule } from './named-rule';
import { readTypedGrid } from './typed-grid';

/** Reads what people type, as opposed to what Life programs save. Gives nothing for prose. */
export function* readTyped(text: Text, reading: Reading): Task<Pattern | undefined> {
  if (text.length > LIMITS.gridBytes) {
    if (yield* text.contains(/^[\d.#,;\s[\]-]{100}/m)) throw new LifeError('grid-too-large');
    return undefined;
  }
  const lines = yield* linesOf(text);
  const found = findBodyInProse(lines);
  if (!found)
    return (yield* readCoordinates(lines, reading)) ?? (yield* readTypedGrid(text, reading));
  refuseNamedRule(found.skipped, reading);
  reading.warn('The pattern is taken from the RLE in the text. The words around it are skipped.');
  return yield* rleWithoutHeader.read(new Text([`${found.body}\n`]), reading);
}
