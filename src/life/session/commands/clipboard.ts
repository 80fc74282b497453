import { LIMITS } from '../../common/limits';
import type { Task } from '../../common/task';
import { LifeError } from '../../errors/life-error';
import { countedCells } from '../../families/history/live-cells';
import { highestState, inside, outside } from '../../patterns/operations';
import { boundsOf, translate } from '../../patterns/pattern';
import { NO_INFO } from '../../patterns/universe';
import { boardRect, UNBOUNDED } from '../../rules/edges';
import type { Rule } from '../../rules/rule';
import { patternText } from '../../storage/text';
import type { Commands, Outcome } from '../api';
import { Job, type Work } from '../command-queue';
import { Ghost } from '../ghost';
import { readWithShelf, takeRules } from './files';
import { open, type Context, type Handlers } from './handler';

const withoutMarks = (rule: Rule): string => (rule.kind === 'history' ? rule.base : rule).id;

/** The run stands still during a job, so Cut erases just what it has copied. */
function* copy({ document }: Context, cut: boolean): Task<Outcome> {
  const area = document.selection?.area;
  if (cut && !area) return {};
  const { pattern, rule } = document.live.snapshot();
  const cells = area ? inside(pattern, area) : pattern;
  const bounds = boundsOf(cells);
  if (!bounds) throw new LifeError('no-cells', { verb: 'copy' });
  if (bounds.width * bounds.height > LIMITS.selectionArea) {
    throw new LifeError('copy-too-large', bounds);
  }
  const alone = translate(cells, -bounds.x, -bounds.y);
  const universe = { rule, edges: UNBOUNDED, generation: 0n, pattern: alone };
  const copied = yield* patternText('rle', universe, NO_INFO);
  if (cut && area) document.edit({ pattern: outside(pattern, area) }, { area });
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
  if (mayOpen && (otherRule || tooLarge)) {
    const why = otherRule ? `has another rule, ${universe.rule.name}` : 'is larger than the board';
    const note = `The pattern ${why}, so it was opened on its own. Undo brings your board back.`;
    return { ...open(context, { universe, info }), warnings: [...warnings, note] };
  }
  ghost.checkStates({ rule });
  document.ghost = ghost;
  document.selection = null;
  const note = `The pattern is made for ${universe.rule.name}, but this board runs ${rule.name}${losesMarks ? ', so its marks are left out' : ''}.`;
  return { warnings: otherRule ? [...warnings, note] : warnings };
}

export function placeGhost({ document }: Context, command: Commands['place-ghost']): Outcome {
  const { at, mode, again } = command;
  if (!document.ghost) return {};
  const { pattern, warnings } = document.ghost.placedOn(document.live.snapshot(), at, mode);
  document.edit({ pattern });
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
    return ghost ? open(context, { universe: ghost.source, info: ghost.info }) : {};
  },
} satisfies Partial<Handlers>;
