import { CANCELLED } from '../../../life/errors/result';
import { FakeWorker } from '../../testing/workers';
import { STOPPED, Supervisor } from './supervisor';

const api = () => ({
  double: (value: number) => 2 * value,
  never: () => new Promise(() => undefined),
  fail: () => Promise.reject(new Error('A fault')),
});
let workers: FakeWorker[];
let deaths: boolean[];
let supervisor: Supervisor<ReturnType<typeof api>>;
const double = () => supervisor.call((remote) => remote.double(21));
const never = () => supervisor.call((remote) => remote.never());

beforeEach(() => {
  jest.useFakeTimers();
  [workers, deaths] = [[], []];
  supervisor = new Supervisor(
    () => workers[workers.push(new FakeWorker(api())) - 1],
    (restarts) => deaths.push(restarts),
  );
});
afterEach(() => jest.useRealTimers());

it('starts a worker at the first call, and keeps no timer while idle', async () => {
  expect(workers).toHaveLength(0);
  expect([await double(), await double(), workers.length]).toEqual([42, 42, 1]);
  await jest.advanceTimersByTimeAsync(1000);
  expect(jest.getTimerCount()).toBe(0);
});

it('turns a thrown error into a failure', async () => {
  const error = { code: 'internal', params: { detail: 'A fault' } };
  expect(await supervisor.call((remote) => remote.fail())).toEqual({ ok: false, error });
});

it('settles the calls of a crashed worker, and starts another', async () => {
  const call = never();
  workers[0].crash();
  expect([await call, await double(), deaths]).toEqual([STOPPED, 42, [true]]);
  workers[0].crash();
  expect(workers.map(({ terminated }) => terminated)).toEqual([true, false]);
});

it('waits for a slow worker, but not for one that has hung', async () => {
  const call = never();
  await jest.advanceTimersByTimeAsync(60_000);
  expect(deaths).toEqual([]);
  workers[0].hung = true;
  await jest.advanceTimersByTimeAsync(22_000);
  expect([await call, deaths]).toEqual([STOPPED, [true]]);
});

it('gives up on a worker that dies four times in a minute, and only then', async () => {
  for (const gapMs of [0, 61_000, 1000, 1000, 1000]) {
    await jest.advanceTimersByTimeAsync(gapMs);
    await double();
    workers.at(-1)!.crash();
  }
  expect([deaths, await double(), workers.length]).toEqual([
    [true, true, true, true, false],
    STOPPED,
    5,
  ]);
});

it('does not count a stop as a death', async () => {
  const call = never();
  supervisor.stop();
  expect([await call, await double(), deaths]).toEqual([CANCELLED, 42, []]);
});

it('does not blame the worker for a call that comes after it was closed', async () => {
  await double();
  supervisor.close();
  expect([await double(), workers.length]).toEqual([CANCELLED, 1]);
});
