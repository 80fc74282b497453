import { LIMITS, MEGABYTE } from '../common/limits';

export const LESSON_MESSAGES = {
  'file-is-lesson': () => 'This is a lesson, which opens in the page with File, Open.',
  'lesson-damaged': ({ detail }: { detail: string }) => `${detail}.`,
  'lesson-newer': () => 'It needs a newer version of Life Workbench.',
  'lesson-too-large': () =>
    `It is over the limit of ${LIMITS.lessonBytes / MEGABYTE} MB for a lesson.`,
};
