import { MEGABYTE } from '../common/limits';
import { soup } from '../engines/testing/runs';
import { createEngine } from '../engines/create-engine';
import { NO_INFO } from '../patterns/universe';
import { listed } from '../patterns/testing/cells';
import { parseRulestring } from '../rules/rulestring';
import { pack } from '../storage/packed';
import { useClient } from './testing/client';

const client = useClient();
const allow = (megabytes: number) =>
  client().remote.useShare({ time: 1, bytes: megabytes * MEGABYTE, checkpoints: 1 });
const universeOf = (rule: string, side: number) => ({
  ...parseRulestring(rule),
  pattern: soup(side),
  generation: 0n,
});
const restore = (universe: ReturnType<typeof universeOf>) =>
  client().do({
    type: 'restore',
    packed: pack({ universe, info: NO_INFO }),
    boardId: 'a',
    name: '',
  });

it('a board that does not fit its share is refused, and opens once there is room', async () => {
  const source = 'x = 1, y = 1, rule = B3/S23:T8000,8000\no!';
  await allow(4);
  expect(await client().attempt({ type: 'open', source })).toMatchObject({
    error: { code: 'out-of-memory', params: { maxBytes: 4 * MEGABYTE } },
  });
  await allow(64);
  await client().open(source);
  expect((await client().status()).edges.width).toBe(8000);
});

it('HashLife gives up its cache when its share shrinks, and the result is the same', async () => {
  const universe = universeOf('B3/S23', 64);
  await client().configure({ engine: 'hashlife' });
  await restore(universe);
  await client().do({ type: 'go-to', generation: 1000n });
  expect((await client().status()).memoryBytes).toBeGreaterThan(MEGABYTE);
  await allow(1);
  expect((await client().status()).memoryBytes).toBeLessThanOrEqual(MEGABYTE);
  await client().do({ type: 'go-to', generation: 1200n });
  const reference = createEngine(universe, { choice: 'reference' });
  reference.advance(1200n, Infinity);
  expect(await client().cells()).toEqual(listed(reference.snapshot()));
});

it('a run stops at its share, and goes on when that grows', async () => {
  await client().configure({ engine: 'tiles' });
  await allow(1);
  await restore(universeOf('B2/S', 32));
  await client().do({ type: 'go-to', generation: 1500n });
  const stopped = await client().status();
  expect(stopped.notice?.error?.code).toBe('out-of-memory');
  expect(stopped.memoryBytes).toBeLessThanOrEqual(MEGABYTE);
  await allow(64);
  await client().do({ type: 'go-to', generation: 1500n });
  expect(await client().generation()).toBe(1500);
});
