import type { Feedback } from '../../life/lessons/build';
import type { Figure, Squares } from '../../life/lessons/figure';
import type { Build, Lesson } from '../../life/lessons/lesson';
import type { PredictionVerdict } from '../../life/lessons/prediction';
import type { Cell, Rect } from '../../life/patterns/geometry';
import type { Pattern } from '../../life/patterns/pattern';
import type { Packed } from '../../life/storage/packed';

export type { Feedback, Figure, PredictionVerdict, Squares };

/** A file, its text, or what follows `#lesson=` in a link. */
export type LessonSource = Blob | string | { readonly link: string };

/** A lesson that has been found sound, with a digest for each step. */
export interface CheckedLesson {
  readonly lesson: Lesson;
  readonly digests: readonly string[];
}

export interface LessonJobs {
  'read-lesson': { ask: { source: LessonSource }; answer: CheckedLesson };
  /** Null when the lesson is too long for a link. */
  'lesson-link': { ask: { lesson: Lesson }; answer: string | null };
  /** A board as a step holds it. */
  'step-board': { ask: { packed: Packed }; answer: string };
  figure: { ask: { board: string }; answer: Figure };
  cells: { ask: { packed: Packed }; answer: Pattern };
  'judge-prediction': {
    ask: { packed: Packed; guesses: readonly Cell[]; area: Rect | null };
    answer: PredictionVerdict;
  };
  /** `board` is the step's own, whose rule and edges must still hold. */
  'judge-build': { ask: { packed: Packed; task: Build; board: string }; answer: Feedback };
}
