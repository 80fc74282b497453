import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import * as v from 'valibot';
import { formatCount } from '../common/integers';
import { LIMITS } from '../common/limits';
import type { Task } from '../common/task';
import { errorData, LifeError, messageOf, quote } from '../errors/life-error';
import { readPattern } from '../formats/read';
import { populationOf } from '../patterns/pattern';
import type { Universe } from '../patterns/universe';
import { fromLink } from '../storage/link';
import { LESSON_FORMAT, LESSON_VERSION, type Lesson } from './lesson';
import { LessonSchema } from './schema';

const Header = v.object({ format: v.literal(LESSON_FORMAT), version: v.optional(v.unknown()) });

const damaged = (detail: string): LifeError => new LifeError('lesson-damaged', { detail });
const inStep = (index: number, cause: LifeError): LifeError =>
  new LifeError('in-step', { step: index + 1, cause: errorData(cause) });

/** Reads a lesson and every board in it. Throws a `LifeError` that names the cause. */
export function* readLesson(input: Uint8Array | string): Task<Lesson> {
  checkLessonSize(typeof input === 'string' ? new Blob([input]).size : input.length);
  const json = parseJson(typeof input === 'string' ? input : legacyHookDecode(input));
  if (!v.is(Header, json)) throw damaged(`It has no "format": "${LESSON_FORMAT}"`);
  if (Number(json.version) > LESSON_VERSION) throw new LifeError('lesson-newer');
  const result = v.safeParse(LessonSchema, json, { abortEarly: true });
  if (!result.success) throw refusalOf(result.issues[0]);
  for (const [index, { board }] of result.output.steps.entries()) {
    try {
      checkLessonCells((yield* readPattern(board)).universe);
    } catch (error) {
      throw error instanceof LifeError ? inStep(index, error) : error;
    }
  }
  return result.output;
}

/** `state` is what follows `#lesson=`. */
export function* readLessonLink(state: string): Task<Lesson> {
  checkLessonSize(state.length);
  return yield* readLesson(yield* fromLink(state));
}

export function checkLessonSize(bytes: number): void {
  if (bytes > LIMITS.lessonBytes) throw new LifeError('lesson-too-large');
}

function parseJson(text: string): unknown {
  if (text.includes('\ufffd')) throw damaged('It is not UTF-8. Save it in that encoding');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw damaged(`It is not valid JSON: ${messageOf(error).replace(/\s+/g, ' ')}`);
  }
}

function refusalOf({ path, type, expected, input, message }: v.BaseIssue<unknown>): LifeError {
  const keys = (path ?? []).map(({ key }) => key);
  const field = quote(keys.findLast((key) => typeof key === 'string') ?? '');
  const isUnknown = type === 'strict_object' && expected === 'never';
  const fault = isUnknown ? 'is unknown' : input === undefined ? 'is missing' : message;
  const [, index] = keys;
  if (typeof index !== 'number') return damaged(`The field ${field} ${fault}`);
  return inStep(index, damaged(keys.length > 2 ? `The field ${field} ${fault}` : `It ${fault}`));
}

export function checkLessonCells({ pattern }: Universe): void {
  if (populationOf(pattern) > LIMITS.lessonCells)
    throw damaged(`Its board is over the limit of ${formatCount(LIMITS.lessonCells)} live cells`);
}
