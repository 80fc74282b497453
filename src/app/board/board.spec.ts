import { TestBed } from '@angular/core/testing';
import { Actions } from '../core/actions/actions';
import { Database } from '../core/persistence/database';
import { Notices } from '../core/notices';
import { settled, start, usePage } from '../testing/page';
import { until } from '../testing/workers';
import { Boards, type Board } from './board';
import { FileOpener } from './file-opener';

const page = usePage();
const CELL = [{ x: 9n, y: 9n }];

async function stateOf(board: Board) {
  const { generation, population, rule, canUndo, activity, hasGhost } = await settled(board);
  const { editing, camera } = board;
  const view = Object.values(camera.camera());
  return [
    generation,
    population,
    rule.name,
    canUndo,
    activity,
    hasGhost,
    !!editing.selection(),
    editing.tool(),
    view,
  ].join();
}

it('two boards in one page do not affect each other', async () => {
  const boards = TestBed.inject(Boards);
  const run = (id: string) => TestBed.inject(Actions).get(id)!.run();
  const first = page.board;
  const second = await start(boards.add(1), 'x = 3, y = 1, rule = B36/S23:T20,20\n3o!');
  const secondBefore = await stateOf(second);

  first.editing.beginStroke('toggle').add(CELL);
  for (const id of ['next', 'zoom-in', 'tool-select', 'select-all']) await run(id);
  await first.execute({ type: 'copy' });
  const firstAfter = await stateOf(first);
  expect(firstAfter).toMatch(/^1,5,B3\/S23,true,paused,false,true,select,/);
  expect(await stateOf(second)).toBe(secondBefore);

  boards.activate(second);
  second.editing.beginStroke(1).add(CELL);
  for (const id of ['undo', 'undo', 'redo', 'zoom-out', 'tool-line', 'start']) await run(id);
  await until(() => second.status()!.generation > 2n);
  expect(await stateOf(first)).toBe(firstAfter);

  await Promise.all([first.autosave.flush(), second.autosave.flush()]);
  const { records } = await TestBed.inject(Database).list('boards');
  expect(records.map(({ summary }) => /B\d+/.exec(summary)![0]).sort()).toEqual(['B3', 'B36']);

  second.injector.destroy();
  expect(page.lifeWorkers.map(({ terminated }) => terminated)).toEqual([false, true]);
  await first.execute({ type: 'next' });
  expect(Number((await settled(first)).generation)).toBe(2);
});

it('a board that has ended can be neither activated nor compared with', async () => {
  const boards = TestBed.inject(Boards);
  const ended = await start(boards.add(1), 'x = 3, y = 1\n3o!');
  boards.remove(ended);
  boards.activate(ended);
  boards.compareWith(ended);
  expect(boards.active()).toBe(page.board);
  expect(boards.partner()).toBeNull();
});

it('a closed board keeps its services until the frame that removes its view', async () => {
  const boards = TestBed.inject(Boards);
  const closed = await start(boards.add(1), 'x = 3, y = 1\n3o!');
  boards.remove(closed);
  expect(closed.injector.destroyed).toBe(false);
  TestBed.tick();
  expect(closed.injector.destroyed).toBe(true);
});

it('a board comes back from a crash with its last save, and the commands sent meanwhile', async () => {
  const { board } = page;
  board.editing.beginStroke(1).add(CELL);
  await settled(board);
  await board.autosave.flush();
  page.lifeWorkers[0].crash();
  expect(board.lifecycle.state()).toBe('opening');
  await board.execute({ type: 'select-all' });
  const { population, selection } = await settled(board);
  expect([population, selection?.width].map(Number)).toEqual([6, 10]);
  expect(board.lifecycle.state()).toBe('ready');
});

it('says why a file was not opened on a tab that closed first', async () => {
  const boards = TestBed.inject(Boards);
  const tell = jest.spyOn(TestBed.inject(Notices), 'tell');
  const closing = boards.add(1);
  boards.activate(closing);
  closing.simulation.opening = Promise.resolve();
  const opened = TestBed.inject(FileOpener).open([new File(['3o!'], 'late.rle')]);
  boards.remove(closing);
  await opened;
  expect(tell.mock.calls).toEqual([['"late.rle" was not opened, because its tab was closed.']]);
  expect(Number((await settled(page.board)).population)).toBe(5);
});

it('takes a warning away with the change that Undo takes back', async () => {
  const dismiss = jest.fn();
  const warn = jest.spyOn(TestBed.inject(Notices), 'warn').mockReturnValue(dismiss);
  await page.board.execute({ type: 'open', source: 'x = 9, y = 1, rule = B3/S23:T3,3\n9o!' });
  expect([warn.mock.calls.length, dismiss.mock.calls.length]).toEqual([1, 0]);
  await page.board.execute({ type: 'undo' });
  expect(dismiss).toHaveBeenCalled();
});
