import { readPattern } from '../../life/formats/read';
import { judgeBuild } from '../../life/lessons/build';
import { digestsOf } from '../../life/lessons/digests';
import { figureOf } from '../../life/lessons/figure';
import { lessonText, type Lesson } from '../../life/lessons/lesson';
import { judgePrediction } from '../../life/lessons/prediction';
import {
  checkLessonCells,
  checkLessonSize,
  readLesson,
  readLessonLink,
} from '../../life/lessons/read-lesson';
import { sameRuleAndEdges } from '../../life/rules/rule-and-edges';
import type { Work } from '../../life/session/command-queue';
import { bytesOf } from '../../life/storage/blob';
import { toLink } from '../../life/storage/link';
import { unpack } from '../../life/storage/packed';
import { patternText } from '../../life/storage/text';
import type { LessonJobs, LessonSource } from '../protocol/lessons';

type Handlers = {
  [Type in keyof LessonJobs]: (ask: LessonJobs[Type]['ask']) => Work<LessonJobs[Type]['answer']>;
};

function* lessonIn(source: LessonSource): Work<Lesson> {
  if (typeof source === 'string') return yield* readLesson(source);
  if ('link' in source) return yield* readLessonLink(source.link);
  checkLessonSize(source.size);
  return yield* readLesson(yield* bytesOf(source));
}

export const LESSON_JOBS: Handlers = {
  *'read-lesson'({ source }) {
    const lesson = yield* lessonIn(source);
    return { lesson, digests: digestsOf(lesson) };
  },
  'lesson-link': ({ lesson }) => toLink(new TextEncoder().encode(lessonText(lesson, 0))),
  *'step-board'({ packed }) {
    const { universe, info } = unpack(packed);
    checkLessonCells(universe);
    const board = yield* patternText('rle', universe, { ...info, name: '' });
    checkLessonSize(board.length);
    return board;
  },
  figure: ({ board }) => figureOf(board),
  *cells({ packed }) {
    yield;
    return unpack(packed).universe.pattern;
  },
  'judge-prediction': ({ packed, guesses, area }) =>
    judgePrediction(unpack(packed).universe, guesses, area),
  *'judge-build'({ packed, task, board }) {
    const { universe } = unpack(packed);
    if (sameRuleAndEdges(universe, (yield* readPattern(board)).universe))
      return yield* judgeBuild(universe, task);
    return {
      isRight: false,
      text: 'The rule or the edges are no longer the lesson’s. Start over.',
    };
  },
};
