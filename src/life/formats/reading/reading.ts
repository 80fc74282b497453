import { LifeError } from '../../errors/life-error';
import type { PatternInfo } from '../../patterns/universe';
import { UNBOUNDED } from '../../rules/edges';
import { parseRulestring, type RuleAndEdges } from '../../rules/rulestring';
import { LIFE } from '../../rules/parse-rule';
import { atLine, type Line } from '../text/text';

const MAX_COMMENTS = 100_000;
/** Converting a decimal number takes more than linear time, and cannot be sliced. */
const MAX_GENERATION_DIGITS = 1_000_000;
const LIFE_HISTORY = /^\s*lifehistory\s*(:|$)/i;
const HISTORY_WALL = 6;

/** All that a file says apart from its cells, gathered while a format reads it. */
export class Reading {
  generation = 0n;
  /** The rule as the file writes it, with its edges. */
  ownRule?: { readonly text: string; readonly line: Line };
  private readonly warningSet = new Set<string>();
  private readonly labels = { name: '', author: '' };
  private readonly comments: string[] = [];
  private settled?: { ruleAndEdges: RuleAndEdges; isHistory: boolean };

  /** `override` takes the place of the file's rule and edges, which are then not even checked. */
  constructor(readonly override?: string) {}

  get ruleAndEdges(): RuleAndEdges {
    return this.settle().ruleAndEdges;
  }

  get info(): PatternInfo {
    return { ...this.labels, comments: this.comments };
  }

  get warnings(): string[] {
    return [...this.warningSet];
  }

  warn(sentence: string): void {
    this.warningSet.add(sentence);
  }

  /** An empty pattern and a file that lost its body look the same in most formats. */
  warnOfMissingBody(): void {
    this.warn('The file ends after its header: it is an empty pattern, or it was cut short.');
  }

  nameRule(text: string, line: Line): void {
    this.ownRule = { text: text.trim(), line };
    this.settled = undefined;
  }

  setGeneration(digits: string): void {
    if (!/^\+?\d[\d,]*$/.test(digits)) throw new LifeError('generation-invalid', { text: digits });
    if (digits.length > MAX_GENERATION_DIGITS) throw new LifeError('generation-too-long');
    this.generation = BigInt(digits.replaceAll(',', ''));
  }

  /** A second name or author is kept as a comment. */
  label(kind: 'name' | 'author', text: string): void {
    if (this.labels[kind] === '') this.labels[kind] = text.trim();
    else this.comment(text.trim());
  }

  comment(text: string): void {
    if (this.comments.length < MAX_COMMENTS) this.comments.push(text);
    else this.warn(TOO_MANY_COMMENTS);
  }

  /** The state to store for one that the file gives. Refuses a state that the rule lacks. */
  stateFor(written: number): number {
    const { ruleAndEdges, isHistory } = this.settle();
    if (isHistory && written <= HISTORY_WALL) {
      if (written === HISTORY_WALL) this.warn(WALLS_DROPPED);
      return written & 1;
    }
    if (!isHistory && written < ruleAndEdges.rule.states) return written;
    const [name, highest] = isHistory
      ? ['LifeHistory', HISTORY_WALL]
      : [ruleAndEdges.rule.name, ruleAndEdges.rule.states - 1];
    throw new LifeError('state-not-in-rule', { state: written, rule: name, highest });
  }

  private settle(): { ruleAndEdges: RuleAndEdges; isHistory: boolean } {
    return (this.settled ??= {
      ruleAndEdges: this.parse(),
      isHistory: [this.ownRule?.text, this.override].some((rule) => LIFE_HISTORY.test(rule ?? '')),
    });
  }

  private parse(): RuleAndEdges {
    const { override, ownRule } = this;
    if (override !== undefined) return parseRulestring(override);
    if (!ownRule) return { rule: LIFE, edges: UNBOUNDED };
    return atLine(ownRule.line, () => {
      if (ownRule.text.length > MAX_RULE) {
        throw new LifeError('rule-too-long', { text: ownRule.text });
      }
      return parseRulestring(ownRule.text);
    });
  }
}

const MAX_RULE = 1000;
const TOO_MANY_COMMENTS = 'Only the first 100,000 lines of comments are kept.';
const WALLS_DROPPED =
  'The LifeHistory file has cells in state 6, which Golly treats as walls. They are dead cells here, so the pattern may run differently.';
