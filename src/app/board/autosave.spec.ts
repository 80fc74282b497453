import { TestBed } from '@angular/core/testing';
import { listed } from '../../life/patterns/testing/cells';
import { unpack } from '../../life/storage/packed';
import { Notices } from '../core/notices';
import { Database } from '../core/persistence/database';
import { Saver } from '../core/persistence/saver';
import { settled, start, usePage } from '../testing/page';
import { until } from '../testing/workers';
import { STORAGE_WARNING } from './autosave';
import { Boards, type Board } from './board';

const page = usePage();
const database = () => TestBed.inject(Database);
const records = async () => (await database().list('boards')).records;
const draw = (board: Board, x: number) =>
  board.editing.beginStroke(1).add([{ x: BigInt(x), y: 20n }]);
const isWarned = () =>
  TestBed.inject(Notices)
    .banners()
    .some(({ text }) => text === STORAGE_WARNING);
const asksBeforeLeaving = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));

/** For each stored board, the columns of the cells that `draw` has made. */
async function drawings() {
  const boards = await Promise.all((await records()).map((record) => database().cellsOf(record)));
  return boards
    .map((packed) => listed(unpack(packed).universe.pattern).filter((cell) => cell.endsWith(',20')))
    .map((cells) => cells.map((cell) => parseInt(cell)).join('+'))
    .sort();
}

async function saved(board: Board) {
  await settled(board);
  return board.autosave.flush();
}

afterEach(() => jest.restoreAllMocks());

describe('when the Nth write fails', () => {
  /** Each step, and the drawings that must be safe after it. */
  const STORY: [(board: Board) => unknown, string[]][] = [
    [(board) => draw(board, 1), ['1']],
    [(board) => (draw(board, 2), board.execute({ type: 'setup', number: 3 })), ['1+2']],
    [(board) => board.execute({ type: 'setup', number: 1 }), ['1+2']],
    [(board) => (draw(board, 3), board.execute({ type: 'clear' })), ['1+2', '3']],
    [(board) => (board.execute({ type: 'undo' }), draw(board, 4)), ['1+2', '3+4']],
  ];

  /** Makes writes fail as a full disk does, and returns how many were tried. */
  function failWrites(fails: (count: number) => boolean) {
    let count = 0;
    for (const method of ['put', 'delete'] as const) {
      const write = IDBObjectStore.prototype[method];
      jest.spyOn(IDBObjectStore.prototype, method).mockImplementation(function (this, ...values) {
        const request = Reflect.apply(write, this, values);
        if (fails(++count)) this.transaction.abort();
        return request;
      });
    }
    return () => count;
  }

  async function play() {
    for (const [step, safe] of STORY) {
      await step(page.board);
      await saved(page.board);
      const stored = await drawings();
      if (safe.every((drawing) => stored.includes(drawing))) continue;
      expect({ warned: isWarned(), asks: asksBeforeLeaving() }).toEqual({
        warned: true,
        asks: true,
      });
    }
  }

  const WRITES = 24;
  it(`the story makes ${WRITES} writes at most, so the cases below cover every N`, async () => {
    const writes = failWrites(() => false);
    await play();
    expect(writes()).toBeGreaterThan(WRITES / 2);
    expect(writes()).toBeLessThanOrEqual(WRITES);
    expect(await drawings()).toEqual(['1+2', '3+4']);
  });

  const cases = Array.from({ length: WRITES }, (_, at) => at + 1);
  describe.each(['alone', 'and all after it'])('%s', (how) => {
    it.each(cases)('nothing is lost in silence, for N = %d', async (n) => {
      failWrites((count) => (how === 'alone' ? count === n : count >= n));
      await play();
      jest.restoreAllMocks();
      expect(await saved(page.board)).toBe(true);
      expect((await drawings()).filter(Boolean)).toEqual(['1+2', '3+4']);
      expect([isWarned(), asksBeforeLeaving()]).toEqual([false, false]);
    });
  });
});

it('asks before leaving from the moment of a stroke until it is stored', async () => {
  await saved(page.board);
  expect(asksBeforeLeaving()).toBe(false);
  draw(page.board, 1);
  expect(asksBeforeLeaving()).toBe(true);
  await until(() => !asksBeforeLeaving());
  expect(await drawings()).toEqual(['1']);
});

it('stores an edit at once when its tab is left', async () => {
  const boards = TestBed.inject(Boards);
  const other = await start(boards.add(1), 'o!');
  await saved(page.board);
  jest.spyOn(Saver.prototype, 'saveInPause').mockImplementation(() => undefined);
  draw(page.board, 1);
  await settled(page.board);
  expect(await drawings()).not.toContain('1');
  boards.activate(other);
  await until(async () => (await drawings()).includes('1'));
  other.injector.destroy();
});

it('keeps one record for boards that were only opened', async () => {
  for (const number of [1, 2, 3] as const) {
    await page.board.execute({ type: 'setup', number });
    await saved(page.board);
  }
  await until(async () => (await records()).length === 1);
  expect((await records())[0].name).toBe('Pulsar');
});

describe('with a second tab on the same record, and no locks', () => {
  let other: Board;
  beforeEach(async () => {
    draw(page.board, 1);
    await saved(page.board);
    other = await start(TestBed.inject(Boards).create(), 'o!');
    await other.autosave.open((await records()).find(({ kind }) => kind === 'work')!);
    await saved(other);
  });
  afterEach(() => other.injector.destroy());

  it('looking makes no copy, and editing leaves the first tab’s board alone', async () => {
    expect((await drawings()).filter(Boolean)).toEqual(['1']);
    draw(other, 2);
    draw(page.board, 3);
    await Promise.all([saved(other), saved(page.board)]);
    expect((await drawings()).filter(Boolean)).toEqual(['1+2', '1+3']);
  });

  it('a board that is deleted while it is open is stored again', async () => {
    const { id } = page.board.autosave.store.homeOf()!;
    await database().delete('boards', id);
    await until(async () => (await records()).some((record) => record.id === id));
    expect(await drawings()).toContain('1');
  });
});
