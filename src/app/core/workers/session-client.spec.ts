import { FrameSource } from '../../../life/session/frame-source';
import { VIEWPORT as PLAIN_VIEWPORT } from '../../../life/session/testing/client';
import type { Frame } from '../../../workers/protocol/session-api';
import { lifeWorker, until, type FakeWorker } from '../../testing/workers';
import { SessionClient } from './session-client';
import { STOPPED } from './supervisor';

const region = { x: 0n, y: 0n, shift: 0, width: 3, height: 1 };
const VIEWPORT = { ...PLAIN_VIEWPORT, region };
const BLINKER = { type: 'open', source: '3o!' } as const;

let workers: FakeWorker[];
let client: SessionClient;
let frames: Frame[];
const caughtUp = () => until(() => !client.behind);
const pictures = () => frames.flatMap(({ picture }) => (picture ? picture.cells.join('') : []));

beforeEach(async () => {
  [workers, frames] = [[], []];
  client = new SessionClient(() => workers[workers.push(lifeWorker()) - 1]);
  client.generations$.subscribe((frame) => frames.push(frame));
  client.look(VIEWPORT);
  await client.execute(BLINKER);
  await caughtUp();
});
afterEach(() => client.close());

it('is behind until a status shows the last command', async () => {
  for (let step = 0; step < 3; step++) void client.execute({ type: 'next' });
  expect(client.behind).toBe(true);
  await caughtUp();
  const { sequence, generation } = frames.at(-1)!.status;
  expect([sequence, Number(generation), pictures().at(-1)]).toEqual([4, 3, '010']);
});

it('makes one picture for the commands of one event', async () => {
  const sent = jest.spyOn(workers[0], 'postMessage');
  void client.execute({ type: 'hold', held: true });
  void client.execute({ type: 'next' });
  await caughtUp();
  const methods = sent.mock.calls.map(([message]) => (message as { path: string[] }).path[0]);
  expect(methods.slice(0, 3)).toEqual(['execute', 'execute', 'nextFrame']);
});

it('shows no blank board first, and asks for nothing once it has caught up', async () => {
  const sent = jest.spyOn(workers[0], 'postMessage');
  await new Promise((resolve) => setTimeout(resolve, 100));
  expect([pictures(), sent.mock.calls]).toEqual([['111'], []]);
});

it('keeps the status coming while the painter is busy, and the picture for later', async () => {
  let painted!: (buffer: undefined) => void;
  void client.handBack(new Promise((resolve) => (painted = resolve)));
  void client.execute({ type: 'next' });
  await caughtUp();
  expect([Number(frames.at(-1)!.status.generation), pictures()]).toEqual([1, ['111']]);
  painted(undefined);
  await until(() => pictures().at(-1) === '010');
});

it('returns a refusal with its code, and reports only successes as outcomes', async () => {
  const outcomes = jest.fn();
  client.outcomes$.subscribe(outcomes);
  const error = { code: 'clipboard-empty' };
  expect(await client.execute({ type: 'paste', mayOpen: true })).toEqual({ ok: false, error });
  expect(outcomes).not.toHaveBeenCalled();
});

it('gives a new worker the same view', async () => {
  client.deaths$.subscribe(() => client.execute({ type: 'open', source: 'obo!' }));
  const lost = client.execute({ type: 'next' });
  workers[0].crash();
  expect(await lost).toBe(STOPPED);
  await until(() => pictures().at(-1) === '101');
});

it('asks for no frame while a busy engine has none to spare, until there is a command', async () => {
  const { next } = FrameSource.prototype;
  const costly = jest.spyOn(FrameSource.prototype, 'next');
  costly.mockImplementation(function (this: FrameSource, ...values) {
    const frame = next.apply(this, values);
    return frame && { ...frame, restMs: 60_000 };
  });
  await client.execute({ type: 'start' });
  await caughtUp();
  await new Promise((resolve) => setTimeout(resolve, 100));
  costly.mockClear();
  await new Promise((resolve) => setTimeout(resolve, 100));
  expect(costly).not.toHaveBeenCalled();
  void client.execute({ type: 'pause' });
  await until(() => frames.at(-1)!.status.activity === 'paused');
  costly.mockRestore();
});
