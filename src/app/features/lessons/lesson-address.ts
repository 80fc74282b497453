import type { LessonSource } from '../../../workers/protocol/lessons';

export const LESSON_FRAGMENT = '#lesson=';
/** Session storage has the text of the window's lesson under this key. */
export const LESSON_KEY = 'life-workbench.lesson';

export const lessonLink = ({ hash } = location): LessonSource | null =>
  hash.startsWith(LESSON_FRAGMENT) ? { link: hash.slice(LESSON_FRAGMENT.length) } : null;

/** The lesson that was open before a reload. */
export function recallLesson(): string | null {
  try {
    return sessionStorage.getItem(LESSON_KEY);
  } catch {
    return null;
  }
}
