import { shortCount } from '../../common/integers';
import { LifeError } from '../../errors/life-error';
import { Job, type WorkKind } from '../command-queue';
import type { Answer, Context, Handlers } from './handler';

function seek({ runner }: Context, target: bigint, kind?: WorkKind): Job<Answer> {
  return new Job(`Going to generation ${shortCount(target)}`, () => runner.seek(target), kind);
}

function goTo(context: Context, target: bigint): Job<Answer> | undefined {
  const { earliest, run } = context.document.timeline;
  if (target < earliest) throw new LifeError('before-timeline', { earliest });
  if (target <= run.latest) return seek(context, target, 'seek');
  context.runner.jump(target);
  return undefined;
}

/** During a jump, a step counts from where the jump ends. */
function step(context: Context, by: bigint): Job<Answer> | undefined {
  const { live, timeline } = context.document;
  const { activity, until } = context.runner.motion ?? {};
  if (activity === 'jumping' && until) return goTo(context, until + by);
  if (activity && by > 0n) return undefined;
  const target = live.generation + by;
  return target < timeline.earliest ? undefined : seek(context, target);
}

export const RUNNING = {
  configure({ document, runner }, { options }) {
    document.live.configure({ choice: options.engine, maxBytes: options.maxBytes });
    document.shelf.usesStore = options.storesRules ?? false;
    document.shelf.hosted = options.hostRules ?? [];
    document.forcedLoop = options.loop;
    runner.setSpeed(options.speed);
    runner.repeatWatch.enable(options.pauseWhenSettled);
  },
  chart: { passes: true, run: ({ document }, { open }) => void (document.chart.open = open) },
  cancel: { passes: true, run: ({ runner }) => runner.halt() },

  start: ({ runner }) => runner.start(),
  pause: ({ runner }) => runner.pause(),
  'toggle-run': ({ runner }) => (runner.motion ? runner.pause() : runner.start()),
  hold: ({ runner }, { held }) => void (runner.held = held),
  'run-for': ({ runner }, { generations }) => runner.runFor(generations),
  next: { isStep: true, run: (context) => step(context, 1n) },
  back: { isStep: true, run: (context) => step(context, -1n) },
  'go-to': {
    isStep: true,
    replaces: 'seek',
    run: (context, { generation }) => goTo(context, generation),
  },
  reset({ document, runner }) {
    const { ruleAndEdges, generation } = document.live;
    runner.halt();
    if (generation === document.timeline.run.origin.generation) return {};
    document.reset();
    runner.reportNewRules(ruleAndEdges);
    return { reset: true };
  },
} satisfies Partial<Handlers>;
