import { finish } from '../../../life/common/task';
import { createEngine } from '../../../life/engines/create-engine';
import { readPattern } from '../../../life/formats/read';
import { cellsOf } from '../../../life/patterns/pattern';
import type { Command, Status } from '../../../workers/protocol/session-api';
import { SessionClient } from '../../core/workers/session-client';
import { lifeWorker, until } from '../../testing/workers';
import { TimeLink } from './time-link';

const rle = (cells: string, rule = 'B3/S23', generation = 0) =>
  `#CXRLE Pos=0,0 Gen=${generation}\nx = 4, y = 4, rule = ${rule}\n${cells}!`;
const R_PENTOMINO = 'b2o$2o$bo';
const FLIPPED = 'b2o$2o$bobo';

/** The states of a file's cells at a generation, by the reference engine. */
function statesAt(source: string, generation: bigint): Map<string, number> {
  const engine = createEngine(finish(readPattern(source)).universe, { choice: 'reference' });
  engine.advance(generation, Infinity);
  return new Map([...cellsOf(engine.snapshot())].map(({ x, y, state }) => [`${x},${y}`, state]));
}

function expectedCount(a: string, b: string, generation: bigint, offset = 0n): string {
  const one = statesAt(a, generation);
  const other = statesAt(b, generation + offset);
  const places = new Set([...one.keys(), ...other.keys()]);
  return String([...places].filter((place) => one.get(place) !== other.get(place)).length);
}

let clients: SessionClient[] = [];
let link: TimeLink;
afterEach(() => {
  link.end();
  for (const client of clients) client.close();
  clients = [];
});

async function board(source: string) {
  const client = new SessionClient(lifeWorker);
  const statuses: Status[] = [];
  clients.push(client);
  client.generations$.subscribe(({ status }) => statuses.push(status));
  await client.execute({ type: 'open', source });
  return { client, statuses, status: () => statuses.at(-1)! };
}

async function linked(a: string, b: string, offset = 0n) {
  const leader = await board(a);
  const follower = await board(b);
  link = new TimeLink(leader.client, follower.client, offset);
  const countAt = async (generation: bigint, ...commands: Command[]) => {
    for (const command of commands) void leader.client.execute(command);
    const isAt = (status: Status | undefined, at: bigint) =>
      status?.generation === at && status.differences !== null;
    await until(
      () =>
        !leader.client.behind &&
        isAt(leader.status(), generation) &&
        isAt(follower.status(), generation + offset) &&
        leader.status().differences === follower.status().differences,
    );
    return String(leader.status().differences);
  };
  return { leader, follower, countAt };
}

it.each([
  ['one flipped cell', rle(R_PENTOMINO), rle(FLIPPED)],
  ['another rule', rle(R_PENTOMINO), rle(R_PENTOMINO, 'B36/S23')],
  ['dying states', rle(FLIPPED, '23/3/4'), rle(FLIPPED, '23/3/7')],
  ['other edges', rle(R_PENTOMINO, 'B3/S23:T12,12'), rle(R_PENTOMINO)],
])('counts the cells that differ with %s, wherever the leader goes', async (_, a, b) => {
  const { countAt } = await linked(a, b);
  const moves: [bigint, ...Command[]][] = [
    [0n],
    [3n, { type: 'next' }, { type: 'next' }, { type: 'next' }],
    [90n, { type: 'go-to', generation: 90n }],
    [89n, { type: 'back' }],
    [20n, { type: 'go-to', generation: 20n }],
    [0n, { type: 'reset' }],
    [89n, { type: 'go-to', generation: 89n }],
  ];
  for (const [generation, ...commands] of moves)
    expect(await countAt(generation, ...commands)).toBe(expectedCount(a, b, generation));
});

it('every count during a run is that of its own frame', async () => {
  const a = rle(R_PENTOMINO);
  const b = rle(FLIPPED);
  const { leader, countAt } = await linked(a, b);
  const speed = { stepsPerSecond: 200, exponent: 0 };
  const options = { speed, engine: 'auto', maxBytes: 2 ** 28, pauseWhenSettled: false } as const;
  await countAt(60n, { type: 'configure', options }, { type: 'run-for', generations: 60n });
  const counted = leader.statuses.filter(({ differences }) => differences !== null);
  expect(new Set(counted.map(({ generation }) => generation)).size).toBeGreaterThan(2);
  for (const { generation, differences } of counted)
    expect(String(differences)).toBe(expectedCount(a, b, generation));
});

it('an edit and its undo change the count', async () => {
  const { countAt } = await linked(rle(R_PENTOMINO), rle(R_PENTOMINO));
  const cells = [{ x: 2n ** 70n, y: -5n }];
  expect(await countAt(0n)).toBe('0');
  expect(await countAt(0n, { type: 'draw', stroke: 1, ink: 1, cells })).toBe('1');
  expect(await countAt(0n, { type: 'undo' })).toBe('0');
});

it('the marks of a History rule are no difference', async () => {
  const { countAt } = await linked(rle('.2A$2A$.A', 'LifeHistory'), rle(R_PENTOMINO));
  expect(await countAt(30n, { type: 'go-to', generation: 30n })).toBe('0');
});

it('boards can be kept some generations apart', async () => {
  const a = rle(R_PENTOMINO);
  const b = rle(FLIPPED, 'B3/S23', 1000);
  const { countAt } = await linked(a, b, 1000n);
  expect(await countAt(9n, { type: 'go-to', generation: 9n })).toBe(expectedCount(a, b, 9n, 1000n));
});

it('a follower that cannot go back so far says so, and joins in later', async () => {
  const a = rle(R_PENTOMINO);
  const b = rle(FLIPPED, 'B3/S23', 10);
  const { leader, countAt } = await linked(a, b);
  await until(() => link.problem$.value?.code === 'before-timeline');
  expect(leader.status()?.differences ?? null).toBeNull();
  expect(await countAt(12n, { type: 'run-for', generations: 12n })).toBe(expectedCount(a, b, 12n));
  expect(link.problem$.value).toBeNull();
});

describe('with a follower that would take for ever', () => {
  const stuck = async () => {
    const pair = await linked(rle('2o$2o'), rle(FLIPPED, 'B2/S'));
    void pair.leader.client.execute({ type: 'go-to', generation: 10n ** 15n });
    await until(() => {
      pair.follower.client.refresh();
      return pair.follower.status()?.progress && pair.leader.status()?.generation === 10n ** 15n;
    });
    return pair;
  };

  it('Reset brings both back', async () => {
    const { countAt } = await stuck();
    expect(await countAt(0n, { type: 'reset' })).toBe('4');
  });

  it('ending the link frees both', async () => {
    const { leader, follower } = await stuck();
    link.end();
    await follower.client.execute({ type: 'reset' });
    await leader.client.execute({ type: 'run-for', generations: 2n });
    await until(() => leader.status().generation === 10n ** 15n + 2n);
    expect(leader.status().differences).toBeNull();
  });
});
