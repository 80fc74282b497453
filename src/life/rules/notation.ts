import { LifeError } from '../errors/life-error';
import { LIFE } from './life';
import { parseLifeLike } from './life-like';
import { parseLtl } from './ltl';
import type { HistoryRule, LifeLikeRule, LtlRule } from './rule';
import { spellingOf } from './usual-names';

const WITH_MARKS = /^(.+)(history|super)$/i;

/** A Super rule has further marks, and opens as its History rule. */
export const isSuper = (text: string): boolean => /.super\s*(:|$)/i.test(text);

export function withHistory(base: LifeLikeRule): HistoryRule {
  const name = `${base.id === LIFE.id ? 'Life' : base.name}History`;
  const { neighbourhood } = base;
  return { kind: 'history', name, id: name, states: 7, range: 1, neighbourhood, base };
}

/** Reads a rule that is spelled out or has a usual name. Null if it can only be a table's name. */
export function parseNotation(written: string): LifeLikeRule | HistoryRule | LtlRule | null {
  const text = spellingOf(written) ?? written.trim();
  if (text === '') throw new LifeError('rule-empty');
  if (/^m(\d|s,d).*[,;]/i.test(text)) throw new LifeError('rule-margolus', { text });
  const marked = WITH_MARKS.exec(text);
  if (!marked) return parseLtl(text) ?? parseLifeLike(text);
  const base = parseLifeLike(spellingOf(marked[1]) ?? marked[1].trim());
  if (base && (base.isGenerations || base.table[0])) throw new LifeError('rule-history', { text });
  return base && withHistory(base);
}
