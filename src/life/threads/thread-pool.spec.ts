import { createEngine } from '../engines/create-engine';
import { expectSamePattern } from '../engines/testing/compare';
import { soup } from '../engines/testing/runs';
import { parseRulestring } from '../rules/rulestring';
import { usePool } from './testing/pools';
import { ThreadPool } from './thread-pool';

/** soup(2048) after 1,000 generations, from bgolly. */
const BOARDS = [
  ['grid', 'B3/S23:T2048,2048', 178_656],
  ['tiles', 'B3/S23', 186_890],
] as const;
const pattern = soup(2048);

function after1000([choice, rulestring]: (typeof BOARDS)[number], pool?: ThreadPool) {
  const universe = { ...parseRulestring(rulestring), pattern, generation: 0n };
  const engine = createEngine(universe, { choice, pool });
  while (!engine.advance(1000n, 4));
  return engine;
}

describe.each(BOARDS)('the %s engine', (...board) => {
  describe.each([2, 5])('on %i threads', (threads) => {
    const { pool, helpedChunks } = usePool(threads);
    it('has the cells that one thread gives, and the helpers have done some of the work', () => {
      const engine = after1000(board, pool);
      expect(Number(engine.population())).toBe(board[2]);
      expectSamePattern(engine.snapshot(), after1000(board).snapshot());
      expect(helpedChunks()).toBeGreaterThan(0);
    });
  });

  describe.each(['dies', 'stalls'] as const)('with a helper that %s', (fault) => {
    const { pool, faults } = usePool(2, { fault, atChunk: 40 });
    it('loses no cell', () => {
      expect(Number(after1000(board, pool).population())).toBe(board[2]);
      expect(faults()).toBeGreaterThan(0);
    });
  });

  it.each([
    ['never starts', () => ({ postMessage() {}, terminate() {} })],
    [
      'cannot be made',
      () => {
        throw new Error('No more threads.');
      },
    ],
  ])('does without a helper that %s', (_how, start) => {
    const pool = new ThreadPool(start, 3, { startAfterWork: 0 });
    expect(Number(after1000(board, pool).population())).toBe(board[2]);
  });
});

it('replaces a helper that may hold a large old memory, but not for boards that take turns', () => {
  const terminate = jest.fn();
  const pool = new ThreadPool(() => ({ postMessage() {}, terminate }), 2, { startAfterWork: 0 });
  expect(pool.wants(1e6)).toBe(true);
  const [a, b, c] = [1024, 1024, 1].map((pages) => ({
    module: {},
    memory: new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true }),
    kernel: { stepRange: () => 0 },
  }));
  const ended = [a, b, a, b, a, c].map((workplace) => {
    pool.run(workplace, 0, 2, 1e6, []);
    return terminate.mock.calls.length;
  });
  expect(ended).toEqual([0, 1, 1, 1, 1, 2]);
});

it('leaves the work to one thread if there is no memory for sharing it', () => {
  const pool = new ThreadPool(jest.fn(), 2, { startAfterWork: 0 });
  const memory = jest.spyOn(WebAssembly, 'Memory').mockImplementation(() => {
    throw new RangeError('Out of memory');
  });
  const answers = [pool.wants(1e6), pool.wants(1e6), memory.mock.calls.length];
  memory.mockRestore();
  expect(answers).toEqual([false, false, 1]);
});

it('starts no thread for a small board, however long it runs', () => {
  const start = jest.fn();
  const universe = { ...parseRulestring('B34/S34:T500,500'), pattern: soup(500), generation: 0n };
  const engine = createEngine(universe, { pool: new ThreadPool(start, 8, { startAfterWork: 0 }) });
  engine.advance(1000n, Infinity);
  expect([Number(engine.generation), start.mock.calls]).toEqual([1000, []]);
});
