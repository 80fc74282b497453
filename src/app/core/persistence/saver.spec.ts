import type { Draft } from '../../../workers/protocol/session-api';
import { LastEdit, Saver } from './saver';

let written: string[];
let full: boolean;
let costMs: number;
let present: Draft;
let saver: Saver;
let lastEdit: LastEdit;
const draft = (name: string, edited = true) => ({ boardId: name[0], name, edited }) as Draft;

beforeEach(() => {
  jest.useFakeTimers();
  [written, full, costMs, present] = [[], false, 0, draft('a1')];
  lastEdit = new LastEdit();
  saver = new Saver(
    async () => {
      const taken = present;
      if (costMs) await new Promise((resolve) => setTimeout(resolve, costMs));
      return taken;
    },
    async ({ name }) => (full ? Promise.reject(new Error('Full')) : void written.push(name)),
    lastEdit,
  );
});
afterEach(() => jest.useRealTimers());

it('saves a burst of edits once, and then rests', async () => {
  const states: string[] = [];
  saver.state$.subscribe((state) => states.push(state));
  for (let edit = 0; edit < 3; edit++) saver.changed('edit');
  expect(saver.atRisk).toBe(true);
  await jest.runAllTimersAsync();
  expect([written, states, saver.atRisk]).toEqual([
    ['a1'],
    ['saved', 'due', 'saving', 'saved'],
    false,
  ]);
});

it('saves an edit that comes during a save', async () => {
  costMs = 100;
  saver.changed('edit');
  await jest.advanceTimersByTimeAsync(80);
  expect([saver.state$.value, saver.atRisk]).toEqual(['saving', true]);
  present = draft('a2');
  saver.changed('edit');
  await jest.runAllTimersAsync();
  expect(written).toEqual(['a1', 'a2']);
});

it('tries a failed save again by itself, with the boards that were left meanwhile', async () => {
  full = true;
  saver.changed('edit');
  await jest.advanceTimersByTimeAsync(1000);
  saver.keep(draft('a2'));
  present = draft('b1', false);
  saver.changed('edit');
  await jest.advanceTimersByTimeAsync(60_000);
  expect([saver.state$.value, saver.atRisk]).toEqual(['failed', true]);
  full = false;
  await jest.runAllTimersAsync();
  expect([written, saver.state$.value]).toEqual([['a2', 'b1'], 'saved']);
});

it('neither reports nor retries a save that fails because its board was closed', async () => {
  const states: string[] = [];
  [full, costMs] = [true, 100];
  saver.state$.subscribe((state) => states.push(state));
  saver.changed('edit');
  await jest.advanceTimersByTimeAsync(80);
  saver.close();
  await jest.advanceTimersByTimeAsync(60_000);
  expect([states, jest.getTimerCount()]).toEqual([['saved', 'due', 'saving'], 0]);
});

it('saves a running board every few seconds, however costly that is', async () => {
  costMs = 600;
  for (let frame = 0; frame < 450; frame++) {
    saver.changed('run');
    await jest.advanceTimersByTimeAsync(100);
  }
  expect(written.length).toBeGreaterThanOrEqual(9);
  expect(written.length).toBeLessThan(15);
  expect(saver.atRisk).toBe(false);
});

it.each([
  { cost: 1, saves: 39 },
  { cost: 600, saves: 1 },
])('saves a run in the background $saves times a minute at $cost ms', async ({ cost, saves }) => {
  costMs = cost;
  saver.changed('edit');
  await jest.advanceTimersByTimeAsync(1000);
  written.length = 0;
  for (let frame = 0; frame < 5900; frame++) {
    saver.changed('background-run');
    await jest.advanceTimersByTimeAsync(10);
  }
  expect(written).toHaveLength(saves);
});

it('puts a costly save off until the drawing pauses, but for eight seconds at most', async () => {
  const drawFor = async (ms: number) => {
    for (let left = ms; left > 0; left -= 200) {
      saver.changed('edit');
      await jest.advanceTimersByTimeAsync(200);
    }
    return written.length;
  };
  costMs = 50;
  expect([await drawFor(200), await drawFor(7800), await drawFor(600)]).toEqual([1, 1, 2]);
  await drawFor(3000);
  await jest.advanceTimersByTimeAsync(500);
  expect([written.length, saver.atRisk]).toEqual([3, false]);
});

it('puts a costly save in the background off while another board is drawn on, for a minute at most', async () => {
  const runFor = async (ms: number, isDrawnOn: boolean) => {
    for (let left = ms; left > 0; left -= 200) {
      saver.changed('background-run');
      if (isDrawnOn) lastEdit.at = performance.now();
      await jest.advanceTimersByTimeAsync(200);
    }
    return written.length;
  };
  costMs = 50;
  expect([await runFor(1600, false), await runFor(59_000, true), await runFor(2000, true)]).toEqual(
    [1, 1, 2],
  );
  expect([await runFor(20_000, true), await runFor(600, false)]).toEqual([2, 3]);
});
