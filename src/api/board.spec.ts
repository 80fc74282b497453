import fc from 'fast-check';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { casePath, CASES } from '../life/formats/testing/cases';
import { countsOf, knownSoups, PREFIX } from '../life/search/testing/known-soups';
import { Board, LifeError, search } from './index';

const GLIDER = 'bo$2bo$3o!';
const R_PENTOMINO = 'b2o$2o$bo!';
/** It never repeats within reach, so a long run of it is sure to be unfinished. */
const chaos = () => Board.open(R_PENTOMINO, { rule: 'B23/S23:T300,301' });
const placesOf = (board: Board) => [...board.cells()].map(({ x, y }) => `${x},${y}`).sort();
const refusal = (code: string, words = '') =>
  expect.objectContaining({ code, message: expect.stringContaining(words) });

describe('files', () => {
  it.each(CASES)('gives the known answer for $file', async (known) => {
    const path = casePath(known.file);
    const findRule = (name: string) => {
      const file = join(known.rules ? casePath(known.rules) : dirname(path), `${name}.rule`);
      return existsSync(file) ? readFileSync(file) : undefined;
    };
    const opening = Board.open(readFileSync(path), { findRule });
    if (known.refused) return expect(opening).rejects.toBeInstanceOf(LifeError);
    const board = await opening;
    await board.run(BigInt(known.generations));
    const { width = 0n, height = 0n } = board.bounds ?? {};
    expect([board.population, width, height]).toEqual(
      [known.population, known.width, known.height].map(BigInt),
    );
  });

  it('takes text, bytes and a buffer, and tells what the file says', async () => {
    const text = `#N Glider\n#O Richard K. Guy\n#C Früh\nx = 3, y = 3, rule = 23/3:T9,9\n${GLIDER}`;
    const bytes = new TextEncoder().encode(text);
    for (const source of [text, bytes, bytes.buffer]) {
      const { name, author, comments, rule, states, population } = await Board.open(source);
      expect([name, author, comments]).toEqual(['Glider', 'Richard K. Guy', ['Früh']]);
      expect([rule, states, population]).toEqual(['B3/S23:T9,9', 2, 5n]);
    }
    expect((await Board.open('x = 2, y = 2\n2o$')).warnings).toEqual([
      expect.stringContaining('cut short'),
    ]);
  });

  it.each(['rle', 'cells', 'life106', 'mc', 'text'] as const)('writes %s', async (format) => {
    const again = await Board.open(await (await Board.open(GLIDER)).write(format));
    const { x, y } = again.bounds!;
    const shape = [...again.cells()].map((cell) => `${cell.x - x},${cell.y - y}`).sort();
    expect(shape).toEqual(['0,2', '1,0', '1,2', '2,1', '2,2']);
  });

  it('says what a format loses', async () => {
    const onWarning = jest.fn();
    await (await Board.open(GLIDER, { rule: 'B36/S23' })).write('cells', { onWarning });
    expect(onWarning).toHaveBeenCalledWith(expect.stringContaining('B36/S23'));
  });
});

describe('cells', () => {
  it('are exact at any distance', async () => {
    const board = await Board.open(GLIDER);
    const far = 10n ** 30n;
    await board.run(4n * far);
    expect([board.generation, board.get(far + 1n, far), board.get(1, 0)]).toEqual([4n * far, 1, 0]);
    board.set(-far, 0, 1);
    expect(board.bounds).toEqual({ x: -far, y: 0n, width: 2n * far + 3n, height: far + 3n });
  });

  it('follow a plain model through any edits, runs and reads', async () => {
    const place = fc.integer({ min: -3, max: 3 });
    const act = fc.oneof(
      { arbitrary: fc.tuple(place, place, fc.constantFrom(1, 1, 0)), weight: 8 },
      fc.constantFrom('run', 'count', 'list', 'clone'),
    );
    const engine = fc.constantFrom('auto', 'reference', 'tiles', 'hashlife');
    const property = fc.asyncProperty(
      engine,
      fc.array(act, { size: 'large', maxLength: 80 }),
      async (engine, acts) => {
        let board = await Board.empty({ engine });
        let model = new Set<string>();
        for (const act of acts) {
          if (act === 'run') {
            await board.run(1);
            model = stepped(model);
          } else if (act === 'count') expect(board.population).toBe(BigInt(model.size));
          else if (act === 'list') expect(placesOf(board)).toEqual([...model].sort());
          else if (act === 'clone') board = board.clone();
          else {
            const [x, y, state] = act;
            expect(board.get(x, y)).toBe(Number(model.has(`${x},${y}`)));
            board.set(x, y, state);
            model[state ? 'add' : 'delete'](`${x},${y}`);
          }
        }
        expect(placesOf(board)).toEqual([...model].sort());
      },
    );
    await fc.assert(property, { seed: Number(process.env['SEED'] ?? 1) });
  });

  it('can be set in great numbers, also while they are listed', async () => {
    const board = await Board.empty();
    for (let at = 0; at < 40_000; at++) board.set(at % 200, Math.floor(at / 200), 1);
    const copy = board.clone();
    for (const { x, y } of board.cells()) board.set(x + 200n, y, 1);
    expect([board.population, copy.population]).toEqual([80_000n, 40_000n]);
  });

  it("keep to the rule's states and the board", async () => {
    const board = await Board.empty({ rule: 'B2/S/4:P5,5' });
    board.set(-2, 2, 3);
    expect([...board.cells()]).toEqual([{ x: -2n, y: 2n, state: 3 }]);
    expect(board.get(3, 0)).toBe(0);
    expect(() => board.set(3, 0, 1)).toThrow(refusal('cell-off-board', 'from -2 to 2'));
    expect(() => board.set(0, 0, 4)).toThrow(refusal('argument-invalid', 'from 0 to 3'));
  });

  it('are kept when the engine has no room for them', async () => {
    const board = await Board.open('2o$2o!', { engine: 'reference', maxMemory: 1 });
    await board.run(1);
    for (let x = 0; x < 20_000; x++) board.set(x, 9, 1);
    expect([board.generation, board.population]).toEqual([1n, 20_004n]);
    await expect(board.run(1)).rejects.toEqual(refusal('run-out-of-memory', 'maxMemory'));
    expect([board.generation, board.population]).toEqual([1n, 20_004n]);
  });
});

describe('a run', () => {
  it('stops on a whole generation with the reason of its abort, and can go on', async () => {
    const board = await chaos();
    const stop = new AbortController();
    const reason = new Error('Enough');
    // The abort comes from a timer, which a run that starved the event loop would never let fire.
    const onProgress = () => board.generation && setTimeout(() => stop.abort(reason));
    await expect(board.run(10n ** 15n, { signal: stop.signal, onProgress })).rejects.toBe(reason);
    const straight = await chaos();
    await straight.run(board.generation);
    expect(await board.write()).toBe(await straight.write());
    await Promise.all([board.run(3), straight.run(3)]);
    expect(await board.write()).toBe(await straight.write());
  });

  it('lets timers fire in a loop of short calls', async () => {
    const board = await Board.open(GLIDER);
    const signal = AbortSignal.timeout(20);
    while (!signal.aborted && board.generation < 10_000_000) await board.run(1);
    expect(signal.aborted).toBe(true);
  });

  it('reports a share that rises to 1', async () => {
    const shares: number[] = [];
    const board = await Board.open(R_PENTOMINO, { engine: 'reference' });
    await board.run(1103, { onProgress: (share) => shares.push(share) });
    expect(shares).toEqual([...shares].sort((a, b) => a - b));
    expect(shares.some((share) => share > 0 && share < 1)).toBe(true);
    expect(shares.at(-1)).toBe(1);
  });

  it('takes turns with other calls, and keeps edits out', async () => {
    const board = await Board.open(GLIDER);
    const calls = Promise.all([board.run(4), board.write(), board.run(4)]);
    expect(() => board.set(0, 0, 1)).toThrow(refusal('board-busy'));
    expect((await calls)[1]).toContain('Pos=1,1 Gen=4');
    board.set(0, 0, 1);
    expect([board.generation, board.population]).toEqual([8n, 6n]);
  });

  it('can be aborted before its turn', async () => {
    const board = await chaos();
    const first = new AbortController();
    const second = new AbortController();
    const endless = board.run(10n ** 15n, { signal: first.signal });
    const waiting = board.run(1, { signal: second.signal });
    second.abort('second');
    await expect(waiting).rejects.toBe('second');
    await expect(board.census({ signal: second.signal })).rejects.toBe('second');
    first.abort('first');
    await expect(endless).rejects.toBe('first');
  });
});

describe('analysis', () => {
  it("gives the commands' JSON, and leaves the board alone", async () => {
    const board = await Board.open(R_PENTOMINO);
    const { settledAt, objects } = await board.census();
    expect([settledAt, objects[0]]).toEqual([
      '1103',
      { apgcode: 'xs4_33', name: 'Block', count: 8 },
    ]);
    expect(await board.census({ maxGenerations: 100 })).toEqual({ settledAt: null, objects: [] });
    expect(await board.censusNow()).toMatchObject({
      generation: '0',
      active: [{ population: 5, width: '3' }],
    });
    const glider = {
      kind: 'spaceship',
      period: 4,
      dx: 1,
      dy: 1,
      apgcode: 'xq4_153',
      name: 'Glider',
    };
    expect(await (await Board.open(GLIDER)).identify()).toMatchObject({
      ...glider,
      settledAt: '0',
      start: glider,
    });
    expect(board.generation).toBe(0n);
  });

  it('is right for many boards and searches at once', async () => {
    const soups = knownSoups('first-300').slice(0, 40);
    const censusOf = async (seed: string) =>
      countsOf((await (await Board.soup(seed)).census()).objects);
    const searched = async (from: number) =>
      countsOf((await search({ prefix: PREFIX, from, soups: 1 })).objects);
    const counts = soups.flatMap(({ seed }, at) => [censusOf(seed), searched(at)]);
    expect(await Promise.all(counts)).toEqual(soups.flatMap(({ census }) => [census, census]));
  });
});

describe('bad input', () => {
  it('says how to make a board to one who tries new', () => {
    expect(() => Reflect.construct(Board, [])).toThrow('Board.open');
  });

  const any = (value: unknown) => value as never;
  it.each<[string, string, (board: Board) => unknown]>([
    ['format-unknown', 'not recognised', () => Board.open('milk\neggs')],
    ['argument-invalid', 'source must be a string or bytes', () => Board.open(any(undefined))],
    ['argument-invalid', 'of the type Promise', () => Board.open(any(Promise.resolve('o!')))],
    ['argument-invalid', 'options must be an object', () => Board.open('o!', any('B3/S23'))],
    [
      'argument-invalid',
      'findRule',
      () => Board.empty({ rule: 'Embers', findRule: any(async () => '') }),
    ],
    ['in-file', 'Embers.rule', () => Board.empty({ rule: 'Embers', findRule: () => 'nonsense' })],
    ['option-unknown', '"rules"', () => Board.open('o!', any({ rules: 'B36/S23' }))],
    ['option-unknown', '"frames"', (board) => board.render('png', any({ frames: 3 }))],
    ['argument-invalid', '0 or more', (board) => board.run(-1)],
    ['argument-invalid', 'a whole number, but is 1.5', (board) => board.run(1.5)],
    ['argument-invalid', 'the text "5"', (board) => board.run(any('5'))],
    ['argument-invalid', 'a bigint', (board) => board.run(1e30)],
    [
      'argument-invalid',
      'AbortSignal',
      (board) => board.run(1, any({ signal: new AbortController() })),
    ],
    ['argument-invalid', 'y must be', (board) => board.get(0, NaN)],
    ['argument-invalid', 'life106', (board) => board.write(any('png'))],
    ['argument-invalid', 'png, svg, gif', (board) => board.render(any('jpeg'))],
    [
      'picture-too-large',
      'at most 27',
      async () => (await chaos()).render('svg', { cellSize: 28 }),
    ],
    ['engine-unsuitable', 'grid', async () => (await Board.empty({ engine: 'grid' })).run(1)],
    ['argument-invalid', 'soups', () => search(any({}))],
    ['search-needs-plane', 'T9,9', () => Board.soup('a', { rule: 'B3/S23:T9,9' })],
    ['search-explodes', 'B2/S', () => search({ soups: 1000, rule: 'B2/S' })],
  ])('is refused as %s: %s', async (code, words, call) => {
    const error = await Board.open(GLIDER)
      .then(call)
      .catch((error: unknown) => error);
    expect(error).toBeInstanceOf(LifeError);
    expect(error).toEqual(refusal(code, words));
  });
});

/** Life on a set of places. */
function stepped(cells: Set<string>): Set<string> {
  const counts = new Map<string, number>();
  for (const cell of cells) {
    const [x, y] = cell.split(',').map(Number);
    for (let at = 0; at < 9; at++) {
      const near = `${x + (at % 3) - 1},${y + Math.floor(at / 3) - 1}`;
      if (near !== cell) counts.set(near, (counts.get(near) ?? 0) + 1);
    }
  }
  const lives = (cell: string) =>
    counts.get(cell) === 3 || (counts.get(cell) === 2 && cells.has(cell));
  return new Set([...counts.keys()].filter(lives));
}
