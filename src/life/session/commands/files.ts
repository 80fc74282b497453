import { LifeError } from '../../errors/life-error';
import type { PatternFile } from '../../formats/format';
import { missingRule, sameName } from '../../rules/parse-rule';
import { bytesOf } from '../../storage/blob';
import { plural } from '../../view/words';
import type { Commands, Outcome } from '../api';
import type { Work } from '../command-queue';
import type { BoardDocument } from '../document';
import { onDemand } from '../load-on-demand';
import { openArrival, type Context } from './handler';
import { changeRule, shelve } from './rules';

type Content = Uint8Array | string;

/** Null if it holds rules and no pattern. One that lacks its rule waits for that to be dropped. */
export function* readWithShelf(
  document: BoardDocument,
  content: Content,
  name?: string,
): Work<PatternFile | null> {
  const { readPattern } = yield* onDemand();
  try {
    const { rule } = document.live.ruleAndEdges;
    return yield* document.shelf.supply(rule, (findRule) => readPattern(content, { findRule }));
  } catch (error) {
    const rule = missingRule(error);
    if (rule) document.waitingPattern = { source: content, name, rule };
    const code = error instanceof LifeError && error.code;
    if (code === 'file-is-rule' || code === 'archive-without-pattern') return null;
    throw error;
  }
}

/** The session reads the file itself, so that no later command can overtake it. */
export function* openFile(context: Context, command: Commands['open']): Work<Outcome> {
  const { source, name, boardId, keepsBoard } = command;
  const content = source instanceof Blob ? yield* bytesOf(source) : source;
  const file = yield* readWithShelf(context.document, content, name);
  if (!file) return yield* takeRules(context, content, keepsBoard);
  const info = { ...file.info, name: name ?? (file.info.name || (command.defaultName ?? '')) };
  const outcome = openArrival(context, { ...file, info }, boardId);
  if (command.forgets) context.document.forgetUndo();
  return outcome;
}

/** A rule opens the pattern that waits for it. A new version of the board's own rule takes its place. */
export function* takeRules(context: Context, content: Content, keepsBoard = false): Work<Outcome> {
  const { document } = context;
  const rules = yield* shelve(document, { file: '', content });
  const waiting = document.waitingPattern;
  if (waiting && rules.some(({ name }) => sameName(name, waiting.rule))) {
    document.waitingPattern = null;
    return yield* openFile(context, waiting);
  }
  // The board stays after all, so the fills that opening would have made pointless are due.
  for (const { start } of context.skipped) yield* start();
  if (keepsBoard) return {};
  const { rule: present } = document.live.ruleAndEdges;
  const renewed = rules.find(
    ({ name }) => present.kind === 'table' && sameName(name, present.name),
  );
  if (renewed) {
    const { warnings = [] } = changeRule(document, renewed);
    return { warnings: [`The board now runs this version of ${renewed.name}.`, ...warnings] };
  }
  const kept = rules.length > 1 ? `${plural(rules.length, 'rule')} are` : `${rules[0].name} is`;
  const needed = waiting ? ` The pattern still needs ${waiting.rule}.rule.` : '';
  return { warnings: [`${kept} now under Board, Rule.${needed}`] };
}
