import { parseEdges } from '../rules/edges';
import { describeError } from '../errors/messages';
import { at, region, useClient } from './testing/client';

const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!';
const BLINKER = [
  [-1, 0],
  [0, 0],
  [1, 0],
];

const client = useClient();

describe('running', () => {
  it('stops on exactly N, also in leaps that do not divide it', async () => {
    await client().configure({ speed: { stepsPerSecond: 60, exponent: 9 } });
    await client().open('x = 3, y = 3\nb2o$2o$bo!');
    await client().do({ type: 'run-for', generations: 1103n });
    const { status } = await client().frame();
    expect([status.generation, status.population].map(Number)).toEqual([1103, 116]);
  });

  it('goes on to the end of a paused Run for, and no further', async () => {
    await client().configure({ speed: { stepsPerSecond: 1000, exponent: 0 } });
    await client().open(GLIDER);
    await client().send({ type: 'hold', held: true });
    await client().send({ type: 'run-for', generations: 100n });
    await client().send({ type: 'pause' });
    await client().send({ type: 'hold', held: false });
    await client().do({ type: 'next' });
    await client().send({ type: 'start' });
    const status = await client().until(
      (now) => now.activity === 'paused' || now.generation > 100n,
    );
    expect(Number(status.generation)).toBe(100);
  });

  it.each([{ type: 'start' }, { type: 'reset' }, { type: 'setup', number: 1 }] as const)(
    'takes back the news of a repeat at $type',
    async (command) => {
      await client().configure({ pauseWhenSettled: true });
      await client().open('3o!');
      await client().do({ type: 'start' });
      expect((await client().status()).notice?.text).toContain('repeats');
      await client().send(command);
      expect((await client().status()).notice).toBeNull();
    },
  );

  it('fills in the chart when a run passes through what a jump left out', async () => {
    await client().open('b2o$2o$bo!');
    await client().do({ type: 'go-to', generation: 10_000n });
    await client().do({ type: 'go-to', generation: 0n });
    await client().send({ type: 'chart', open: true });
    await client().do({ type: 'run-for', generations: 1103n });
    const samples = await client().ask({ type: 'populations' });
    const seen = [821, 1103, samples.length - 1].map((at) => [
      samples[at].generation,
      samples[at].population,
    ]);
    expect(seen.join(' ')).toBe('821,319 1103,116 10000,116');
  });

  it('holds while the pointer is down, and goes on afterwards', async () => {
    await client().open(GLIDER);
    await client().send({ type: 'start' });
    await client().until(({ generation }) => generation > 10n);
    await client().send({ type: 'hold', held: true });
    const held = await client().generation();
    await new Promise((resolve) => setTimeout(resolve, 50));
    expect([await client().generation(), (await client().frame()).status.activity]).toEqual([
      held,
      'running',
    ]);
    await client().send({ type: 'hold', held: false });
    await client().until(({ generation }) => generation > held);
  });

  it('edits and cancels in the middle of a jump, and leaves a whole generation', async () => {
    await client().newBoard('T12');
    await client().configure({ engine: 'reference' });
    await client().draw(BLINKER);
    await client().send({ type: 'go-to', generation: 10n ** 30n });
    const cells = [at(4, 4), at(5, 4), at(4, 5), at(5, 5)];
    const { warnings } = await client().send({ type: 'draw', stroke: 9, cells, ink: 1 });
    expect(warnings).toEqual([
      expect.stringMatching(/changed generation [\d,]+ in the middle of the jump/),
    ]);
    const { progress } = await client().until((status) => status.progress);
    expect(progress?.label).toBe('Going to generation 1.000 × 10³⁰');
    await client().do({ type: 'cancel' });
    const blinker =
      (await client().generation()) % 2 ? ['0,-1', '0,0', '0,1'] : ['-1,0', '0,0', '1,0'];
    expect(await client().cells()).toEqual([...blinker, '4,4', '4,5', '5,4', '5,5']);
  });

  it('goes to 10^30 on a torus, and back from there, with the chart', async () => {
    await client().newBoard('T8');
    await client().draw(BLINKER);
    await client().send({ type: 'chart', open: true });
    client().document.ageWatch.follow(region(-4, -4, 8, 8));
    await client().do({ type: 'go-to', generation: 10n ** 30n });
    expect(await client().cells()).toEqual(['-1,0', '0,0', '1,0']);
    const last = client().document.chart.log.samples.at(-1)!;
    expect(`${last.generation} ${last.population}`).toBe(`${10n ** 30n} 3`);
    await client().do({ type: 'back' });
    expect(await client().cells()).toEqual(['0,-1', '0,0', '0,1']);
    await client().do({ type: 'go-to', generation: 10n ** 20n });
    expect(await client().cells()).toEqual(['-1,0', '0,0', '1,0']);
  });

  it('goes to 10^30 on the plane, and one generation back from there', async () => {
    await client().open(GLIDER);
    await client().do({ type: 'go-to', generation: 10n ** 30n + 1n });
    await client().do({ type: 'back' });
    const far = 10n ** 30n / 4n;
    const cells = [
      [1n, 0n],
      [2n, 1n],
      [0n, 2n],
      [1n, 2n],
      [2n, 2n],
    ].map(([x, y]) => `${far + x},${far + y}`);
    expect(await client().cells()).toEqual(cells.sort());
  });

  it('refuses a generation from before the file’s own', async () => {
    await client().open(`#CXRLE Gen=50\n${GLIDER}`);
    await expect(client().send({ type: 'go-to', generation: 49n })).rejects.toThrow(
      'starts at generation 50',
    );
  });

  it.each([
    ['6bo$2o$bo3b3o!', 130, 'died out by generation 130'],
    ['3o!', 2, 'generation 2 is the same as generation 0'],
    [
      'x = 3, y = 3, rule = B3/S23:T8,8\nbo$2bo$3o!',
      32,
      'generation 32 is the same as generation 0',
    ],
  ])('pauses %s when it dies or repeats', async (source, generation, words) => {
    await client().configure({ pauseWhenSettled: true });
    await client().open(source);
    await client().send({ type: 'start' });
    const status = await client().until(({ activity }) => activity === 'paused');
    expect([Number(status.generation), status.notice?.text]).toEqual([
      generation,
      expect.stringContaining(words),
    ]);
  });

  it('runs on when started after a repeat, and stops there again after a rewind', async () => {
    await client().configure({ pauseWhenSettled: true });
    await client().open('3o!');
    await client().do({ type: 'start' });
    await client().do({ type: 'run-for', generations: 10n });
    expect(await client().generation()).toBe(12);
    await client().do({ type: 'go-to', generation: 0n });
    await client().do({ type: 'run-for', generations: 10n });
    expect(await client().generation()).toBe(2);
  });

  it.each([
    { type: 'set-rule', rule: '23/3' },
    { type: 'set-edges', edges: parseEdges('T8,8'), mayCut: false },
  ] as const)('keeps the later timeline when $type changes nothing', async (command) => {
    await client().open('x = 3, y = 3, rule = B3/S23:T8,8\nbo$2bo$3o!');
    await client().do({ type: 'go-to', generation: 100n });
    await client().do({ type: 'go-to', generation: 50n });
    await client().do(command);
    const { status } = await client().frame();
    expect([Number(status.latest), status.canUndo]).toEqual([100, false]);
  });

  it('brings the chart back with Undo and Redo', async () => {
    const populations = async () =>
      (await client().ask({ type: 'populations' })).map(({ population }) => Number(population));
    await client().send({ type: 'chart', open: true });
    await client().open(GLIDER);
    await client().do({ type: 'go-to', generation: 10n });
    await client().do({ type: 'go-to', generation: 4n });
    await client().draw([[50, 50]]);
    await client().do({ type: 'undo' });
    expect(await populations()).toEqual(Array(11).fill(5));
    await client().do({ type: 'redo' });
    expect(await populations()).toEqual([5, 5, 5, 5, 6]);
    await client().do({ type: 'clear' });
    await client().do({ type: 'undo' });
    expect(await populations()).toEqual([5, 5, 5, 5, 6]);
  });

  it('pauses with a message when the pattern outgrows its memory, and still has the pattern', async () => {
    await client().configure({ maxBytes: 2 ** 20, engine: 'reference' });
    await client().open('x = 2, y = 2, rule = B12/S012345678\n2o$2o!');
    await client().send({ type: 'start' });
    const status = await client().until(({ activity }) => activity === 'paused');
    expect(describeError(status.notice!.error!)).toContain('memory limit of 1 MB');
    expect((await client().cells()).length).toBe(Number(status.population));
  });

  it('charts every generation of a jump by a small pattern', async () => {
    await client().send({ type: 'chart', open: true });
    await client().open('b2o$2o$bo!');
    await client().do({ type: 'go-to', generation: 1103n });
    const samples = await client().ask({ type: 'populations' });
    expect([samples.length, Number(samples[821].population)]).toEqual([1104, 319]);
  });

  it('counts births and deaths for the chart', async () => {
    await client().send({ type: 'chart', open: true });
    await client().open('3o!');
    await client().do({ type: 'next' });
    const [, { births, deaths, population }] = await client().ask({ type: 'populations' });
    expect([population, births, deaths].map(Number)).toEqual([3, 2, 2]);
  });

  it('charts only the population in the background', async () => {
    await client().open('3o!');
    await client().remote.useShare({ time: 0.5, bytes: Infinity, checkpoints: 1 });
    await client().do({ type: 'next' });
    const [, { births, deaths, population }] = await client().ask({ type: 'populations' });
    expect([Number(population), births, deaths]).toEqual([3, null, null]);
  });
});
