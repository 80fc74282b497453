// Builds the command line into the folder that the argument names.
import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { BUNDLING, writeLicences } from './bundling.mjs';

const folder = resolve(process.argv[2]);
const launcher = join(folder, 'life-workbench.cjs');
/** The decoder's package reads these as it loads, which would make Node load all of its web streams. */
const WITHOUT_STREAMS = 'delete globalThis.TextDecoderStream; delete globalThis.TextEncoderStream;';

rmSync(folder, { recursive: true, force: true });
// Node starts CommonJS sooner than an ES module.
await bundle('cli/launcher', 'life-workbench.cjs');
await bundle('api/node/helper', 'helper.cjs');
await bundle('api/node/worker', 'worker.cjs', { minifyWhitespace: true, lineLimit: 200 });
const codecs = await bundle('life/rendering/raster/codecs', 'codecs.cjs');
const main = await bundle('cli/main', 'main.js', {
  banner: { js: `(function (require, __dirname) { ${WITHOUT_STREAMS}` },
  footer: { js: '})' },
  alias: {
    ...BUNDLING.alias,
    // Commander loads this for subcommands that are programs of their own, and we have none.
    'node:child_process': './scripts/empty.mjs',
    fflate: './scripts/lazy-fflate.cjs',
  },
  plugins: [
    {
      name: 'Only a picture loads the font and the PNG encoder',
      setup: (plugin) =>
        plugin.onResolve({ filter: /raster\/codecs$/ }, () => ({
          path: './codecs.cjs',
          external: true,
        })),
    },
  ],
  // Each start reads this file. Names are kept, so that a stack trace still tells something.
  minifyWhitespace: true,
  lineLimit: 200,
  supported: { 'dynamic-import': false },
});
// Scripts may know the program by this name.
writeFileSync(
  join(folder, 'life-workbench.mjs'),
  "#!/usr/bin/env node\nimport './life-workbench.cjs';\n",
  { mode: 0o755 },
);
keepBytecode();
writeLicences(folder, [main, codecs]);

/**
 * @param {string} entry
 * @param {string} name
 * @param {import('esbuild').BuildOptions} options
 */
function bundle(entry, name, options = {}) {
  return build({
    ...BUNDLING,
    ...options,
    entryPoints: [`src/${entry}.ts`],
    outfile: join(folder, name),
    platform: 'node',
    format: 'cjs',
    metafile: true,
  });
}

/** V8 compiles a function at its first call, so the program first runs a soup on each engine. */
function keepBytecode() {
  const soup = `x = 64, y = 64\n${'2ob3o2bobo3b2ob'.repeat(4).concat('$\n').repeat(64)}!`;
  // Node reads a program from standard input as `-`, which Commander takes for the program's name.
  const keep = (/** @type {string[]} */ args) => `
    process.argv.push(...${JSON.stringify(args)});
    const { script, bytecode } = require(${JSON.stringify(launcher)});
    process.on('exit', () =>
      require('node:fs').writeFileSync(bytecode, script.createCachedData()));`;
  const file = join(folder, 'soup.rle');
  writeFileSync(file, soup);
  for (const options of [
    '100 --rule B36/S23:T1600,1600',
    '300 --engine tiles',
    '5000',
    '5000 --rule WireWorld',
    '2 --rule R9,C0,M1,S9..99,B9..99,NM:T99,99',
  ]) {
    const input = keep(['run', file, '--json', '--generations', ...options.split(' ')]);
    execFileSync(process.execPath, ['-'], { input });
  }
  rmSync(file);
}
