import type { Task } from '../../common/task';
import { LifeError } from '../../errors/life-error';
import type { TableRule } from '../../rules/rule';

/** What a `@TABLE` or a `@TREE` section comes to. */
export type Definition = Pick<TableRule, 'states' | 'neighbourhood' | 'tree'>;

/** Reads a section line by line. A line comes without its comment, and is never empty. */
export interface SectionReader {
  read(line: string): Task<void> | undefined;
  finish(): Task<Definition>;
}

export function wholeNumber(text: string, what: string, least: number, most: number): number {
  const value = /^\d+$/.test(text) ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  throw new LifeError('rule-file-value', { what, text, allowed: `from ${least} to ${most}` });
}

/** The choice that a text names, in any letter case. */
export function oneOf(text: string, what: string, choices: readonly string[]): string {
  const choice = choices.find((each) => each.toLowerCase() === text.toLowerCase());
  if (choice) return choice;
  const allowed = `${choices.length > 1 ? 'one of ' : ''}${choices.join(', ')}`;
  throw new LifeError('rule-file-value', { what, text, allowed });
}

export function given<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new LifeError('rule-file-lacks', { what });
  return value;
}
