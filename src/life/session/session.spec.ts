import { finish } from '../common/task';
import { createEngine } from '../engines/create-engine';
import { advanceTo } from '../engines/engine';
import { parseEdges } from '../rules/edges';
import { formatRulestring } from '../rules/rulestring';
import { describeError } from '../errors/messages';
import { BORN, DIES } from '../view/picture';
import { BoardDocument } from './document';
import { at, Client, region, useClient } from './testing/client';

const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!';
const BLINKER = [
  [-1, 0],
  [0, 0],
  [1, 0],
];
const rows = (layer: Uint8Array | undefined, width: number) =>
  [...layer!].join('').match(new RegExp(`.{${width}}`, 'g'));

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
});

describe('changing the board', () => {
  it.each([
    [{ type: 'open', source: 'milk and eggs' }, 'format'],
    [{ type: 'open', source: 'x = 1, y = 1, rule = WireWorld\no!' }, 'WireWorld'],
    [{ type: 'set-rule', rule: 'B9/S' }, 'B9/S'],
    [{ type: 'new', edges: parseEdges('T32768') }, 'memory'],
    [{ type: 'invert' }, '2^26'],
    [{ type: 'restore', packed: new Uint8Array(40), boardId: 'a', name: '' }, 'damaged'],
  ] as const)('leaves it as it was after a refusal (%#)', async (command, words) => {
    await client().configure({ maxBytes: 2 ** 24 });
    await client().open(GLIDER);
    await client().select(0, 0, 10_000, 10_000);
    const before = await client().cells();
    await expect(client().send(command)).rejects.toThrow(words);
    expect([await client().cells(), (await client().frame()).status.canUndo]).toEqual([
      before,
      false,
    ]);
  });

  it('cancels the reading of a large file', async () => {
    await client().open(GLIDER);
    const source = `x = 0, y = 0\n${`${'bo'.repeat(1000)}$\n`.repeat(10_000)}!`;
    const opening = client().attempt({ type: 'open', source });
    await client().send({ type: 'cancel' });
    expect([await opening, (await client().cells()).length]).toEqual([
      expect.objectContaining({ error: { code: 'cancelled' } }),
      5,
    ]);
  });

  it('asks before a resize cuts cells off', async () => {
    await client().newBoard('T20');
    await client().draw([
      [0, 0],
      [9, 9],
      [-10, 0],
    ]);
    const { cut } = await client().do({
      type: 'set-edges',
      edges: parseEdges('T10'),
      mayCut: false,
    });
    expect([Number(cut), (await client().cells()).length]).toEqual([2, 3]);
  });

  it('enlarges a board that is too small for a setup, and only in that direction', async () => {
    await client().newBoard('P10,80');
    await client().do({ type: 'setup', number: 2 });
    const { status } = await client().frame();
    expect([formatRulestring(status), Number(status.population)]).toEqual(['B3/S23:P48,80', 36]);
  });

  it('nudges a selection over other cells without picking them up', async () => {
    await client().newBoard('T20');
    await client().draw([
      [0, 0],
      [2, 1],
    ]);
    await client().select(0, 0, 2, 2);
    for (let nudge = 0; nudge < 4; nudge++) await client().do({ type: 'nudge', by: at(1, 0) });
    expect(await client().cells()).toEqual(['2,1', '4,0']);
    await expect(client().send({ type: 'nudge', by: at(6, 0) })).rejects.toThrow('off the board');
    await client().do({ type: 'undo' });
    expect(String((await client().status()).selection!.x)).toBe('3');
  });

  it('still leaves those cells behind after an Undo', async () => {
    await client().open('2o2bo$2o2bo!');
    await client().select(-1, -1, 4, 4);
    for (let nudge = 0; nudge < 3; nudge++) await client().do({ type: 'nudge', by: at(1, 0) });
    await client().do({ type: 'undo' });
    for (let nudge = 0; nudge < 6; nudge++) await client().do({ type: 'nudge', by: at(0, 1) });
    expect(await client().cells()).toEqual(['2,6', '2,7', '3,6', '3,7', '4,0', '4,1']);
  });

  it.each(['flip-x', 'flip-y', 'rotate-left', 'rotate-right'] as const)(
    'makes a copy that behaves the same by %s under a hexagonal rule',
    async (transform) => {
      const source = 'x = 4, y = 3, rule = B2/S34H\n2o$bo$ob2o!';
      const populations = async (prepare: () => Promise<unknown>) => {
        await client().configure({ engine: 'reference' });
        await client().open(source);
        await prepare();
        const found = [String(await client().cells())];
        for (let step = 0; step < 12; step++) {
          await client().do({ type: 'next' });
          found.push(String((await client().status()).population));
        }
        return found;
      };
      const [cells, ...expected] = await populations(async () => undefined);
      const selected = await populations(async () => {
        await client().do({ type: 'select-all' });
        await client().do({ type: 'transform', transform });
      });
      const pasted = await populations(async () => {
        await client().do({ type: 'clear' });
        await client().do({ type: 'paste', source, mayOpen: false });
        await client().do({ type: 'transform', transform });
        await client().do({ type: 'place-ghost', at: at(0, 0), mode: 'add' });
      });
      expect([selected.slice(1), pasted.slice(1)]).toEqual([expected, expected]);
      expect(selected[0]).not.toBe(cells);
    },
  );

  it.each([{ type: 'reset' }, { type: 'back' }, { type: 'setup', number: 1 }] as const)(
    'says that $type has changed the rule',
    async (command) => {
      await client().open(GLIDER);
      await client().do({ type: 'go-to', generation: 20n });
      await client().do({ type: 'set-rule', rule: 'B36/S23' });
      await client().do(command);
      expect((await client().status()).notice?.text).toMatch(/from B36\/S23.* to B3\/S23/);
    },
  );

  it('hands over an edited board as it is left, and no other', async () => {
    await client().open(GLIDER);
    expect((await client().open('3o!')).left).toEqual([]);
    await client().draw([[5, 5]]);
    const { left } = await client().do({ type: 'setup', number: 3 });
    expect(left!.map(({ summary }) => summary)).toEqual([
      'Generation 0, 4 cells, B3/S23, Unbounded',
    ]);
  });

  it.each([
    ['after the start', 4n, ['Generation 4, 6 cells, B3/S23, Unbounded']],
    ['at the start', 0n, []],
  ])('loses no edit made %s to Reset', async (_when, generation, summaries) => {
    await client().open(GLIDER);
    await client().do({ type: 'go-to', generation });
    await client().draw([[50, 50]]);
    if (!generation) await client().do({ type: 'next' });
    const { left } = await client().do({ type: 'reset' });
    expect(left!.map(({ summary }) => summary)).toEqual(summaries);
    expect(await client().cells()).toHaveLength(generation ? 5 : 6);
  });

  it.each(['reset', 'clear'] as const)(
    'hands over an edit that Back has passed, at %s',
    async (type) => {
      await client().open(GLIDER);
      await client().do({ type: 'go-to', generation: 4n });
      await client().draw([[50, 50]]);
      await client().do({ type: 'back' });
      const { left } = await client().do({ type });
      expect(left!.map(({ summary }) => summary)).toEqual([
        'Generation 4, 6 cells, B3/S23, Unbounded',
      ]);
    },
  );

  it('says that widely scattered cells will be slow to edit, and stores them whole', async () => {
    const place = (seed: number) => BigInt.asIntN(200, BigInt(seed) ** 41n * 3n ** 200n);
    const cells = Array.from(
      { length: 2000 },
      (_, at) => `${place(2 * at + 3)} ${place(4 * at + 5)}`,
    );
    const { warnings } = await client().open(`#Life 1.06\n${cells.join('\n')}`);
    expect(warnings).toEqual([expect.stringContaining('so scattered')]);
    expect((await client().cells()).sort()).toEqual(
      cells.map((cell) => cell.replace(' ', ',')).sort(),
    );
    expect((await client().open(GLIDER)).warnings).toEqual([]);
  });

  it('says when history is dropped for lack of memory, and where it ends', async () => {
    const small = new Client(new BoardDocument(1000));
    const warningsOf = async (command) => (await small.do(command)).warnings!.join(' ');
    const flip = { type: 'transform', transform: 'flip-x' };
    await small.open(GLIDER);
    await small.do({ type: 'select-all' });
    expect([await warningsOf(flip), await warningsOf(flip)]).toEqual([
      '',
      expect.stringContaining('dropped for lack of memory'),
    ]);
    expect(await warningsOf({ type: 'undo' })).toContain('The history ends here');
    small.close();
  });

  it('turns a selection about its middle, and four turns bring it back', async () => {
    await client().newBoard('T20');
    await client().draw([
      [0, 0],
      [1, 0],
      [2, 0],
      [0, 1],
    ]);
    const turn = () => client().do({ type: 'transform', transform: 'rotate-right' });
    await client().select(0, 0, 3, 2);
    await turn();
    expect(await client().cells()).toEqual(['0,0', '1,0', '1,1', '1,2']);
    for (let count = 0; count < 3; count++) await turn();
    expect(await client().cells()).toEqual(['0,0', '0,1', '1,0', '2,0']);
  });

  it.each([
    ['add', ['-1,0', '0,0', '1,0', '5,5']],
    ['replace', ['-1,0', '1,0', '5,5']],
    ['toggle', ['0,0', '1,0', '5,5']],
  ] as const)('pastes in mode %s', async (mode, cells) => {
    await client().newBoard('T20');
    await client().draw([
      [-1, 0],
      [0, 0],
      [5, 5],
    ]);
    await client().do({ type: 'paste', source: 'obo!', mayOpen: true });
    await client().do({ type: 'place-ghost', at: at(0, 0), mode });
    expect(await client().cells()).toEqual(cells);
  });

  it('steps a ghost through its phases, both ways', async () => {
    await client().newBoard('T20');
    await client().do({ type: 'paste', source: '3o!', mayOpen: true });
    for (const by of [1, 1, -1] as const) await client().do({ type: 'step-ghost', by });
    await client().do({ type: 'place-ghost', at: at(3, 3), mode: 'add' });
    expect(await client().cells()).toEqual(['3,2', '3,3', '3,4']);
  });

  it('opens a pasted pattern of another rule, and never runs it as Life', async () => {
    await client().newBoard('T20');
    await client().do({ type: 'paste', source: 'x = 2, y = 1, rule = B2/S\n2o!', mayOpen: true });
    const { status } = await client().frame();
    expect([formatRulestring(status), status.hasGhost]).toEqual(['B2/S', false]);
  });
});

describe('frames', () => {
  it('hold neighbour counts and fates, across a joined edge', async () => {
    await client().newBoard('T5');
    await client().draw([
      [-2, -1],
      [-2, 0],
      [-2, 1],
    ]);
    const { picture, status } = await client().frame({
      region: region(-9, -9, 20, 20),
      counts: true,
      fates: true,
      inspect: at(2, 0),
    });
    expect(rows(picture!.counts, 5)).toEqual(['11001', '12002', '23003', '12002', '11001']);
    expect(rows(picture!.fates, 5)).toEqual([
      '00000',
      `${DIES}0000`,
      `0${BORN}00${BORN}`,
      `${DIES}0000`,
      '00000',
    ]);
    expect([status.inspection!.block, status.inspection!.neighbours.length]).toEqual([
      0b001_001_001, 8,
    ]);
  });

  it('hold true ages, though generations were skipped', async () => {
    const viewport = { region: region(-1, -1, 3, 3), ages: true };
    await client().newBoard('T10');
    await client().draw(BLINKER);
    await client().frame(viewport);
    await client().send({ type: 'run-for', generations: 6n });
    let frame;
    do frame = await client().frame(viewport);
    while (frame.status.generation < 6n);
    expect(rows(frame.picture!.ages, 3)).toEqual(['000', '171', '000']);
  });

  it.each<[string, (look: (side: number) => Promise<unknown>) => Promise<unknown>]>([
    [
      'Back',
      () =>
        client()
          .do({ type: 'go-to', generation: 100n })
          .then(() => client().do({ type: 'back' })),
    ],
    ['a jump', () => client().do({ type: 'go-to', generation: 99n })],
    [
      'zooming in and out',
      (look) => look(4).then(() => client().do({ type: 'run-for', generations: 99n })),
    ],
    [
      'Undo',
      async () => {
        await client().do({ type: 'run-for', generations: 99n });
        await client().draw([[0, 0]], 'toggle');
        await client().do({ type: 'run-for', generations: 5n });
        await client().do({ type: 'undo' });
      },
    ],
  ])('hold the ages of generation 99 after %s', async (_, getThere) => {
    const look = (side: number) =>
      client().frame({ region: region(-side / 2, -side / 2, side, side), ages: true });
    await client().newBoard('T100');
    await client().do({ type: 'setup', number: 1 });
    const plain = createEngine(await client().universe(), { choice: 'reference' });
    const expected = new Uint8Array(100 * 100);
    for (let generation = 0n; generation <= 99n; generation++) {
      finish(advanceTo(plain, generation));
      const cells = new Uint8Array(expected.length);
      plain.rasterise(region(-50, -50, 100, 100), cells);
      cells.forEach((cell, at) => (expected[at] = cell && Math.min(32, expected[at] + 1)));
    }
    await look(100);
    await getThere(look);
    expect([...(await look(100)).picture!.ages!]).toEqual([...expected]);
  });

  it('stay small when a file has huge comments, which the board still keeps', async () => {
    await client().open(`${`#C ${'long '.repeat(400)}\n`.repeat(2000)}${GLIDER}`);
    expect((await client().frame()).status.info.comments.join('').length).toBeLessThan(600_000);
    expect((await client().ask({ type: 'pack' })).packed.length).toBeGreaterThan(3_900_000);
  });

  it('have no picture when nothing has changed', async () => {
    const viewport = { region: region(0, 0, 3, 3) };
    await client().open(GLIDER);
    expect(rows((await client().frame(viewport)).picture!.cells, 3)).toEqual(['010', '001', '111']);
    expect((await client().frame(viewport)).picture).toBeNull();
  });
});
