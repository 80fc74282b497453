import { LIMITS } from '../common/limits';
import type { Task } from '../common/task';
import { errorData, LifeError } from '../errors/life-error';
import { families } from '../families/loader';
import { missingRule, sameName } from '../rules/parse-rule';
import type { TableRule } from '../rules/rule';
import { stage } from './progress';
import { decodeText } from './text/decode';
import type { Text } from './text/text';
import { unwrap } from './text/unwrap';

export interface RuleSource {
  /** The file's name, for messages. */
  readonly file: string;
  readonly content: Uint8Array | string;
}

/** Finds the `.rule` file for a name that is not built in. */
export type FindRule = (name: string) => RuleSource | undefined;

/** Golly would stumble over a rule after a macrocell's nodes, so there its lines are comments. */
export const RULE_COMMENT = '#T ';
const RULE_START = /^[^\S\n]*@RULE\b/im;
const TABLE_START = /^\s*@(TABLE|TREE)\b/i;
const RLE_HEADER = /^\s*x\s*=\s*\d+\s*,\s*y\s*=/i;
const RLE_NOTE = /^\s*#(CXRLE|[CNO])\b/;

export function* readRuleSource({ file, content }: RuleSource): Task<TableRule> {
  try {
    if (content.length > LIMITS.ruleFileBytes) throw new LifeError('rule-file-too-large');
    const text = yield* stage(decodeText(content), 0, 0.1);
    return yield* stage(families().readRuleFile(yield* unwrap(text)), 0.1, 1);
  } catch (error) {
    if (!(error instanceof LifeError) || !file) throw error;
    throw new LifeError('in-file', { file, cause: errorData(error) });
  }
}

/** Does work that reads a rule's name. If that needs a file, it compiles the file and starts again. */
export function* withRules<Result>(
  work: (atHand: readonly TableRule[]) => Task<Result>,
  find?: FindRule,
): Task<Result> {
  try {
    return yield* work([]);
  } catch (error) {
    const name = missingRule(error);
    const source = name && find?.(name);
    if (!source) throw error;
    const rule = yield* readRuleSource(source);
    if (sameName(rule.name, name)) return yield* work([rule]);
    throw new LifeError('rule-file-other', { file: source.file, name: rule.name });
  }
}

/** Parts a file into its pattern, and the text of a rule that it carries. */
export function* splitOffRule(text: Text): Task<{ pattern: Text; rule?: Text }> {
  if (!(yield* text.contains('@'))) return { pattern: text };
  if (yield* text.contains(`${RULE_COMMENT}@RULE`)) {
    const isRule = (line: string): boolean => line.startsWith(RULE_COMMENT);
    return {
      pattern: yield* text.excerpt(1, Infinity, (line) => (isRule(line) ? '' : line)),
      rule: yield* text.excerpt(1, Infinity, (line) =>
        isRule(line) ? line.slice(RULE_COMMENT.length) : '',
      ),
    };
  }
  const { first, after } = yield* findRuleLines(text);
  if (!first) return { pattern: text };
  if (after)
    return {
      pattern: yield* text.excerpt(after, Infinity),
      rule: yield* text.excerpt(first, after - 1),
    };
  return { pattern: yield* text.excerpt(1, first - 1), rule: yield* text.excerpt(first, Infinity) };
}

/** Where a rule starts, and where the pattern does if it comes after the rule. 0 is nowhere. */
function* findRuleLines(text: Text): Task<{ first: number; after: number }> {
  const found = { first: 0, after: 0 };
  let hasPatternAbove = false;
  // An RLE above the table is an example in the rule's description.
  let isPastTable = false;
  let notesFrom = 0;
  yield* text.eachLine(({ number, text: line }) => {
    const isHeader = RLE_HEADER.test(line);
    if (!found.first && RULE_START.test(line)) found.first = number;
    if (!found.first) hasPatternAbove ||= isHeader;
    isPastTable ||= TABLE_START.test(line);
    if (found.first && isPastTable && isHeader) found.after = notesFrom || number;
    notesFrom = RLE_NOTE.test(line) ? notesFrom || number : 0;
    return found.after || (found.first && hasPatternAbove) ? 'stop' : undefined;
  });
  return found;
}
