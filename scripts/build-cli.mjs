// Builds the command line into the folder that the argument names.
import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readJson, ROOT } from './project.mjs';

const DECODER = '@exodus/bytes/encoding-browser.js';
// For Node, the decoder brings tables of encodings that we never ask for, and that slow the start.
const LIGHT_DECODER = { [DECODER]: `./node_modules/${DECODER.replace('.js', '.browser.js')}` };

const folder = resolve(process.argv[2]);
const launcher = join(folder, 'life-workbench.cjs');

rmSync(folder, { recursive: true, force: true });
// Node starts CommonJS sooner than an ES module.
await bundle('launcher', 'life-workbench.cjs');
await bundle('helper', 'helper.cjs');
await bundle('worker', 'worker.cjs', { alias: LIGHT_DECODER });
const { metafile } = await bundle('main', 'main.js', {
  banner: { js: '(function (require, __dirname) {' },
  footer: { js: '})' },
  alias: {
    ...LIGHT_DECODER,
    // Commander loads this for subcommands that are programs of their own, and we have none.
    'node:child_process': './scripts/empty.mjs',
  },
  supported: { 'dynamic-import': false },
});
// Scripts may know the program by this name.
writeFileSync(
  join(folder, 'life-workbench.mjs'),
  "#!/usr/bin/env node\nimport './life-workbench.cjs';\n",
  { mode: 0o755 },
);
keepBytecode();
const packages = Object.keys(metafile.inputs).flatMap(
  (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
);
writeFileSync(
  join(folder, '3rdpartylicenses.txt'),
  [...new Set(packages)].map(licenceOf).join('\n'),
);

/**
 * @param {string} entry
 * @param {string} name
 * @param {import('esbuild').BuildOptions} options
 */
function bundle(entry, name, options = {}) {
  return build({
    ...options,
    absWorkingDir: ROOT,
    entryPoints: [`src/cli/${entry}.ts`],
    outfile: join(folder, name),
    bundle: true,
    platform: 'node',
    format: 'cjs',
    metafile: true,
    logLevel: 'warning',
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
  for (const options of ['100 --rule B36/S23:T1600,1600', '300 --engine tiles', '5000']) {
    const input = keep(['run', file, '--json', '--generations', ...options.split(' ')]);
    execFileSync(process.execPath, ['-'], { input });
  }
  rmSync(file);
}

/** @param {string} folder a package's, inside the project */
function licenceOf(folder) {
  const { name, license, author } = readJson(join(folder, 'package.json'));
  const file = readdirSync(join(ROOT, folder)).find((name) => /^licen[cs]e/i.test(name));
  const text = file ? readFileSync(join(ROOT, folder, file), 'utf8') : `By ${author.name}\n`;
  return `Package: ${name}\nLicense: ${license}\n\n${text}`;
}
