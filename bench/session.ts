import { min } from '../src/life/common/integers';
import { finish } from '../src/life/common/task';
import { createEngine } from '../src/life/engines/create-engine';
import { advanceTo } from '../src/life/engines/engine';
import { NO_INFO, type Universe } from '../src/life/patterns/universe';
import { parseRulestring } from '../src/life/rules/rulestring';
import { BoardDocument } from '../src/life/session/document';
import { PLANE_STEP, Runner } from '../src/life/session/runner';
import { cpuMs, soup } from './measure';
import type { Bench, Section } from './section';

/** Each runs for a second or two: in a shorter run, compiling would pass for the cost of recording. */
const BOARDS = [
  // Under Life this board would soon repeat, and the rest of the run would be skipped.
  { name: 'torus', ruleAndEdges: 'B34/S34:T1024,1024', generations: 50_000n },
  { name: 'plane', ruleAndEdges: 'B3/S23', generations: 80_000n },
];
const STEPS_BACK = 20;

/** Works as the worker does, in slices, until the runner has stopped. Returns the CPU time. */
function timeRunner(runner: Runner, start: () => void): number {
  const before = cpuMs();
  start();
  while (runner.motion) runner.work(performance.now() + 4);
  return cpuMs() - before;
}

/** The engine alone, taking the same steps as a session at full speed. */
function timeEngine(universe: Universe, generations: bigint, onPlane: boolean): number {
  const engine = createEngine(universe);
  const before = cpuMs();
  while (onPlane && engine.generation < generations) {
    engine.advance(min(engine.generation + PLANE_STEP, generations), 4);
  }
  finish(advanceTo(engine, generations));
  return cpuMs() - before;
}

function measure(bench: Bench, { name, ruleAndEdges, generations }: (typeof BOARDS)[number]): void {
  const universe = { ...parseRulestring(ruleAndEdges), pattern: soup(1024), generation: 0n };
  let [bare, recorded, back] = [Infinity, Infinity, Infinity];
  for (let round = 0; round < bench.rounds; round++) {
    bare = Math.min(bare, timeEngine(universe, generations, name === 'plane'));
    const document = new BoardDocument();
    const runner = new Runner(document);
    document.open({ universe, info: NO_INFO }, []);
    recorded = Math.min(
      recorded,
      timeRunner(runner, () => runner.runFor(generations)),
    );
    const steps = Array.from({ length: STEPS_BACK }, () =>
      timeRunner(runner, () => finish(runner.seek(document.live.generation - 1n))),
    );
    back = Math.min(back, Math.max(...steps));
  }
  bench.report.figure(`Back on soup(1024), ${name}: slowest of ${STEPS_BACK}`, back, ' ms', {
    atMost: 100,
  });
  bench.report.figure(`speed lost to recording, ${name}`, 100 * (1 - bare / recorded), '%', {
    atMost: 10,
  });
}

export const session: Section = {
  title: 'The timeline',
  run(bench) {
    for (const board of BOARDS) if (bench.wants(board.name)) measure(bench, board);
  },
};
