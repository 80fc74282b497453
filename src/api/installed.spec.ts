import { decode } from 'fast-png';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Board } from './index';
import { countsOf, knownTotal, PREFIX } from '../life/search/testing/known-soups';
import { ROOT, useInstalledLibrary } from './testing/installed';

const { folder, runFile, runCode } = useInstalledLibrary();
const DECLARATIONS = readFileSync(join(ROOT, 'src/api/life-workbench.d.mts'), 'utf8');
/** Counts the threads that the program starts. */
const PRELUDE = `
  let started = 0;
  process.on('worker', () => started++);
  const { Board, search } = await import('life-workbench');
  const print = (value) => console.log(JSON.stringify(value));`;

describe('the declarations', () => {
  it('are current; if not, run "npm run declarations"', () => {
    const fresh = join(folder, 'fresh.d.mts');
    execFileSync(process.execPath, [join(ROOT, 'scripts/declarations.mjs'), fresh]);
    expect(DECLARATIONS).toBe(readFileSync(fresh, 'utf8'));
  });

  it('declare the values that are exported, and no others', () => {
    const declared = [...DECLARATIONS.matchAll(/^export declare \w+ (\w+)/gm)].map(
      (each) => each[1],
    );
    const exported = runCode(
      `console.log(JSON.stringify(Object.keys(await import('life-workbench'))))`,
    );
    expect(exported).toEqual(['Board', 'LifeError', 'search']);
    expect(declared.sort()).toEqual(exported);
  });
});

describe('in Node', () => {
  it('starts nothing on import', () => {
    const found = runCode(`
      const seen = [];
      for (const name of ['setTimeout', 'setInterval', 'setImmediate', 'MessageChannel', 'fetch'])
        globalThis[name] = function () { seen.push(name); };
      for (const name of ['Module', 'Memory']) WebAssembly[name] = function () { seen.push(name); };
      const traces = () => [...Object.keys(globalThis), ...process.eventNames().filter((name) => name !== 'worker')];
      const before = traces();
      ${PRELUDE}
      print({ started, seen, added: traces().filter((name) => !before.includes(name)) });`);
    expect(found).toEqual({ started: 0, seen: [], added: [] });
  });

  it('words its errors', () => {
    const error = runCode(`
      import { Board, LifeError } from 'life-workbench';
      const error = await Board.open('o!', { rule: 'Embers' }).catch((error) => error);
      const { name, code, stack } = error;
      console.log(JSON.stringify({ name, code, stack, isOurs: error instanceof LifeError }));`);
    expect(error).toEqual({
      name: 'LifeError',
      code: 'rule-missing',
      stack: expect.stringMatching(/^LifeError: .*"Embers\.rule".*findRule/),
      isOurs: true,
    });
  });

  it('searches on threads as apgsearch does, and then ends', () => {
    const { soups, census } = knownTotal();
    const { started, objects } = runCode(`${PRELUDE}
      const { objects } = await search({ prefix: '${PREFIX}', soups: ${soups}, threads: 3 });
      print({ started, objects });`);
    expect(started).toBe(2);
    expect(countsOf(objects)).toEqual(census);
  });

  it('ends after a search is aborted', () => {
    const result = runCode(`${PRELUDE}
      const stop = new AbortController();
      const options = { signal: stop.signal, onProgress: () => stop.abort('enough') };
      const reason = await search({ soups: 1e12, threads: 3, ...options }).catch((reason) => reason);
      print({ started, reason });`);
    expect(result).toEqual({ started: 2, reason: 'enough' });
  });

  it('steps a large board on threads, with the result of one, and then ends', () => {
    const { started, files } = runCode(`${PRELUDE}
      const soup = \`\${'2ob3o2bobo3b2ob'.repeat(100)}$\`.repeat(1000) + '!';
      const files = new Set();
      for (const threads of [1, 2]) {
        const board = await Board.open(soup, { rule: 'B23/S23:T2048,2048', threads });
        await board.run(4000);
        files.add(await board.write());
      }
      print({ started, files: files.size });`);
    expect(started).toBeGreaterThan(0);
    expect(files).toBe(1);
  });

  it.each(['esm', 'cjs'])('does without threads once it is bundled as %s', (format) => {
    const source = `import { search } from 'life-workbench';
      search({ soups: 50, threads: 2 }).then(({ soups }) => console.log(soups));`;
    writeFileSync(join(folder, 'source.mjs'), source);
    const bundle = `bundle.${format === 'esm' ? 'mjs' : 'cjs'}`;
    const options = {
      entryPoints: ['source.mjs'],
      outfile: bundle,
      bundle: true,
      platform: 'node',
      format,
    };
    runCode(`
      import { createRequire } from 'node:module';
      const { build } = createRequire(${JSON.stringify(__filename)})('esbuild');
      console.log(JSON.stringify((await build(${JSON.stringify(options)})).errors));`);
    expect(runFile(bundle)).toBe('50\n');
  });
});

describe('the examples', () => {
  it('find what two gliders are known to make', () => {
    const outcomes = runFile('glider-collisions.mjs')
      .split('\n')
      .map((line) => line.split(' (')[0]);
    // The Life Lexicon lists these, with the honey farm, the traffic light and four skewed blocks last.
    const single = ['Block', 'Blinker', 'Beehive', 'Loaf', 'Boat', 'Pond', 'Eater 1', 'Glider'];
    const known = [
      'Nothing',
      ...single.map((name) => `1 ${name}`),
      '4 Beehive',
      '4 Blinker',
      '4 Block',
    ];
    expect(outcomes).toEqual(expect.arrayContaining(known));
    expect(outcomes).not.toContain('1 Tub');
  });

  it('print a soup that holds the object that they name', async () => {
    const file = runFile('rarest-object.mjs');
    const [, name] = /^#C (.+) came from/.exec(file)!;
    const { objects } = await (await Board.open(file)).census();
    expect(objects.map((row) => row.name ?? row.apgcode)).toContain(name);
  });

  it('draw the settled R-pentomino', () => {
    expect(runFile('draw-a-run.mjs')).toBe('Generation 1103 has 116 cells.\n');
    const { width, height } = decode(readFileSync(join(folder, 'r-pentomino.png')));
    expect([width, height]).toEqual([2 * (501 + 2), 2 * (525 + 2)]);
  });
});
