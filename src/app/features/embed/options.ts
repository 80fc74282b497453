import { MAX_LOOP, MAX_SPEED } from '../../../embed/messages';
import { quote } from '../../../life/errors/life-error';
import { THEMES } from '../../../life/view/themes';
import type { Speed } from '../../../workers/protocol/session-api';
import { FieldError, parsed, wholeNumber } from '../../core/parsing';

const CONTROLS = ['none', 'compact', 'full'] as const;
const MAX_STEPS_PER_SECOND = 1000;

export interface EmbedOptions {
  readonly autoplay: boolean;
  readonly loop?: number;
  readonly speed?: Speed;
  readonly theme: string;
  readonly readonly: boolean;
  readonly controls: (typeof CONTROLS)[number];
  /** Why some options were left at their defaults. Empty if none was. */
  readonly problem: string;
}

function oneOf<Word extends string>(words: readonly Word[], text: string, name: string): Word {
  const word = words.find((each) => each === text);
  if (word) return word;
  const choices = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words);
  throw new FieldError(`The ${name} must be ${choices}, not ${quote(text, 20)}.`);
}

function speedOf(generationsPerSecond: number): Speed {
  const step = Math.ceil(generationsPerSecond / MAX_STEPS_PER_SECOND);
  const stepsPerSecond = Math.round(generationsPerSecond / step);
  return { stepsPerSecond, exponent: 0, ...(step > 1 && { step }) };
}

/** Reads a query string. Parameters of other names, such as a course system adds, are left alone. */
export function readOptions(query: string): EmbedOptions {
  const given = new URLSearchParams(query.toLowerCase());
  const problems: string[] = [];
  const read = <Value>(
    name: string,
    parse: (text: string, name: string) => Value,
  ): Value | undefined => {
    const text = given.get(name)?.trim();
    if (text === undefined) return undefined;
    const { value, problem } = parsed(() => parse(text, `option "${name}"`));
    problems.push(problem);
    return value;
  };
  // In HTML any value would switch a flag on, but whoever writes "false" means it.
  const flag = (name: string): boolean =>
    read(name, (text) => !['false', '0', 'no', 'off'].includes(text)) ?? false;
  const themes = THEMES.map(({ id }) => id);
  return {
    autoplay: flag('autoplay'),
    loop: read('loop', (text, name) => wholeNumber(text, name, 1, MAX_LOOP)),
    speed: read('speed', (text, name) => speedOf(wholeNumber(text, name, 1, MAX_SPEED))),
    theme:
      read('theme', (text, name) => oneOf(themes, text.replaceAll(' ', '-'), name)) ?? 'system',
    readonly: flag('readonly'),
    controls: read('controls', (text, name) => oneOf(CONTROLS, text, name)) ?? 'full',
    problem: problems.filter(Boolean).join(' '),
  };
}
