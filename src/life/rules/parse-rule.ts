import { errorData, LifeError } from '../errors/life-error';
import { families } from '../families/loader';
import { parseNotation } from './notation';
import type { Rule, TableRule } from './rule';

/** A rule's name becomes a file's, so it has no slash, comma or dot. */
export const isRuleName = (text: string): boolean => /^[\p{L}\d_][\p{L}\d_+-]{0,199}$/u.test(text);

export const sameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** Reads a rule in any spelling, without edges. The tables `atHand` come before what is built in. */
export function parseRule(written: string, atHand: readonly TableRule[] = []): Rule {
  const text = written.trim();
  const own = atHand.find(({ name }) => sameName(name, text));
  if (own && !/^life(history)?$/i.test(text)) return own;
  let rule: Rule | null | undefined;
  try {
    rule = parseNotation(text) ?? families().builtInTable(text);
  } catch (error) {
    if (!(error instanceof LifeError) || !isRuleName(text)) throw error;
    // "B3_ships" is no B/S rule, but there may be a file of that name.
    throw new LifeError('rule-missing', { name: text, cause: errorData(error) });
  }
  if (rule) return rule;
  if (isRuleName(text)) throw new LifeError('rule-missing', { name: text });
  throw new LifeError('rule-unknown', { text });
}

/** The name of the rule whose file an error asks for, if it does. */
export function missingRule(error: unknown): string | undefined {
  const isMissing = error instanceof LifeError && error.code === 'rule-missing';
  return isMissing ? (error.params as { name: string }).name : undefined;
}
