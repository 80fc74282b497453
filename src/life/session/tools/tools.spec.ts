import { finish } from '../../common/task';
import { createEngine } from '../../engines/create-engine';
import { advanceTo } from '../../engines/engine';
import { readPattern } from '../../formats/read';
import { library } from '../../library/library';
import { readEntry } from '../../library/read-entry';
import { listed } from '../../patterns/testing/cells';
import type { Universe } from '../../patterns/universe';
import { NO_INFO } from '../../patterns/universe';
import { unpack } from '../../storage/packed';
import { patternText } from '../../storage/text';
import type { Command } from '../api';
import { at, rect, useClient } from '../testing/client';

const client = useClient();
const GLIDER = 'bo$2bo$3o!';
const ON = { type: 'retime', by: 1 } as const;
const BACK = { type: 'retime', by: -1 } as const;
const ALL = { type: 'select-all' } as const;

const file = (body: string, rule = 'B3/S23', x = 0, y = 0) =>
  `#CXRLE Pos=${x},${y}\nx = 0, y = 0, rule = ${rule}\n${body}`;
const read = (text: string) => finish(readPattern(text)).universe;

/** By the reference engine. */
function evolved(universe: Universe, generations: number): Universe {
  const engine = createEngine(universe, { choice: 'reference' });
  finish(advanceTo(engine, universe.generation + BigInt(generations)));
  return { ...universe, pattern: engine.snapshot() };
}
const after = (text: string, generations: number) =>
  listed(evolved(read(text), generations).pattern);
const sorted = (...lists: string[][]) => lists.flat().sort();
const cells = async () => sorted(await client().cells());
const selection = async () => Object.values((await client().status()).selection ?? {}).join();
const pick = (x: number, y: number, reach = 0) =>
  client().send({ type: 'select-object', at: at(x, y), reach });
async function send(...commands: Command[]) {
  for (const command of commands) await client().send(command);
}

describe('retiming', () => {
  it.each(['', ':T30,30', ':P30,30', ':K30*,30', ':C30,30', ':S30', ':T30,0'])(
    'moves a glider along its lane both ways, and leaves a blinker and the clock, on "%s"',
    async (edges) => {
      await client().open(file('bo$2bo$3o4$6b3o!', `B3/S23${edges}`));
      const blinker = ['6,6', '7,6', '8,6'];
      await client().select(0, 0, 3, 3);
      await send(ON, ON, ON, ON, ON);
      expect(await cells()).toEqual(sorted(after(file(GLIDER), 5), blinker));
      await send(...Array<Command>(8).fill(BACK));
      expect(await cells()).toEqual(sorted(after(file(GLIDER, 'B3/S23', -1, -1), 1), blinker));
      expect(await client().generation()).toBe(0);
      await send({ type: 'undo' }, ON, ON);
      expect(await cells()).toEqual(sorted(after(file(GLIDER), 0), blinker));
    },
  );

  it('steps the ships and oscillators of each family in the library, and takes them back', async () => {
    const kinds = new Set<string>();
    for (const entry of library().filter(({ rule }) => rule !== 'B3/S23')) {
      const start = finish(readEntry(entry));
      if (start.rule.kind === 'history') continue;
      await client().open(finish(patternText('rle', start, NO_INFO)));
      await send(ALL, ON);
      expect(await client().cells()).toEqual(listed(evolved(start, 1).pattern));
      await send(BACK);
      if (!(await client().attempt(BACK)).ok) continue;
      kinds.add(start.rule.kind + (start.rule.states > 2 ? '+' : ''));
      expect(listed(evolved(await client().universe(), 1).pattern)).toEqual(listed(start.pattern));
    }
    expect([...kinds]).toEqual(
      expect.arrayContaining(['life-like', 'life-like+', 'ltl', 'table+']),
    );
  });

  it('leaves no trail under History, keeps the marks, and carries a colour along', async () => {
    await client().open(file('DC$2.C$3C!', 'LifeHistory'));
    await send(ALL, ON, ON, ON, ON);
    expect(await cells()).toEqual(sorted(after(file('D$2.C$3.C$.3C!', 'LifeHistory'), 0)));
  });

  it('goes two generations where the background alternates', async () => {
    const text = file('b2o$2o$bo!', 'B013/S2');
    await client().open(text);
    await send(ALL, ON);
    expect(await client().cells()).toEqual(after(text, 2));
  });

  it('crosses a joined edge going on, and comes back', async () => {
    const text = file(GLIDER, 'B3/S23:K10*,10', 1, 2);
    await client().open(text);
    await client().select(1, 2, 3, 3);
    await send(ON, ON, ON);
    expect(await client().cells()).toEqual(after(text, 3));
    await send(BACK, BACK, BACK);
    expect(await client().cells()).toEqual(after(text, 0));
  });

  describe('across the edge of a torus, with a block in its box', () => {
    const BLOCK = file('2o$2o!', 'B3/S23:T20,20', -1, -2);
    const LONE = file(GLIDER, 'B3/S23:T20,20', -1, 7);
    beforeEach(async () => {
      await client().open(file(`2o$2o8$${GLIDER}`, 'B3/S23:T20,20', -1, -2));
      await pick(0, 7);
      await send(ON);
    });

    it.each(['erase', 'cut'] as const)('%s leaves the block', async (type) => {
      await send({ type });
      expect(await cells()).toEqual(sorted(after(BLOCK, 0)));
    });

    it('crop leaves the glider', async () => {
      await send({ type: 'crop' });
      expect(await cells()).toEqual(sorted(after(LONE, 1)));
    });

    it('Copy and Identify get the glider alone', async () => {
      const { copied } = await client().send({ type: 'copy' });
      expect(listed(read(copied!).pattern)).toHaveLength(5);
      const { packed } = await client().ask({ type: 'pack', selection: true });
      expect(sorted(listed(unpack(packed).universe.pattern))).toEqual(sorted(after(LONE, 1)));
    });
  });

  it('takes back only its own steps of what does not repeat', async () => {
    await client().open('2o!');
    await send(ALL, ON);
    expect(await cells()).toEqual([]);
    await send(BACK);
    await expect(client().send(BACK)).rejects.toThrow('no known earlier phase');
    expect(await cells()).toEqual(['0,0', '1,0']);
  });

  it('takes a ghost back before its first phase', async () => {
    await client().open('x = 0, y = 0\n!');
    await send({ type: 'paste', source: GLIDER, mayOpen: false }, BACK);
    await send({ type: 'place-ghost', at: at(1, 1), mode: 'add' });
    expect(await client().cells()).toEqual(after(file(GLIDER, 'B3/S23', -1, -1), 3));
  });
});

describe('advancing', () => {
  it.each([
    ['inside', '1,0 1,1 1,2 6,1 7,1 8,1'],
    ['outside', '0,1 1,1 2,1 7,0 7,1 7,2'],
  ] as const)('runs only what is %s', async (part, expected) => {
    await client().open(file('$3o3b3o!'));
    await client().select(0, 0, 3, 3);
    await send({ type: 'advance', part });
    expect([await cells(), await client().generation()]).toEqual([expected.split(' '), 0]);
  });

  it('drops what is born beyond the selection', async () => {
    await client().open('3o!');
    await send(ALL, { type: 'advance', part: 'inside' });
    expect(await cells()).toEqual(['1,0']);
  });

  it.each([
    'B3/S23:T8,8',
    'B3/S23:C8,8',
    'B2/S34H:P8,8',
    '345/2/4:S8',
    'LifeHistory:K8*,8',
    'R2,C0,M1,S4..9,B4..6,NM:T8,8',
    'WireWorld:T8,8',
  ])('is the same as a step for the whole of a board of %s', async (rule) => {
    const text = file('3A3.2A$A.A4.A6$.3A!', rule, -4, -4);
    await client().open(text);
    await send(ALL, { type: 'advance', part: 'inside' });
    expect(await client().cells()).toEqual(after(text, 1));
  });

  it('refuses more cells than the limit, and changes nothing', async () => {
    await client().newBoard('T5000');
    await send(ALL, { type: 'invert' });
    for (const command of [ON, { type: 'advance', part: 'inside' } as const]) {
      await expect(client().send(command)).rejects.toThrow('2^24');
    }
    expect(Number((await client().status()).population)).toBe(25_000_000);
  });

  it('refuses few cells that are spread over too much', async () => {
    await client().open(`${'o64b'.repeat(40_000)}!`);
    await send(ALL);
    await expect(client().send(ON)).rejects.toThrow('32,768 squares');
  });
});

describe('selecting', () => {
  it('shrinks to the cells, and says so if there are none', async () => {
    await client().open(GLIDER);
    await client().select(-5, 1, 20, 20);
    await send({ type: 'shrink' });
    expect(await selection()).toBe('0,1,3,2');
    await client().select(9, 9, 2, 2);
    await expect(client().send({ type: 'shrink' })).rejects.toThrow('no live cells');
  });

  it('finds the object at a cell or near it, and nothing in empty space', async () => {
    await client().open(file('bo3b2o$2bo2b2o$3o!'));
    await pick(2, 2);
    expect(await selection()).toBe('0,0,3,3');
    await pick(8, 0, 2);
    expect(await selection()).toBe('5,0,2,2');
    expect((await pick(8, 0)).unused).toBe(true);
    expect((await pick(7, 0)).unused).toBe(true);
    await pick(1, 1);
    expect(await selection()).toBe('0,0,3,3');
  });

  it('finds the whole pentadecathlon in each of its phases', async () => {
    const start = read('2bo4bo$2ob4ob2o$2bo4bo!');
    for (let phase = 0; phase < 15; phase++) {
      const universe = evolved(start, phase);
      await client().open(finish(patternText('rle', universe, NO_INFO)));
      const [x, y] = listed(universe.pattern)[0].split(',').map(Number);
      await pick(x, y);
      await send({ type: 'erase' });
      expect([phase, await cells()]).toEqual([phase, []]);
    }
  });

  it('does not follow a trail', async () => {
    await client().open(file('2A6B2A$2A6B2A!', 'LifeHistory'));
    await pick(0, 0);
    expect(await selection()).toBe('0,0,2,2');
  });

  it('refuses an object over the limit', async () => {
    await client().open('2000o!');
    await expect(pick(5, 0)).rejects.toThrow('too large to select');
  });
});

describe('tiling', () => {
  const tile = (columns: number, rows: number, across = 0, down = 0) =>
    client().send({ type: 'tile', columns, rows, gap: rect(0, 0, across, down) });

  it('lays copies in a grid, selects them, and is one step to undo', async () => {
    await client().open('o$bo!');
    await send(ALL);
    await tile(37, 5, 1, 3);
    const expected = Array.from({ length: 37 * 5 }, (_, copy) => {
      const x = 3 * (copy % 37);
      const y = 5 * Math.floor(copy / 37);
      return [`${x},${y}`, `${x + 1},${y + 1}`];
    });
    expect([await cells(), await selection()]).toEqual([sorted(...expected), '0,0,110,22']);
    await send({ type: 'undo' });
    expect([await cells(), await selection()]).toEqual([['0,0', '1,1'], '0,0,2,2']);
  });

  it('says how many copies fit the board, and names the limit', async () => {
    await client().open(file('2o$2o!', 'B3/S23:T20,20'));
    await client().select(0, 0, 2, 2);
    await expect(tile(5, 2, 2, 2)).rejects.toThrow('room for 3 across and 2 down');
    await expect(tile(1000, 1000, 20, 20)).rejects.toThrow('2^26');
  });
});

it('stamps a selection until it is dismissed', async () => {
  await client().open('o!');
  const place = (x: number) =>
    ({ type: 'place-ghost', at: at(x, 0), mode: 'add', again: true }) as const;
  await send(ALL, { type: 'stamp' }, place(3), place(6), { type: 'dismiss' }, place(9));
  expect(await cells()).toEqual(['0,0', '3,0', '6,0']);
});

describe('a path', () => {
  const path = async () => (await client().ask({ type: 'path' })).path;

  it.each([
    [file(GLIDER), [4, 1, 1]],
    [file('BA$2BA$3A!', 'LifeHistory:T20,20'), [4, 1, 1]],
    [file('bo2bo$o$o3bo$4o!'), [4, -2, 0]],
    [file('2B$2A!', '/2/3'), [1, 0, 1]],
  ])('has the published speed of %j', async (text, expected) => {
    await client().open(text);
    await send(ALL);
    const { period, dx, dy } = await path();
    expect([period, dx, dy]).toEqual(expected);
  });

  it('is as wide as all phases together, and turns with a ghost', async () => {
    await client().newBoard('T20');
    await send({ type: 'paste', source: 'bo2bo$o$o3bo$4o!', mayOpen: false });
    await send({ type: 'transform', transform: 'rotate-right' });
    const { dx, dy, sides, ofGhost } = await path();
    // A lightweight spaceship sweeps five rows.
    expect([dx, dy, (sides[1] - sides[0]) / 2 + 1, ofGhost]).toEqual([0, -2, 5, true]);
  });

  it.each(['3o!', 'b2o$2o$bo!', 'o!'])('is not there for %s', async (text) => {
    await client().open(text);
    await send(ALL);
    expect(await path()).toBeUndefined();
  });
});
