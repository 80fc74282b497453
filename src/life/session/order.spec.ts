import fc from 'fast-check';
import { listed } from '../patterns/testing/cells';
import { finish } from '../common/task';
import { readPattern } from '../formats/read';
import { parseEdges } from '../rules/edges';
import { formatRulestring } from '../rules/rulestring';
import { populationOf } from '../patterns/pattern';
import { unpack } from '../storage/packed';
import type { Command, Draft } from './api';
import { at, Client, rect, useClient } from './testing/client';

const SEED = Number(process.env['SEED'] ?? 10);
const GLIDER = 'x = 3, y = 3, rule = B3/S23:T30,30\nbo$2bo$3o!';
const SOURCES = [
  GLIDER,
  'x = 3, y = 3, rule = B36/S23:P24,20\nb2o$2o$bo!',
  '3o$o!',
  'milk',
  '#C [[ LABEL 1 1 4 "L" ]]\n2o!',
];

// On a clock that races, every job takes many slices, as it does on a large board.
beforeEach(() => {
  let now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => (now += 5));
});
afterEach(() => jest.restoreAllMocks());

const place = fc.integer({ min: -8, max: 8 });
const point = fc.tuple(place, place).map(([x, y]) => at(x, y));
const soup = { seed: fc.nat(9), density: fc.constant(0.3) };
const label = fc.constant({ index: 0, text: 'L' });
const source = fc.constantFrom(...SOURCES);
const command = (type: string, fields = {}, weight = 1) => ({
  weight,
  arbitrary: fc.record({ type: fc.constant(type), ...fields }) as fc.Arbitrary<Command>,
});

/** Every command but those that let time pass by itself, and Cancel, which is about timing. */
const commands = fc.oneof(
  command('random', { ...soup, side: fc.constant(20) }, 4),
  command('fill', soup, 3),
  command('open', { source: source.map((text) => new Blob([text])) }, 2),
  command('new', { edges: fc.constantFrom('T20', 'P24').map(parseEdges) }),
  command('setup', { number: fc.constantFrom(1, 3) }),
  command('set-rule', { rule: fc.constantFrom('B3/S23', 'B36/S23', 'B2/S34H') }),
  command('set-edges', {
    edges: fc.constantFrom('T18', 'K22*,22').map(parseEdges),
    mayCut: fc.boolean(),
  }),
  command('go-to', { generation: fc.bigInt(0n, 9n) }, 3),
  command(
    'draw',
    { stroke: fc.nat(2), cells: fc.array(point, { maxLength: 4 }), ink: fc.constant('toggle') },
    3,
  ),
  command('select', { area: fc.tuple(place, place).map(([x, y]) => rect(x, y, 6, 5)) }, 3),
  command('arrow', { by: fc.constantFrom(at(1, 0), at(0, -1)), selecting: fc.boolean() }, 2),
  command('enter', { draws: fc.constantFrom('toggle', 'line'), mode: fc.constant('toggle') }),
  command('transform', { transform: fc.constantFrom('flip-x', 'rotate-right') }),
  command(
    'paste',
    { source: fc.option(source, { nil: undefined, freq: 2 }), mayOpen: fc.boolean() },
    2,
  ),
  command('retime', { by: fc.constantFrom(1, -1) }, 2),
  command('advance', { part: fc.constantFrom('inside', 'outside') }),
  command('select-object', { at: point, reach: fc.constant(8) }),
  command('tile', {
    columns: fc.constant(2),
    rows: fc.constant(1),
    gap: fc.constant(rect(0, 0, 1, 0)),
  }),
  command('place-ghost', { at: point, mode: fc.constant('add'), again: fc.boolean() }),
  command('describe', { name: fc.constantFrom('A', 'B'), description: fc.constantFrom('', 'C') }),
  command('add-label', { at: point, text: fc.constant('L'), cellPixels: fc.constant(8) }, 2),
  command('move-label', { label, by: point }),
  command('edit-label', { label, text: fc.constantFrom('', 'M') }),
  command('next', {}, 5),
  command('undo', {}, 3),
  command('clear', {}, 3),
  ...'back reset redo cut copy invert select-all dismiss shrink stamp toggle-loop'
    .split(' ')
    .map((type) => command(type)),
);

async function stateOf(client: Client) {
  const { generation, latest, selection, info, ...status } = await client.status();
  const { clipboard, ghost } = client.document;
  return {
    cells: String(await client.cells()),
    board: [formatRulestring(status), generation, latest, info.name, info.comments].join(),
    selection: Object.values(selection ?? {}).join(),
    clipboard,
    ghost: ghost && String(listed(ghost.cells)),
    history: [status.canUndo, status.canRedo],
  };
}

/** The present state, and each that Redo and then Undo lead to. */
async function historyOf(client: Client) {
  const states = [await stateOf(client)];
  for (const [type, can] of [
    ['redo', 1],
    ['undo', 0],
  ] as const) {
    while (states.at(-1)!.history[can]) {
      await client.send({ type });
      states.push(await stateOf(client));
    }
  }
  return states;
}

it(`gives the board of commands awaited in turn, whatever the gaps (SEED=${SEED})`, async () => {
  const seen = { overlapped: 0, replaced: 0 };
  const steps = fc.array(fc.tuple(commands, fc.constantFrom(0, 0, 0, 1, 2, 9)), {
    maxLength: 30,
    size: 'max',
  });
  const property = fc.asyncProperty(steps, async (script) => {
    const patient = new Client();
    const hasty = new Client();
    try {
      await Promise.all([patient.open(GLIDER), hasty.open(GLIDER)]);
      const answers: Promise<unknown>[] = [];
      const sent: typeof script = [];
      for (const [next, gap] of script) {
        // Beyond the timeline, Go to is a run, which commands do not wait for.
        if (next.type === 'go-to' && next.generation > (await patient.status()).latest) continue;
        await patient.attempt(next);
        sent.push([next, gap]);
      }
      let unanswered = 0;
      for (const [next, gap] of sent) {
        if (gap > 0 && unanswered > 0) seen.overlapped++;
        unanswered++;
        answers.push(
          hasty.attempt(next).then((result) => {
            unanswered--;
            if (!result.ok && result.error.code === 'cancelled') seen.replaced++;
          }),
        );
        for (let tick = 0; tick < gap; tick++) await new Promise(setImmediate);
      }
      await Promise.all(answers);
      expect(await historyOf(hasty)).toEqual(await historyOf(patient));
    } finally {
      patient.close();
      hasty.close();
    }
  });
  await fc.assert(property, { seed: SEED, numRuns: Number(process.env['RUNS'] ?? 60) });
  // Otherwise the test would have shown nothing about slow work.
  expect(seen.overlapped).toBeGreaterThan(50);
  expect(seen.replaced).toBeGreaterThan(10);
});

describe('during slow work', () => {
  const client = useClient();
  const RANDOM = { type: 'random', seed: 1, density: 0.5, side: 0 } as const;
  const atOnce = (...list: Command[]) => Promise.all(list.map((each) => client().attempt(each)));
  const population = async () => Number((await client().status()).population);

  it('Clear replaces a fill, which Undo can still bring', async () => {
    await client().newBoard('T300');
    const [fill] = await atOnce(RANDOM, { type: 'clear' });
    expect([fill.ok, await population()]).toEqual([false, 0]);
    await client().send({ type: 'undo' });
    expect(await population()).toBeGreaterThan(40_000);
  });

  it('a file that is refused leaves the fill before it standing', async () => {
    await client().newBoard('T300');
    const results = await atOnce(RANDOM, { type: 'open', source: 'milk' });
    expect(results.map(({ ok }) => ok)).toEqual([true, false]);
    expect(await population()).toBeGreaterThan(40_000);
  });

  it('steps, an edit and Start wait for a file, and the status says how far they are', async () => {
    await client().newBoard('T10');
    const next = { type: 'next' } as const;
    const draw = { type: 'draw', stroke: 1, cells: [at(9, 9)], ink: 1 } as const;
    const hold = { type: 'hold', held: true } as const;
    const done = atOnce(
      { type: 'open', source: new Blob([GLIDER]) },
      next,
      next,
      next,
      draw,
      hold,
      { type: 'toggle-run' },
    );
    expect((await client().status()).sequence).toBe(1);
    await done;
    const { generation, activity, sequence } = await client().status();
    expect([Number(generation), await population(), activity, sequence]).toEqual([
      3,
      6,
      'running',
      8,
    ]);
  });

  it('Cancel ends the work and the steps behind it, and keeps an edit', async () => {
    await client().newBoard('T4000');
    const draw = { type: 'draw', stroke: 1, cells: [at(9, 9)], ink: 1 } as const;
    await atOnce(RANDOM, { type: 'next' }, draw, { type: 'cancel' });
    expect([await client().generation(), await population()]).toEqual([0, 1]);
  });

  it.each<Command>([
    { type: 'nudge', by: at(1, 1) },
    { type: 'transform', transform: 'rotate-right' },
    { type: 'invert' },
  ])('Cancel ends $type on a large selection, and leaves the cells', async (edit) => {
    await client().newBoard('T3000');
    await atOnce({ ...RANDOM, density: 0.002 });
    await client().select(-1400, -1400, 2800, 2800);
    const before = await client().cells();
    const editing = client().attempt(edit);
    // This frame would come after the edit, were that done in one piece.
    expect((await client().status()).sequence).toBeLessThan(client().sent);
    await client().send({ type: 'cancel' });
    expect(await editing).toMatchObject({ ok: false, error: { code: 'cancelled' } });
    expect(await client().cells()).toEqual(before);
  });

  it('a command in the middle of a save is not held up, and the save is whole', async () => {
    await client().newBoard('T3000');
    await atOnce({ ...RANDOM, density: 0.01 }, { type: 'next' });
    const before = await population();
    const ended: string[] = [];
    const saving = client()
      .remote.query({ type: 'draft' })
      .finally(() => ended.push('save'));
    await client()
      .send({ type: 'select', area: null })
      .finally(() => ended.push('command'));
    await client().send({ type: 'draw', stroke: 1, cells: [at(9, 9)], ink: 'toggle' });
    const { value } = (await saving) as { value: { draft: Draft } };
    expect(ended).toEqual(['command', 'save']);
    const saved = Number(populationOf(unpack(value.draft.packed).universe.pattern));
    expect([before, await population()]).toContain(saved);
  });

  it('Cut copies the very generation that it erases from a running board', async () => {
    // On the racing clock, commands would leave the run no time.
    jest.restoreAllMocks();
    await client().newBoard('T60');
    await atOnce(RANDOM, { type: 'select-all' }, { type: 'start' });
    await client().until(({ generation }) => generation > 3n);
    const { copied } = await client().send({ type: 'cut' });
    await client().send({ type: 'undo' });
    const shape = (cells: string[]) => {
      const points = cells.map((cell) => cell.split(',').map(Number));
      const corner = [0, 1].map((axis) => Math.min(...points.map((each) => each[axis])));
      return points.map(([x, y]) => `${x - corner[0]},${y - corner[1]}`).sort();
    };
    expect(shape(listed(finish(readPattern(copied!)).universe.pattern))).toEqual(
      shape(await client().cells()),
    );
  });
});
