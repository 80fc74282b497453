import fc from 'fast-check';
import { parseEdges } from '../rules/edges';
import { formatRulestring } from '../rules/rulestring';
import { at, Client } from './testing/client';

interface State {
  cells: string[];
  rule: string;
  /** The side of a torus, or 0 for the plane. */
  side: number;
}

const parse = (cell: string) => cell.split(',').map(Number);
const onBoard = (side: number) => (cell: string) =>
  !side || parse(cell).every((value) => value >= -side / 2 && value < side / 2);

function step({ cells, rule, side }: State): State {
  const wrap = (value: number) => (side ? ((value + 1.5 * side) % side) - side / 2 : value);
  const counts = new Map<string, number>();
  for (const [x, y] of cells.map(parse)) {
    for (const place of [0, 1, 2, 3, 5, 6, 7, 8]) {
      const key = `${wrap(x + (place % 3) - 1)},${wrap(y + Math.floor(place / 3) - 1)}`;
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  const [birth, survival] = rule.split('/');
  const alive = new Set(cells);
  const next = [...counts].filter(([cell, count]) =>
    (alive.has(cell) ? survival : birth).includes(String(count)),
  );
  return { cells: next.map(([cell]) => cell), rule, side };
}

/** Keeps every generation of the run, and a whole copy of them for each step to undo. */
class Model {
  now: { states: State[]; generation: number };
  undoable: Model['now'][] = [];
  redoable: Model['now'][] = [];

  constructor(side: number) {
    this.now = { states: [{ cells: [], rule: 'B3/S23', side }], generation: 0 };
  }

  get state() {
    return this.now.states[this.now.generation];
  }

  goTo(generation: number) {
    const states = [...this.now.states];
    while (states.length <= generation) states.push(step(states.at(-1)!));
    this.now = { states, generation };
  }

  edit(change: Partial<State>, generation = this.now.generation) {
    this.undoable.push(this.now);
    this.redoable = [];
    const states = [...this.now.states.slice(0, generation), { ...this.state, ...change }];
    this.now = { states, generation };
  }

  travel(from: Model['now'][], to: Model['now'][]) {
    if (from.length === 0) return;
    to.push(this.now);
    this.now = from.pop()!;
  }
}

type Move = (client: Client, model: Model) => Promise<unknown>;

const place = fc.integer({ min: -4, max: 3 });
const named = (name: string, move: Move) => Object.assign(move, { toString: () => name });
const plain = (type, change: (model: Model) => void) =>
  fc.constant(named(type, (client, model) => (change(model), client.do({ type }))));

const moves = fc.oneof(
  {
    weight: 3,
    arbitrary: fc
      .array(fc.tuple(place, place), { minLength: 2, maxLength: 25, size: 'max' })
      .map((points) =>
        named(`stroke ${points.join(' ')}`, async (client, model) => {
          const [keys, { cells }] = [points.map(String), model.state];
          model.edit({
            cells: cells.includes(keys[0])
              ? cells.filter((cell) => !keys.includes(cell))
              : [...new Set([...cells, ...keys])],
          });
          const stroke = ++client.strokes;
          await client.draw(points.slice(0, 1), 'toggle', stroke);
          await client.draw(points.slice(1), 'toggle', stroke);
        }),
      ),
  },
  fc.tuple(place, place).map(([x, y]) =>
    named(`invert ${x},${y}`, (client, model) => {
      const area = [0, 1, 2, 3, 4, 5].map((i) => `${x + (i % 3)},${y + Math.floor(i / 3)}`);
      const { cells } = model.state;
      model.edit({
        cells: [
          ...cells.filter((c) => !area.includes(c)),
          ...area.filter((c) => !cells.includes(c)),
        ],
      });
      return client.select(x, y, 3, 2).then(() => client.do({ type: 'invert' }));
    }),
  ),
  fc.constantFrom('B3/S23', 'B36/S23', 'B34/S34').map((rule) =>
    named(rule, (client, model) => {
      if (rule !== model.state.rule) model.edit({ rule });
      return client.do({ type: 'set-rule', rule });
    }),
  ),
  fc.constantFrom(12, 20, 0).map((side) =>
    named(`side ${side}`, async (client, model) => {
      // From the plane, a pattern that does not fit is recentred, which the model leaves out.
      if (!model.state.side && !model.state.cells.every(onBoard(side))) return;
      if (side !== model.state.side)
        model.edit({ side, cells: model.state.cells.filter(onBoard(side)) });
      await client.do({ type: 'set-edges', edges: parseEdges(`T${side}`), mayCut: true });
    }),
  ),
  {
    weight: 3,
    arbitrary: fc.integer({ min: 1, max: 25 }).map((count) =>
      named(`run for ${count}`, (client, model) => {
        model.goTo(model.now.generation + count);
        return client.do({ type: 'run-for', generations: BigInt(count) });
      }),
    ),
  },
  {
    weight: 3,
    arbitrary: fc.nat(120).map((percent) =>
      named(`go to ${percent}%`, (client, model) => {
        model.goTo(Math.floor(((model.now.states.length - 1) * percent) / 100));
        return client.do({ type: 'go-to', generation: BigInt(model.now.generation) });
      }),
    ),
  },
  plain('next', (model) => model.goTo(model.now.generation + 1)),
  plain('back', (model) => model.goTo(Math.max(0, model.now.generation - 1))),
  { weight: 3, arbitrary: plain('undo', (model) => model.travel(model.undoable, model.redoable)) },
  plain('redo', (model) => model.travel(model.redoable, model.undoable)),
  fc.oneof(
    plain('reset', (model) => model.now.generation && model.edit(model.now.states[0], 0)),
    plain('clear', (model) => model.edit({ cells: [] }, 0)),
  ),
);

describe('a session, against a model that keeps every state', () => {
  // A clock that races makes small boards behave as large ones: steps are cut, and checkpoints made.
  beforeEach(() => {
    let now = 0;
    jest.spyOn(performance, 'now').mockImplementation(() => (now += 1.5));
  });
  afterEach(() => jest.restoreAllMocks());

  it.each(['auto', 'hashlife', 'reference'] as const)(
    'agrees through edits, runs, undos and rewinds on %s',
    async (engine) => {
      const property = fc.asyncProperty(
        fc.constantFrom(12, 0),
        fc.array(moves, { maxLength: 40, size: 'max' }),
        async (side, script) => {
          const [client, model] = [new Client(), new Model(side)];
          try {
            await client.configure({ engine });
            await client.newBoard(`T${side}`);
            for (const move of script) {
              await move(client, model);
              const { status } = await client.frame();
              const { cells, rule, side } = model.state;
              expect({
                cells: await client.cells(),
                ruleAndEdges: formatRulestring(status),
                generations: [status.generation, status.latest].map(Number),
                history: [status.canUndo, status.canRedo],
              }).toEqual({
                cells: [...cells].sort(),
                ruleAndEdges: side ? `${rule}:T${side},${side}` : rule,
                generations: [model.now.generation, model.now.states.length - 1],
                history: [model.undoable.length > 0, model.redoable.length > 0],
              });
              for (const { generation, population } of await client.ask({ type: 'populations' })) {
                expect(Number(population)).toBe(model.now.states[Number(generation)]?.cells.length);
              }
            }
          } finally {
            client.close();
          }
        },
      );
      await fc.assert(property, { seed: 5, numRuns: 25 });
    },
  );

  it('holds an edit back until a rewind has arrived', async () => {
    const [client, model] = [new Client(), new Model(20)];
    const pentomino = [
      [0, -1],
      [1, -1],
      [-1, 0],
      [0, 0],
      [0, 1],
    ];
    await client.newBoard('T20');
    await client.draw(pentomino);
    await client.do({ type: 'go-to', generation: 300n });
    await Promise.all([
      client.send({ type: 'go-to', generation: 40n }),
      client.send({ type: 'back' }),
      client.send({ type: 'draw', stroke: 9, ink: 1, cells: [at(9, 9)] }),
    ]);
    model.edit({ cells: pentomino.map(String) });
    model.goTo(39);
    expect([await client.generation(), await client.cells()]).toEqual([
      39,
      [...new Set([...model.state.cells, '9,9'])].sort(),
    ]);
    client.close();
  });
});
