import { LifeError } from '../errors/life-error';
import type { Task } from '../common/task';
import { readPattern } from '../formats/read';
import { highestState, inside, mapStates, outside } from '../patterns/operations';
import { EMPTY, populationOf } from '../patterns/pattern';
import { randomSoup } from '../patterns/soup';
import { NO_INFO, type PatternInfo, type Universe } from '../patterns/universe';
import { boardRect, formatEdges, isFiniteBoard, makeEdges } from '../rules/edges';
import { parseRule } from '../rules/parse-rule';
import type { Commands, Outcome } from './commands-api';
import { unpack } from '../storage/packed';
import { checkArea } from './area-edits';
import { centred, Ghost } from './ghost';
import type { Moment } from './undo-stack';
import { setup } from './setups';
import type { Workspace } from './workspace';

/** Long work, with the words that its progress bar shows. */
export interface Job {
  readonly label: string;
  readonly task: Task<Outcome | undefined>;
}

type Handlers = {
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- most have nothing to report
  [Type in keyof Commands]: (space: Workspace, command: Commands[Type]) => Job | Outcome | void;
};

const job = (label: string, task: () => Task<Outcome | undefined>): Job => ({
  label,
  task: task(),
});

function replace(
  space: Workspace,
  universe: Universe,
  info: PatternInfo = NO_INFO,
  origin?: Universe,
): Outcome {
  space.editor.replace(universe, info, origin);
  space.runner.pause();
  space.ghost = null;
  return { replaced: true, area: null };
}

function travelled(space: Workspace, go: () => Moment | undefined): Outcome {
  const edges = formatEdges(space.board.ruleAndEdges.edges);
  const { origin } = space.timeline.run;
  const { info } = space.editor;
  const moment = go();
  if (!moment) return {};
  space.runner.pause();
  const otherPattern = moment.run.origin !== origin && moment.info !== info;
  return {
    area: moment.area,
    replaced: otherPattern || formatEdges(moment.universe.edges) !== edges,
  };
}

function ghostOf({ ghost }: Workspace): Ghost {
  if (!ghost) throw new LifeError('There is nothing being pasted.');
  return ghost;
}

function setEdges({ board, editor }: Workspace, command: Commands['set-edges']): Outcome {
  const edges = makeEdges(command.edges);
  // An edit would drop the later timeline.
  if (formatEdges(edges) === formatEdges(board.ruleAndEdges.edges)) return {};
  const rect = boardRect(edges);
  let { pattern } = board.snapshot();
  // On the plane a pattern may be anywhere, so it is brought to the middle if need be.
  if (!isFiniteBoard(board.ruleAndEdges.edges) && outside(pattern, rect).root)
    pattern = centred(pattern);
  const cut = populationOf(outside(pattern, rect));
  if (cut > 0n && !command.mayCut) return { cut };
  editor.edit({ edges, pattern: inside(pattern, rect) });
  return { replaced: true, area: null };
}

function setRule({ board, editor }: Workspace, command: Commands['set-rule']): Outcome {
  const rule = parseRule(command.rule);
  if (rule.name === board.ruleAndEdges.rule.name) return {};
  const { pattern } = board.snapshot();
  if (highestState(pattern) < rule.states) {
    editor.edit({ rule });
    return {};
  }
  editor.edit({ rule, pattern: mapStates(pattern, (state) => (state < rule.states ? state : 0)) });
  return { warnings: ['Dying cells in states that the new rule lacks were removed.'] };
}

function* pickUp(space: Workspace, { source, mayOpen }: Commands['pick-up']): Task<Outcome> {
  const { universe, info, warnings, namesRule } = yield* readPattern(source);
  const { rule, edges } = space.board.ruleAndEdges;
  const ghost = new Ghost(universe, info);
  const otherRule = namesRule && universe.rule.name !== rule.name;
  const tooLarge = outside(ghost.cells, boardRect(edges)).root !== null;
  if (mayOpen && (otherRule || tooLarge)) {
    const why = otherRule ? `has another rule, ${universe.rule.name}` : 'is larger than the board';
    const note = `The pattern ${why}, so it was opened on its own. Undo brings your board back.`;
    return { ...replace(space, universe, info), warnings: [...warnings, note] };
  }
  ghost.checkStates({ rule });
  space.ghost = ghost;
  const note = `The pattern is made for ${universe.rule.name}, but this board runs ${rule.name}.`;
  return { warnings: otherRule ? [...warnings, note] : warnings };
}

/** What each command does. `cancel` also ends the session's job. */
export const HANDLERS: Handlers = {
  configure({ board, runner, recorder }, { options }) {
    runner.setSpeed(options.speed);
    recorder.watching = options.pauseWhenSettled;
    recorder.charting = options.charting;
    board.configure({ choice: options.engine, maxBytes: options.maxBytes });
  },

  start: ({ runner }) => runner.run(null),
  pause: ({ runner }) => runner.pause(),
  hold: ({ runner }, { held }) => void (runner.held = held),
  next: ({ runner }) => runner.goTo(runner.destination + 1n),
  back({ runner, timeline }) {
    if (runner.destination > timeline.earliest) runner.goTo(runner.destination - 1n);
  },
  reset({ editor, runner, timeline }) {
    editor.replace(timeline.run.origin, editor.info);
    runner.pause();
  },
  'run-for': ({ runner }, { generations }) => runner.run(generations),
  'go-to': ({ runner }, { generation }) => runner.goTo(generation),
  cancel: ({ runner }) => runner.pause(),

  new: (space, { edges }) =>
    replace(space, {
      ...space.board.ruleAndEdges,
      edges: makeEdges(edges),
      pattern: EMPTY,
      generation: 0n,
    }),
  clear(space) {
    replace(space, { ...space.board.ruleAndEdges, pattern: EMPTY, generation: 0n });
    return { area: null };
  },
  setup(space, { number }) {
    const { universe, info } = setup(number, space.board.ruleAndEdges.edges);
    return replace(space, universe, info);
  },
  random: (space, { area, seed, density }) =>
    job('Filling at random', function* () {
      const { ruleAndEdges } = space.board;
      if (!isFiniteBoard(ruleAndEdges.edges)) checkArea(area, 'fill');
      const pattern = inside(yield* randomSoup(area, seed, density), boardRect(ruleAndEdges.edges));
      const name = `Random, seed ${seed}`;
      const comments = [
        `${area.width} × ${area.height} cells at a density of ${Number((100 * density).toFixed(1))}%.`,
      ];
      return replace(
        space,
        { ...ruleAndEdges, pattern, generation: 0n },
        { ...NO_INFO, name, comments },
      );
    }),
  open: (space, { source }) =>
    job('Reading the pattern', function* () {
      const { universe, info, warnings } = yield* readPattern(source);
      return { ...replace(space, universe, info), warnings };
    }),
  restore(space, { packed }) {
    const { universe, info, origin, camera } = unpack(packed);
    return { ...replace(space, universe, info, origin), camera };
  },
  'set-edges': setEdges,
  'set-rule': setRule,

  draw(space, { stroke, serial, cells, ink }) {
    space.drawSerial = serial;
    space.editor.draw(stroke, cells, ink);
  },
  'cancel-stroke': ({ editor }, { stroke }) => editor.cancelStroke(stroke),
  erase: ({ areas }, { area }) => areas.erase(area),
  invert: ({ areas }, { area }) => areas.invert(area),
  crop: ({ areas }, { area }) => areas.crop(area),
  fill: ({ areas }, soup) =>
    job('Filling at random', function* () {
      yield* areas.fill(soup);
      return {};
    }),
  transform: ({ areas }, { area, transform }) => ({ area: areas.transform(area, transform) }),
  move: ({ areas }, { area, by }) => ({ area: areas.move(area, by) }),
  undo: (space, { area }) => travelled(space, () => space.editor.undo(area)),
  redo: (space, { area }) => travelled(space, () => space.editor.redo(area)),

  'pick-up': (space, command) => job('Reading the pattern', () => pickUp(space, command)),
  'transform-ghost': (space, { transform }) => ghostOf(space).transform(transform),
  'step-ghost': (space, { by }) =>
    job('Stepping the pasted pattern', function* () {
      yield* ghostOf(space).step(by, space.board.ruleAndEdges);
      return {};
    }),
  'place-ghost'(space, { at, mode }) {
    const { pattern, warnings } = ghostOf(space).placedOn(space.board.snapshot(), at, mode);
    space.editor.edit({ pattern });
    space.ghost = null;
    return { warnings };
  },
  'open-ghost': (space) => replace(space, ghostOf(space).source, ghostOf(space).info),
  'drop-ghost': (space) => void (space.ghost = null),

  mark: (space, { packed }) => void (space.marked = packed && unpack(packed).universe),
};
