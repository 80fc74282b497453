import { withLabelsMoved } from '../../notes/edits';
import { readNotes } from '../../notes/notes';
import { centredOn, ORIGIN } from '../../patterns/geometry';
import { inside, outside } from '../../patterns/operations';
import { EMPTY, populationOf } from '../../patterns/pattern';
import { symmetricSoup } from '../../patterns/symmetric-soup';
import { NO_INFO } from '../../patterns/universe';
import { boardRect, formatEdges, isFiniteBoard, makeEdges, type Edges } from '../../rules/edges';
import { unpack } from '../../storage/packed';
import type { Commands, Outcome } from '../api';
import { Job, type Work } from '../command-queue';
import { centred } from '../ghost';
import { onDemand } from '../load-on-demand';
import { checkArea } from '../selection';
import { setup } from '../setups';
import { openFile } from './files';
import {
  open,
  openArrival,
  type Answer,
  type Context,
  type Handler,
  type Handlers,
} from './handler';
import { NOTES } from './notes';

/** Whatever opens another board makes a fill in progress pointless. */
const opening = <Command>(
  run: (context: Context, command: Command) => Answer | Job<Answer>,
): Handler<Command> => ({ replaces: 'fill', run });

function openEmpty(context: Context, edges: Edges): Outcome {
  const { rule } = context.document.live.ruleAndEdges;
  return open(context, {
    universe: { rule, edges, pattern: EMPTY, generation: 0n },
    info: NO_INFO,
  });
}

function* openRandom(context: Context, command: Commands['random']): Work<Outcome> {
  const { side, seed, density, symmetry = 'C1' } = command;
  const { rule, edges } = context.document.live.ruleAndEdges;
  const size = { width: BigInt(edges.width || side), height: BigInt(edges.height || side) };
  const area = centredOn(ORIGIN, size);
  if (!isFiniteBoard(edges)) checkArea(area, 'fill');
  const pattern = inside(yield* symmetricSoup(area, seed, density, symmetry), boardRect(edges));
  const percent = Number((100 * density).toFixed(1));
  const comments = [`${size.width} × ${size.height} cells at a density of ${percent}%.`];
  if (symmetry !== 'C1') comments.push(`In the symmetry ${symmetry}.`);
  const info = { ...NO_INFO, name: `Random, seed ${seed}`, comments };
  return open(context, { universe: { rule, edges, pattern, generation: 0n }, info });
}

function setEdges({ document, runner }: Context, command: Commands['set-edges']): Answer {
  const edges = makeEdges(command.edges);
  const before = document.live.snapshot();
  // An edit would drop the later timeline.
  if (formatEdges(edges) === formatEdges(before.edges)) return;
  const rect = boardRect(edges);
  // On the plane a pattern may be anywhere, so it is brought to the middle if need be.
  const strays = !isFiniteBoard(before.edges) && outside(before.pattern, rect).root;
  const pattern = strays ? centred(before.pattern) : before.pattern;
  const cut = populationOf(outside(pattern, rect));
  if (cut > 0n && !command.mayCut) return { cut };
  const { info } = document.identity;
  const by = { x: pattern.x - before.pattern.x, y: pattern.y - before.pattern.y };
  const { labels, isCut } = readNotes(info);
  const notes = strays && labels.length > 0 && !isCut ? withLabelsMoved(info, by) : undefined;
  document.edit({ edges, pattern: inside(pattern, rect) }, null, notes);
  runner.endStep();
  return { replaced: true };
}

export const BOARDS = {
  new: opening((context, { edges }: Commands['new']) => openEmpty(context, makeEdges(edges))),
  // The view stays as it is.
  clear: opening((context) => void openEmpty(context, context.document.live.ruleAndEdges.edges)),
  setup: opening((context, { number, boardId }: Commands['setup']) => {
    const before = context.document.live.ruleAndEdges;
    const outcome = open(context, setup(number, before.edges), boardId);
    context.runner.reportNewRules(before);
    return outcome;
  }),
  random: opening(
    (context, command: Commands['random']) =>
      new Job('Filling at random', () => openRandom(context, command), 'fill'),
  ),
  open: opening(
    (context, command: Commands['open']) =>
      new Job('Reading the pattern', () => openFile(context, command)),
  ),
  'open-link': opening(
    (context, { state, boardId }: Commands['open-link']) =>
      new Job('Reading the link', function* () {
        const { fromLink } = yield* onDemand();
        return openArrival(context, unpack(yield* fromLink(state)), boardId);
      }),
  ),
  restore: opening((context, { packed, boardId, name }: Commands['restore']) => {
    const saved = unpack(packed);
    return open(context, { ...saved, info: { ...saved.info, name } }, boardId);
  }),
  rename: ({ document }, { boardId, name }) => document.rename(boardId, name),
  'set-edges': setEdges,
  ...NOTES,
  mark: ({ document }, { packed }) => void (document.marked = packed && unpack(packed).universe),
} satisfies Partial<Handlers>;
