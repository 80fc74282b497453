import { LIMITS } from '../../common/limits';
import { LifeError } from '../../errors/life-error';
import { countedCells } from '../../families/history/live-cells';
import { withLabels } from '../../notes/edits';
import { readNotes } from '../../notes/notes';
import { highestState, outside } from '../../patterns/operations';
import { boundsOf, populationOf, translate } from '../../patterns/pattern';
import { NO_INFO } from '../../patterns/universe';
import { boardRect, UNBOUNDED } from '../../rules/edges';
import type { Rule } from '../../rules/rule';
import type { Commands, Outcome } from '../api';
import { Job, type Work } from '../command-queue';
import { Ghost } from '../ghost';
import { onDemand } from '../load-on-demand';
import { selectedCells, unselectedCells } from '../selection';
import { readWithShelf, takeRules } from './files';
import { openArrival, type Context, type Handlers } from './handler';

const withoutMarks = (rule: Rule): string => (rule.kind === 'history' ? rule.base : rule).id;

/** The run stands still during a job, so Cut erases just what it has copied. */
function* copy({ document }: Context, cut: boolean): Work<Outcome> {
  const { selection } = document;
  if (cut && !selection) return {};
  const { patternText } = yield* onDemand();
  const board = document.live.snapshot();
  const { pattern, rule } = board;
  const cells = selection ? selectedCells(board, selection) : pattern;
  const bounds = boundsOf(cells);
  if (!bounds) throw new LifeError('no-cells', { verb: 'copy' });
  if (bounds.width * bounds.height > LIMITS.selectionArea) {
    throw new LifeError('copy-too-large', bounds);
  }
  const alone = translate(cells, -bounds.x, -bounds.y);
  const universe = { rule, edges: UNBOUNDED, generation: 0n, pattern: alone };
  const { info } = document.identity;
  // A script counts in the board's coordinates, so such a pattern is copied as it would be saved.
  const isPost = !cut && readNotes(info).script && populationOf(cells) === populationOf(pattern);
  const copied = yield* patternText('rle', isPost ? board : universe, isPost ? info : NO_INFO);
  if (cut) document.keepOnly(unselectedCells);
  document.clipboard = copied;
  return { copied };
}

function* paste(context: Context, { source, name, mayOpen }: Commands['paste']): Work<Outcome> {
  const { document } = context;
  const text = source ?? document.clipboard;
  if (!text) throw new LifeError('clipboard-empty');
  const file = yield* readWithShelf(document, text, name);
  if (!file) return yield* takeRules(context, text);
  const { universe, info, warnings, namesRule } = file;
  const { rule, edges } = document.live.ruleAndEdges;
  const losesMarks =
    universe.rule.kind === 'history' &&
    rule.kind !== 'history' &&
    highestState(universe.pattern) > 1;
  const cells = losesMarks && !mayOpen ? countedCells(universe) : universe.pattern;
  const ghost = new Ghost(universe, { ...info, name: name ?? info.name }, cells);
  const otherRule = losesMarks || (namesRule && withoutMarks(universe.rule) !== withoutMarks(rule));
  const tooLarge = outside(ghost.cells, boardRect(edges)).root !== null;
  // On an empty board a post has nothing to be added to, and would lose its notes and its script.
  const isBlank = document.live.engine.population() === 0n;
  if (mayOpen && isBlank && readNotes(info).script) return openArrival(context, file);
  if (mayOpen && (otherRule || tooLarge)) {
    const why = otherRule ? `has another rule, ${universe.rule.name}` : 'is larger than the board';
    const note = `The pattern ${why}, so it was opened on its own. Undo brings your board back.`;
    return openArrival(context, { universe, info, warnings: [...warnings, note] });
  }
  ghost.checkStates({ rule });
  document.ghost = ghost;
  document.selection = null;
  const note = `The pattern is made for ${universe.rule.name}, but this board runs ${rule.name}${losesMarks ? ', so its marks are left out' : ''}.`;
  return { warnings: otherRule ? [...warnings, note] : warnings };
}

export const placeGhost = (context: Context, command: Commands['place-ghost']): Job<Outcome> =>
  new Job('Pasting', () => place(context, command));

function* place({ document }: Context, command: Commands['place-ghost']): Work<Outcome> {
  const { at, mode, again } = command;
  if (!document.ghost) return {};
  const { pattern, warnings } = yield* document.ghost.placedOn(document.live.snapshot(), at, mode);
  const labels = document.ghost.labelsAt(at);
  let notes;
  try {
    if (labels.length > 0) notes = withLabels(document.identity.info, labels);
  } catch (error) {
    if (!(error instanceof LifeError)) throw error;
    warnings.push('The labels were left out: they would pass the limit for one board.');
  }
  document.edit({ pattern }, undefined, notes);
  if (!again) document.ghost = null;
  return { warnings };
}

export const CLIPBOARD = {
  cut: (context) => new Job('Copying', () => copy(context, true)),
  copy: (context) => new Job('Copying', () => copy(context, false)),
  paste: (context, command) => new Job('Reading the pattern', () => paste(context, command)),
  'place-ghost': placeGhost,
  'open-ghost'(context) {
    const { ghost } = context.document;
    return ghost ? openArrival(context, { universe: ghost.source, info: ghost.info }) : {};
  },
} satisfies Partial<Handlers>;
