import { LifeError } from '../../errors/life-error';
import type { Size } from '../../patterns/geometry';
import type { PatternInfo } from '../../patterns/universe';
import { UNBOUNDED } from '../../rules/edges';
import { parseRulestring, type RuleAndEdges } from '../../rules/rulestring';
import { isSuper } from '../../rules/notation';
import { HISTORY, type TableRule } from '../../rules/rule';
import { LIFE } from '../../rules/life';
import { atLine, type Line } from '../text/text';

const MAX_COMMENTS = 100_000;
/** Converting a decimal number takes more than linear time, and cannot be sliced. */
const MAX_GENERATION_DIGITS = 1_000_000;
const WITH_MARKS = /.(history|super)\s*(:|$)/i;

/** All that a file says apart from its cells, gathered while a format reads it. */
export class Reading {
  generation = 0n;
  /** The rule as the file writes it, with its edges. */
  ownRule?: { readonly text: string; readonly line: Line };
  gridSize?: Size;
  private readonly warningSet = new Set<string>();
  private readonly labels = { name: '', author: '' };
  private readonly comments: string[] = [];
  private settled?: RuleAndEdges;
  private readonly storedStates: number[] = [];

  /** `override` takes the place of the file's rule and edges, which are then not even checked. */
  constructor(
    readonly override?: string,
    readonly atHand: readonly TableRule[] = [],
  ) {}

  get ruleAndEdges(): RuleAndEdges {
    return (this.settled ??= this.parse());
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
    this.storedStates.length = 0;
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
    return (this.storedStates[Math.min(written, 256)] ??= this.translate(written));
  }

  private translate(written: number): number {
    const { rule } = this.ruleAndEdges;
    const own = this.ownRule?.text ?? '';
    const hasMarks = WITH_MARKS.test(own) && rule.kind !== 'table';
    const isKnown = written <= HISTORY.wall || (isSuper(own) && written < 256);
    if (hasMarks && isKnown && written > (rule.kind === 'history' ? HISTORY.wall : 1)) {
      this.warn(rule.kind === 'history' ? FURTHER_MARKS_DROPPED : MARKS_DROPPED);
      if (written === HISTORY.wall) this.warn(WALLS_DROPPED);
      return written & 1;
    }
    if (written < rule.states) return written;
    throw new LifeError('state-not-in-rule', {
      state: written,
      rule: rule.name,
      highest: rule.states - 1,
    });
  }

  private parse(): RuleAndEdges {
    const { override, ownRule } = this;
    if (override !== undefined) return parseRulestring(override, this.atHand);
    if (!ownRule) return { rule: LIFE, edges: UNBOUNDED };
    return atLine(ownRule.line, () => {
      if (ownRule.text.length > MAX_RULE) {
        throw new LifeError('rule-too-long', { text: ownRule.text });
      }
      return parseRulestring(ownRule.text, this.atHand);
    });
  }
}

const MAX_RULE = 1000;
const TOO_MANY_COMMENTS = 'Only the first 100,000 lines of comments are kept.';
const MARKS_DROPPED = 'The given rule has no History, so the marks are dropped.';
const FURTHER_MARKS_DROPPED =
  'A Super rule opens as its History rule, so the marks of states from 7 up are dropped.';
const WALLS_DROPPED = 'The walls are dead cells now, so the pattern may run differently.';
