import type { Task } from '../../common/task';
import { LifeError } from '../../errors/life-error';
import { countedCells } from '../../families/history/live-cells';
import type { RuleSource } from '../../formats/rule-sources';
import { highestState, mapStates } from '../../patterns/operations';
import { parseRule } from '../../rules/parse-rule';
import type { Rule, TableRule } from '../../rules/rule';
import type { Commands, Outcome } from '../api';
import { Job, type Work } from '../command-queue';
import type { BoardDocument } from '../document';
import { onDemand } from '../load-on-demand';
import type { Context, Handlers } from './handler';

export function changeRule(document: BoardDocument, rule: Rule): Outcome {
  const before = document.live.snapshot();
  if (rule.id === before.rule.id) return {};
  const keepsStates = (rule.kind === 'history') === (before.rule.kind === 'history');
  // Dying cells would come alive as marks, and marks would not be dead under another rule.
  const states = keepsStates ? rule.states : 2;
  if (highestState(before.pattern) < states) {
    document.edit({ rule });
    return {};
  }
  const cells = keepsStates ? before.pattern : countedCells(before);
  document.edit({ rule, pattern: mapStates(cells, (state) => (state < states ? state : 0)) });
  const removed =
    before.rule.kind === 'history' ? 'The marks' : 'Cells in states that the new rule lacks';
  return { warnings: [`${removed} were removed. Undo brings them back.`] };
}

function* setRule({ document }: Context, command: Commands['set-rule']): Work<Outcome> {
  // eslint-disable-next-line require-yield -- only a missing file makes it long work
  function* parse(atHand: readonly TableRule[]): Task<Rule> {
    return parseRule(command.rule, atHand);
  }
  const { rule: present } = document.live.ruleAndEdges;
  if (command.rule === present.name) return {};
  const { withRules } = yield* onDemand();
  const rule = yield* document.shelf.supply(present, (find) => withRules(parse, find));
  // Someone who was sent a link has no other copy of its rule.
  yield* document.shelf.adopt(present);
  return changeRule(document, rule);
}

/** Puts a rule file, or those of an archive, on the shelf. If one is faulty, none is kept. */
export function* shelve(document: BoardDocument, source: RuleSource): Work<TableRule[]> {
  const { isZip, rulesInArchive, readRuleSource } = yield* onDemand();
  const rules: TableRule[] = [];
  for (const each of isZip(source.content) ? yield* rulesInArchive(source.content) : [source]) {
    rules.push(yield* readRuleSource(each));
  }
  if (rules.length === 0) throw new LifeError('archive-without-pattern');
  for (const rule of rules) yield* document.shelf.add(rule);
  return rules;
}

export const RULES = {
  'set-rule': (context, command) => new Job('Reading the rule', () => setRule(context, command)),
  'forget-rule': ({ document }, { name }) =>
    new Job('Removing the rule', () => document.shelf.remove(name)),
} satisfies Partial<Handlers>;
