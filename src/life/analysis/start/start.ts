import { formatCount } from '../../common/integers';
import type { Task } from '../../common/task';
import { OutOfMemory } from '../../errors/life-error';
import { describeError } from '../../errors/messages';
import { centreOf, ORIGIN } from '../../patterns/geometry';
import { boundsOf, populationOf } from '../../patterns/pattern';
import type { Universe } from '../../patterns/universe';
import type { LifeLikeRule } from '../../rules/rule';
import { boardRect, isFiniteBoard, isUnbounded, UNBOUNDED } from '../../rules/edges';
import { fateOf } from '../fate';
import { groupsOf } from '../groups';
import { listCells, patternOf } from '../objects/cells';
import { REACH } from '../objects/clusters';
import { nameOfStart } from '../objects/names';
import { settle, type Settled, type Unsettled } from '../objects/settle';
import { Space } from '../objects/space';
import { unfold } from '../objects/unfold';
import type { Emitter, Fate, Start } from '../results';
import { emitterOf, type Found } from './emitter';
import { PlaneRun } from './plane-run';
import { CycleWatch } from './cycle-watch';

/** A pattern alone on the plane. */
export interface Study {
  readonly start: Start;
  readonly fate: Fate;
  /** It is, or turns into, a gun, puffer or rake. */
  readonly endless: boolean;
}

const MAX_UNFOLDED = 1000n;

const BLANK = {
  ...{ period: null, dx: null, dy: null, speed: null },
  ...{ apgcode: null, emits: [], becomes: null },
};

export const ENDLESS: Unsettled = {
  settledAt: null,
  summary: 'It grows for ever, so it never settles.',
};

export const NO_PLANE: Start = {
  ...BLANK,
  kind: 'unknown',
  name: null,
  summary: 'Its rule fills empty space, so it cannot stand alone on the plane.',
};

export function* studyAlone(
  universe: Universe<LifeLikeRule>,
  maxGenerations: bigint | number,
  maxBytes?: number,
): Task<Study> {
  const plane = yield* onOpenPlane(universe);
  const outcome = yield* outcomeOf(plane, Number(maxGenerations), maxBytes);
  if (!('emitter' in outcome)) {
    const fate = yield* fateOf(plane, outcome);
    const start = startOf(plane, fate, yield* nameOfStart(plane), isUnbounded(universe.edges));
    return { start, fate, endless: false };
  }
  const { emitter, inPlace } = outcome;
  const { name, ...fate } = yield* fateOf(plane, ENDLESS);
  const start: Start = inPlace
    ? { ...BLANK, ...emitter, summary: `It is ${inWords(emitter)}.` }
    : {
        ...BLANK,
        kind: 'transient',
        name,
        becomes: emitter,
        summary: `It is a transient, which turns into ${inWords(emitter)}.`,
      };
  return { start, fate: { ...fate, name: name ?? start.name }, endless: true };
}

const inWords = ({ kind, period, speed }: Emitter): string =>
  `a ${kind} of period ${formatCount(period)}${speed ? `, at ${speed}` : ''}`;

/** What lies across joined edges is put together first. */
function* onOpenPlane(universe: Universe<LifeLikeRule>): Task<Universe<LifeLikeRule>> {
  const { rule, edges, pattern } = universe;
  const asLaid = { ...universe, edges: UNBOUNDED };
  if (!isFiniteBoard(edges) || populationOf(pattern) > MAX_UNFOLDED || !pattern.root) return asLaid;
  const corner = boardRect(edges);
  const cells = yield* listCells(pattern, corner);
  const flat = unfold(new Space(rule, edges, 0), cells);
  const heals = (yield* groupsOf(flat, REACH)).length < (yield* groupsOf(cells, REACH)).length;
  return heals ? { ...asLaid, pattern: patternOf([flat], corner) } : asLaid;
}

/** Like `settle`, but it stops as soon as the pattern is seen to be or become a gun, puffer or rake. */
export function* outcomeOf(
  plane: Universe<LifeLikeRule>,
  limit: number,
  maxBytes?: number,
): Task<Found | Settled | Unsettled> {
  // Even a wait of no generations refuses a pattern that is too large.
  const atOnce = yield* settle(plane, 0, maxBytes);
  if (atOnce.settledAt !== null) return atOnce;
  const bounds = boundsOf(plane.pattern);
  try {
    const run = new PlaneRun(plane, bounds ? centreOf(bounds) : ORIGIN, maxBytes);
    const watch = new CycleWatch(run, limit);
    let sighting = yield* watch.next(true);
    let waited: Settled | Unsettled | undefined;
    if (sighting.is === 'lull') {
      waited = yield* settle(plane, limit, maxBytes);
      if (waited.settledAt !== null) return waited;
      sighting = yield* watch.next(false);
    }
    if (sighting.is === 'runaway') return { settledAt: null, summary: sighting.summary };
    const found = sighting.is === 'cycle' && (yield* emitterOf(run, sighting.cycle));
    return found || (waited ?? (yield* settle(plane, limit, maxBytes)));
  } catch (error) {
    if (!(error instanceof OutOfMemory)) throw error;
    return { settledAt: null, summary: `Unknown. ${describeError(error)}` };
  }
}

/** Where the board is the plane, its fate is told anyway, and is not told twice. */
export function startOf(
  { generation, pattern }: Universe,
  fate: Fate,
  ownName: string | null,
  boardIsPlane: boolean,
): Start {
  const { kind, settledAt, period, dx, dy, speed, name, apgcode, summary } = fate;
  if (settledAt === generation && kind !== 'dies' && kind !== 'unknown') {
    return { ...BLANK, kind, period, dx, dy, speed, name, apgcode, summary };
  }
  const aperiodic = { ...BLANK, name: ownName };
  if (!pattern.root) return { ...aperiodic, kind: 'unknown', summary };
  if (settledAt === generation) {
    return { ...aperiodic, kind: 'unknown', summary: 'It is a set of objects that fly apart.' };
  }
  if (settledAt === null) {
    const reason = boardIsPlane ? '' : ` Alone on the plane: ${summary}`;
    return { ...aperiodic, kind: 'unknown', summary: `It is of no known kind.${reason}` };
  }
  const ends = `${kind === 'dies' ? 'dies out' : 'settles'} at generation ${formatCount(settledAt)}`;
  const where = boardIsPlane ? '' : `: alone on the plane, it ${ends}`;
  return { ...aperiodic, kind: 'transient', summary: `It is a transient${where}.` };
}
