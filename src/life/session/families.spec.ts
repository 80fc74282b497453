import { readFileSync } from 'node:fs';
import { finish } from '../common/task';
import { referenceEngine } from '../engines/reference/reference-engine';
import { casePath } from '../formats/testing/cases';
import { read } from '../formats/testing/files';
import { listed } from '../patterns/testing/cells';
import { identify } from '../analysis/identify';
import { census } from '../analysis/census';
import { at, Client, region, VIEWPORT } from './testing/client';

const EMBERS = readFileSync(casePath('families/rules/Embers.rule'), 'utf8');
const rle = (rule: string, body: string) => `x = 0, y = 0, rule = ${rule}\n${body}`;

let client: Client;
beforeEach(() => (client = new Client()));
afterEach(() => client.close());

const cells = () => listed(client.document.live.snapshot().pattern);
const status = async () => (await client.frame()).status;

describe('a rule file', () => {
  it('opens the pattern that asked for it', async () => {
    await client.open('3o!');
    await expect(client.open(rle('Embers', 'C!'))).rejects.toThrow('"Embers.rule"');
    expect(cells()).toEqual(['0,0', '1,0', '2,0']);
    await client.open(EMBERS);
    expect([(await status()).rule.name, cells()]).toEqual(['Embers', ['0,0:3']]);
  });

  it('that came with a board can be chosen again after another rule', async () => {
    await client.open(`${rle('Embers', 'A!')}\n${EMBERS}`);
    await client.send({ type: 'set-rule', rule: 'Life' });
    await client.send({ type: 'set-rule', rule: 'Embers' });
    expect((await status()).rule.name).toBe('Embers');
  });

  it('takes the place of an older version that the board runs', async () => {
    await client.open(`${rle('Embers', 'A!')}\n${EMBERS}`);
    await client.open(EMBERS.replace('n_states:4', 'n_states:5'));
    expect([(await status()).rule.states, cells()]).toEqual([5, ['0,0']]);
  });

  it('otherwise leaves the board alone, and can be chosen by name', async () => {
    await client.open('3o!');
    await client.send({ type: 'paste', source: EMBERS, mayOpen: true });
    expect([(await status()).rule.name, cells().length]).toEqual(['B3/S23', 3]);
    await client.send({ type: 'set-rule', rule: 'embers' });
    expect((await status()).rule).toEqual(expect.not.objectContaining({ tree: expect.anything() }));
    await client.send({ type: 'undo' });
    await client.send({ type: 'forget-rule', name: 'Embers' });
    await expect(client.send({ type: 'set-rule', rule: 'Embers' })).rejects.toThrow('Embers.rule');
  });

  it('leaves the board as it was if it is faulty', async () => {
    await client.open('3o!');
    await expect(client.open(EMBERS.replace('n_states:4', 'n_states:3'))).rejects.toThrow('Line 8');
    expect([(await status()).rule.name, cells().length]).toEqual(['B3/S23', 3]);
  });
});

describe('under History', () => {
  const ALL = ['0,0', '1,0:2', '2,0:3', '3,0:4', '4,0:5', '5,0:6'];

  it('every state survives a copy, and only the live ones count', async () => {
    await client.open(rle('LifeHistory', 'ABCDEF!'));
    expect(String((await status()).population)).toBe('3');
    expect(listed(read((await client.send({ type: 'copy' })).copied!).universe.pattern)).toEqual(
      ALL,
    );
  });

  it('a change to plain Life keeps the live cells, says so, and can be undone', async () => {
    await client.open(rle('LifeHistory', 'ABCDEF!'));
    const { warnings } = await client.send({ type: 'set-rule', rule: 'Life' });
    expect([cells(), warnings]).toEqual([
      ['0,0', '2,0', '4,0'],
      [expect.stringContaining('marks')],
    ]);
    await client.send({ type: 'undo' });
    expect(cells()).toEqual(ALL);
  });

  it('Invert keeps marks and walls', async () => {
    await client.open(rle('LifeHistory', 'ABCDEF!'));
    await client.select(0, 0, 7, 1);
    await client.send({ type: 'invert' });
    expect(cells()).toEqual(['0,0:2', '1,0', '2,0:4', '3,0:3', '4,0:4', '5,0:6', '6,0']);
  });

  it('a plain pattern is pasted, and not opened', async () => {
    await client.open(rle('LifeHistory', 'F!'));
    await client.send({ type: 'paste', source: rle('B3/S23', '3o!'), mayOpen: true });
    expect(await status()).toMatchObject({ hasGhost: true, rule: { name: 'LifeHistory' } });
  });
});

it('draws in a state, toggles only that state, and picks one', async () => {
  await client.open(rle('WireWorld', 'AC!'));
  for (const x of [0, 1])
    await client.send({ type: 'draw', stroke: x + 1, cells: [at(x, 0)], ink: 'toggle', state: 3 });
  expect(cells()).toEqual(['0,0:3']);
  expect((await client.send({ type: 'pick', cell: at(0, 0) })).picked).toBe(3);
});

it.each([
  ['JvN29', 'rotate-right', true],
  ['Langtons-Ant', 'flip-x', true],
  ['WireWorld', 'rotate-left', false],
  ['W90', 'flip-x', false],
  ['W90', 'flip-y', true],
  ['W30', 'flip-x', true],
  ['B2/S34H', 'rotate-right', false],
  ['Bosco', 'flip-y', false],
] as const)('under %s, %s warns: %s', async (rule, transform, warns) => {
  await client.open(rle(rule, '2A!'));
  await client.send({ type: 'select-all' });
  expect((await client.send({ type: 'transform', transform })).warnings).toHaveLength(
    Number(warns),
  );
});

it('refuses edges that Larger than Life cannot have, and keeps the board', async () => {
  await client.newBoard('K20*,20');
  await expect(client.send({ type: 'set-rule', rule: 'Bosco' })).rejects.toThrow(
    'runs on the plane',
  );
  await client.newBoard('T9,20');
  await expect(client.send({ type: 'set-rule', rule: 'Bosco' })).rejects.toThrow(
    'at least 10 × 10',
  );
  expect((await status()).rule.name).toBe('B3/S23');
});

it.each([
  ['WireWorld', 'CA!', /"Wire".*"Electron head".* E 1,/],
  ['LifeHistory', 'AF$2A!', /beside a wall/],
  [
    'R2,C0,M1,S3..4,B5..9,NM:T4,4',
    '#CXRLE Pos=0,0\n2o!',
    /2 live cells within range 2, itself included, so it dies: survival needs 3 to 4/,
  ],
])('the inspector explains a cell under %s', async (rule, body, words) => {
  const [cellsLine, position = ''] = body.split('\n').reverse();
  await client.open(`${position}\n${rle(rule, cellsLine)}`);
  await client.remote.look({ ...VIEWPORT, inspect: at(0, 0) });
  expect((await status()).inspection?.sentence).toMatch(words);
});

it.each(['B3/S23', 'R1,C0,M0,S2..3,B3..3,NM'])(
  'the envelope under %s is right after a jump, an edit and a rewind',
  async (rule) => {
    const view = region(-20, -20, 60, 60);
    const start = read(rle('B3/S23', 'b2o$2o$bo!')).universe;
    const edit = [
      [30, 30],
      [31, 30],
      [32, 30],
    ];
    const expected = (generations: number) => {
      const engine = referenceEngine(start);
      engine.restore(start.pattern, 0n);
      const ever = new Uint8Array(3600);
      for (let at = 0; at <= generations; at++) {
        engine.advance(BigInt(at), Infinity);
        if (at === 30)
          engine.write(edit.map(([x, y]) => ({ x: BigInt(x), y: BigInt(y), state: 1 })));
        engine.rasterise(view, ever);
      }
      return ever.join('');
    };
    const shows = async (generations: number) => {
      const wanted = expected(generations);
      let shown = '';
      for (let tries = 0; shown !== wanted && tries < 2000; tries++) {
        const { picture } = await client.frame({ region: view, envelope: true });
        shown = picture?.envelope?.map(Math.sign).join('') ?? shown;
      }
      expect(shown).toBe(wanted);
    };
    await client.open(rle(rule, 'b2o$2o$bo!'));
    await client.do({ type: 'go-to', generation: 30n });
    await client.draw(edit);
    await client.do({ type: 'go-to', generation: 40n });
    await shows(40);
    await client.do({ type: 'go-to', generation: 12n });
    await shows(12);
  },
);

it.each([
  ['WireWorld', 'BA3C!', { kind: 'still-life', settledAt: 5n }],
  ['LifeHistory', '.A$2.A$3A!', { kind: 'spaceship', period: 4, name: 'Glider' }],
  ['LifeHistory', 'A3.F!', { kind: 'dies', settledAt: 1n }],
  [
    'R1,C0,M0,S2..3,B3..3,NM',
    'bo$2bo$3o!',
    { kind: 'spaceship', period: 4, dx: 1, dy: 1, settledAt: 0n },
  ],
  ['R1,C0,M0,S2..3,B3..3,NM', '4o!', { kind: 'still-life', settledAt: 2n }],
  ['Langtons-Ant', 'B!', { kind: 'unknown', settledAt: null }],
])('Identify works under %s on %s', (rule, body, found) => {
  expect(finish(identify(read(rle(rule, body)).universe, 50))).toMatchObject(found);
});

it('a census says why it cannot count under a table', () => {
  expect(() => finish(census(read(rle('WireWorld', 'C!')).universe))).toThrow(
    'cannot be told apart',
  );
});
