import { forEachLeaf } from '../kernel/tile-source';
import { withCells } from '../patterns/operations';
import { drawn } from '../patterns/testing/cells';
import type { Tile } from '../patterns/tile';
import { UNBOUNDED } from '../rules/edges';
import { LIFE } from '../rules/life';
import { UndoStack } from './undo-stack';
import { PopulationLog } from './observers/population-log';
import { Timeline } from './timeline';

const BUDGET = 100_000;
const universe = (generation: number) => ({
  rule: LIFE,
  edges: UNBOUNDED,
  pattern: drawn(['x']),
  generation: BigInt(generation),
});

describe('the timeline', () => {
  it('stays within its budget, with the closest checkpoints near the present', () => {
    const timeline = new Timeline(universe(0), BUDGET);
    for (let generation = 10; generation <= 20_000; generation += 10) {
      timeline.reached(BigInt(generation));
      timeline.checkpoint(universe(generation));
      expect(timeline.keptBytes()).toBeLessThanOrEqual(BUDGET);
    }
    const gapBefore = (generation: number) =>
      generation - Number(timeline.startFor(BigInt(generation)).generation);
    expect(gapBefore(19_999)).toBe(9);
    expect(gapBefore(10_001)).toBeLessThan(5000);
    expect(Number(timeline.earliest)).toBe(0);
  });

  it('keeps fewer checkpoints once its share is cut', () => {
    const timeline = new Timeline(universe(0), BUDGET);
    timeline.reached(1000n);
    for (let generation = 1; generation < 1000; generation++)
      timeline.checkpoint(universe(generation));
    expect(timeline.keptBytes()).toBeGreaterThan(BUDGET / 4);
    timeline.checkpointShare = 1 / 4;
    timeline.checkpoint(universe(1000));
    expect(timeline.keptBytes()).toBeLessThan(BUDGET / 6);
  });

  it('counts the tiles that a checkpoint shared with one that it has dropped', () => {
    const TILES = 20;
    const timeline = new Timeline(universe(0), BUDGET);
    timeline.reached(1000n);
    let pattern = drawn(['x.'.repeat(32 * TILES)]);
    // Each differs from the one before in one tile.
    for (let generation = 1; generation < 1000; generation++) {
      const cell = {
        x: BigInt(64 * (generation % TILES)),
        y: BigInt(1 + (generation >> 4)),
        state: 1,
      };
      pattern = withCells(pattern, [cell]);
      timeline.checkpoint({ ...universe(generation), pattern });
    }
    const tiles = new Set<Tile>();
    for (let generation = 1n; generation < 1000n; generation++) {
      forEachLeaf(timeline.startFor(generation).pattern.root, (_x, _y, tile) => tiles.add(tile));
    }
    expect(tiles.size).toBeGreaterThan(TILES);
    expect(512 * tiles.size).toBeLessThan(BUDGET / 2);
  });

  it('drops the oldest edits past its budget, but not where the run began', () => {
    const timeline = new Timeline(universe(0), BUDGET);
    const early = timeline.run;
    for (let generation = 1; generation <= 500; generation++) timeline.edited(universe(generation));
    expect(timeline.keptBytes()).toBeLessThanOrEqual(BUDGET);
    expect(Number(timeline.earliest)).toBeGreaterThan(400);
    expect(Number(timeline.earliest)).toBeLessThan(500);
    expect(Number(timeline.run.origin.generation)).toBe(0);

    timeline.resume(early, universe(1));
    expect([timeline.earliest, timeline.startFor(1n).generation].map(Number)).toEqual([1, 1]);
  });

  it('forgets the checkpoints that an edit has outdated', () => {
    const timeline = new Timeline(universe(0));
    timeline.reached(100n);
    for (const generation of [20, 80]) timeline.checkpoint(universe(generation));
    timeline.edited(universe(50));
    timeline.reached(100n);
    expect(
      [30n, 90n].map((generation) => Number(timeline.startFor(generation).generation)),
    ).toEqual([20, 50]);
  });
});

it('the undo stack forgets its oldest steps past its budget', () => {
  const stack = new UndoStack(BUDGET);
  const { run } = new Timeline(universe(0));
  for (let generation = 1; generation <= 500; generation++) {
    stack.push({
      universe: universe(generation),
      identity: { id: '', openedAt: 0, edited: true, info: { name: '', author: '', comments: [] } },
      ages: null,
      run,
      chart: { samples: [], spacing: 1n },
    });
  }
  const kept: number[] = [];
  for (; stack.top; stack.pop()) kept.push(Number(stack.top.universe.generation));
  expect(kept[0]).toBe(500);
  expect(kept.length).toBeGreaterThan(10);
  expect(kept.length).toBeLessThan(BUDGET / 512);
});

it('the population log covers the whole run in a bounded number of samples', () => {
  const log = new PopulationLog();
  for (let generation = 0n; generation < 100_000n; generation++) {
    log.add({ generation, population: 1n, births: null, deaths: null });
  }
  const generations = log.samples.map(({ generation }) => Number(generation));
  expect(generations.length).toBeLessThanOrEqual(4096);
  expect(generations[0]).toBe(0);
  expect(
    Math.max(...[...generations, 100_000].map((value, at, all) => value - (all[at - 1] ?? 0))),
  ).toBeLessThan(150);
});
