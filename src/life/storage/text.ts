import type { Task } from '../common/task';
import { writePattern, type WritableFormat } from '../formats/write';
import type { PatternInfo, Universe } from '../patterns/universe';

/** A whole pattern file as one string, for the clipboard and the library. */
export function* patternText(
  format: WritableFormat,
  universe: Universe,
  info: PatternInfo,
): Task<string> {
  const decoder = new TextDecoder();
  const chunks = yield* writePattern(format, universe, info);
  return chunks.map((chunk) => decoder.decode(chunk, { stream: true })).join('');
}
