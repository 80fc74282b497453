import type { InferInput, InferOutput } from 'valibot';
import type { LessonSchema } from './schema';

export const LESSON_FORMAT = 'life-workbench-lesson';
export const LESSON_VERSION = 2;

export const OVERLAYS = ['counts', 'fates', 'ages', 'trails', 'envelope', 'inspector'] as const;
export const GOALS = ['still-life', 'oscillator', 'spaceship', 'dies-out'] as const;

export type Lesson = InferOutput<typeof LessonSchema>;
/** A lesson as it is written, where what has a default may be left out. */
export type WrittenLesson = InferInput<typeof LessonSchema>;
export type Step = Lesson['steps'][number];
export type Build = Extract<Step['task'], { type: 'build' }>;
export type LessonOverlay = (typeof OVERLAYS)[number];

/** U+FFFD is escaped, since the reader takes it for a sign of another encoding. */
export const lessonText = (lesson: WrittenLesson, indent = 2): string =>
  `${JSON.stringify(lesson, null, indent).replaceAll('\ufffd', '\\ufffd')}\n`;
