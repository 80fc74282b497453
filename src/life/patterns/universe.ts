import type { Rule } from '../rules/rule';
import type { RuleAndEdges } from '../rules/rule-and-edges';
import type { Pattern } from './pattern';

/** One moment of a run: all that is needed to go on from it. Every cell lies on the board. */
export interface Universe<Kind extends Rule = Rule> extends RuleAndEdges<Kind> {
  readonly pattern: Pattern;
  readonly generation: bigint;
}

/** What a file says about its pattern. Always plain text. */
export interface PatternInfo {
  readonly name: string;
  readonly author: string;
  readonly comments: readonly string[];
}

export const NO_INFO: PatternInfo = { name: '', author: '', comments: [] };
