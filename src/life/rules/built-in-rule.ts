import { LifeError } from '../errors/life-error';
import { missingRule } from './parse-rule';
import { parseRulestring, type RuleAndEdges } from './rulestring';

/** Like `parseRulestring`, for work that takes no rule files. */
export function parseBuiltInRule(text: string): RuleAndEdges {
  try {
    return parseRulestring(text);
  } catch (error) {
    // The usual advice, to supply a rule file, would not help.
    throw missingRule(error) ? new LifeError('rule-not-built-in', { text }) : error;
  }
}
