import { parseEdges } from '../rules/edges';
import { formatRulestring } from '../rules/rulestring';
import { BoardDocument } from './document';
import { at, Client, useClient } from './testing/client';

const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!';

const client = useClient();

describe('changing the board', () => {
  it.each([
    [{ type: 'open', source: 'milk and eggs' }, 'format'],
    [{ type: 'open', source: 'x = 1, y = 1, rule = Codd\no!' }, 'Codd.rule'],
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
    for (const by of [1, 1, -1] as const) await client().do({ type: 'retime', by });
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
