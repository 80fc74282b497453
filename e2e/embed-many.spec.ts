import { test, type LifeBoard } from './support/course';
import { expect } from './support/test';

/** The R-pentomino's populations at generations 1 to 20, from bgolly. */
const POPULATIONS = [6, 7, 9, 8, 9, 12, 11, 18, 11, 11, 10, 13, 16, 19, 19, 23, 25, 35, 25, 32];
const LONG_TASK_MICROSECONDS = 50_000;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  /** The thread's own processor time, to which a busy machine adds nothing. */
  tdur?: number;
}

test('a page of another origin drives twenty boards, with no long task', async ({
  course,
  page,
  browser,
}) => {
  test.slow();
  await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
  const board = '<life-board controls="compact" pattern="bo$2bo$3o!" autoplay></life-board>';
  await course.visit(
    `<style>life-board { display: inline-block; width: 240px }</style>${board.repeat(20)}`,
  );
  const states = await page.evaluate(() => {
    const boards = [...document.querySelectorAll<LifeBoard>('life-board')];
    return Promise.all(
      boards.map(async (board, index) => {
        await new Promise<void>((resolve) =>
          board.addEventListener('generation', (event) => {
            if (Number((event as CustomEvent).detail.generation) > 10) resolve();
          }),
        );
        await board.pause();
        board.removeAttribute('autoplay');
        await board.load('b2o$2o$bo!');
        await board.step(index + 1);
        const state = await board.getState();
        return [state, (await board.start()).running];
      }),
    );
  });
  // One long task on purpose shows that the trace would have found others.
  await page.evaluate(
    () =>
      new Promise<void>((resolve) =>
        setTimeout(() => {
          performance.mark('on purpose');
          let sum = 0;
          for (let count = 0; count < 2e8; count++) sum += Math.sqrt(count);
          document.title = String(sum);
          setTimeout(resolve);
        }),
      ),
  );
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;

  expect(states).toEqual(
    POPULATIONS.map((population, index) => [
      { generation: `${index + 1}`, population: `${population}`, rule: 'B3/S23', running: false },
      true,
    ]),
  );
  const mark = events.find(({ name }) => name === 'on purpose')!;
  const long = events.filter(
    ({ name, pid, tid, tdur = 0 }) =>
      name.endsWith('::RunTask') &&
      pid === mark.pid &&
      tid === mark.tid &&
      tdur > LONG_TASK_MICROSECONDS,
  );
  expect(
    long.map(({ ts, dur = 0, tdur }) => (ts <= mark.ts && mark.ts <= ts + dur ? mark.name : tdur)),
  ).toEqual([mark.name]);
});
