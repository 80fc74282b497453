import * as v from 'valibot';
import { formatCount } from '../common/integers';
import { LIMITS } from '../common/limits';
import { quote } from '../errors/life-error';
import { GOALS, LESSON_FORMAT, LESSON_VERSION, OVERLAYS } from './lesson';

// Each message ends a sentence that starts with the field's name.
const oneOf = (options: readonly string[]): string =>
  `must be ${options.map((option) => quote(option)).join(' or ')}`;

const choice = <Option extends string>(options: readonly Option[]): v.GenericSchema<Option> =>
  v.picklist(options, oneOf(options));

function whole(least: number, most: number): v.GenericSchema<number> {
  const range = `must be a whole number from ${formatCount(least)} to ${formatCount(most)}`;
  const fits = (value: number): boolean =>
    Number.isInteger(value) && value >= least && value <= most;
  return v.pipe(v.number(range), v.check(fits, range));
}

/** JSON has no strings of several lines, so a list of lines will do too. */
const text = (longest: number): v.GenericSchema<string | string[], string> =>
  v.pipe(
    v.union([v.string(), v.array(v.string())], 'must be text'),
    v.transform((lines) => [lines].flat().join('\n')),
    v.maxLength(longest, `is over the limit of ${formatCount(longest)} characters`),
  );

const Title = v.pipe(text(LIMITS.lessonTitle), v.trim(), v.nonEmpty('is empty'));
const Prose = v.optional(text(LIMITS.lessonText), '');
const NO_OBJECT = 'must be an object';

const Build = v.pipe(
  v.strictObject({
    type: v.literal('build'),
    goal: choice(GOALS),
    cells: v.optional(whole(1, LIMITS.builtCells)),
    period: v.optional(whole(1, LIMITS.builtGenerations)),
  }),
  v.check(
    ({ goal, period }) => !period || goal === 'spaceship' || (goal === 'oscillator' && period > 1),
    'can have a period only for a spaceship, or of 2 or more for an oscillator',
  ),
);

const Exercise = v.variant(
  'type',
  [
    v.strictObject({ type: v.literal('predict') }),
    v.strictObject({ type: v.literal('number'), answer: whole(0, Number.MAX_SAFE_INTEGER) }),
    Build,
  ],
  ({ path }) => (path ? oneOf(['predict', 'number', 'build']) : NO_OBJECT),
);

const Step = v.strictObject(
  {
    title: Title,
    text: Prose,
    /** A pattern file in any format. */
    board: text(LIMITS.lessonBytes),
    overlays: v.optional(v.array(choice(OVERLAYS), 'must be a list'), []),
    /** Generations a second. */
    speed: v.optional(whole(1, 1000)),
    task: v.optional(Exercise),
    hint: Prose,
    /** `check` opens Check my program. A lesson can run no other action. */
    button: v.optional(choice(['check'])),
  },
  NO_OBJECT,
);

export const LessonSchema = v.strictObject({
  format: v.literal(LESSON_FORMAT),
  version: v.literal(LESSON_VERSION, `must be the number ${LESSON_VERSION}`),
  title: Title,
  summary: Prose,
  steps: v.pipe(
    v.array(Step, 'must be a list'),
    v.nonEmpty('is empty'),
    v.maxLength(LIMITS.lessonSteps, `is over the limit of ${LIMITS.lessonSteps}`),
  ),
});
