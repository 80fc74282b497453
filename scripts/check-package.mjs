// Installs the packed tarball, and then the last commit, into an empty folder, and tries each.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { NPM, readJson, ROOT, run, tool } from './project.mjs';

const R_PENTOMINO = 'b2o$2o$bo!';
const CONSUMED = readJson('fixtures/package/expected.json');

// A package holds `dist` and no other folder.
delete process.env['DIST_DIR'];
const scratch = mkdtempSync(join(tmpdir(), 'life-package-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

run([...NPM, 'pack', '--loglevel=warn', '--pack-destination', scratch]);
await check('tarball', join(scratch, readdirSync(scratch)[0]));
await check('git', `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`);

/**
 * @param {string} name
 * @param {string} source what `npm install` is given
 */
async function check(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  // Without it, npm would install into any project that it found further up.
  writeFileSync(join(folder, 'package.json'), '{}');
  run([...NPM, 'install', '--no-audit', '--no-fund', source], folder);

  const installed = readdirSync(join(folder, 'node_modules')).filter((entry) => entry[0] !== '.');
  assert.deepEqual(installed, ['life-workbench'], 'The package needs no other at run time.');
  assert(!readdirSync(join(folder, 'node_modules/life-workbench')).includes('node_modules'));

  const program = join(folder, 'node_modules/.bin/life-workbench');
  const json = execFileSync(program, ['run', '-', '--generations', '1103', '--json'], {
    cwd: folder,
    input: R_PENTOMINO,
    encoding: 'utf8',
  });
  assert.equal(JSON.parse(json).population, '116');
  const png = execFileSync(program, ['run', '-', '--to', 'png'], { input: R_PENTOMINO });
  assert.equal(png.toString('latin1', 1, 4), 'PNG');
  await checkServe(program, folder);
  await checkLibrary(folder);
  console.log(`Installed from ${name}: the app, the command and the library work.`);
}

/** @param {string} folder a project that has the package, and no other */
async function checkLibrary(folder) {
  const node = (/** @type {string[]} */ ...args) =>
    execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8', timeout: 120_000 });
  cpSync(join(folder, 'node_modules/life-workbench/examples'), folder, { recursive: true });
  assert.match(node('rarest-object.mjs'), /came from the seed k_a\d+/);
  assert.equal(node('-p', "typeof require('life-workbench').Board.open"), 'function\n');

  cpSync(join(ROOT, 'fixtures/package/consumer.mts'), join(folder, 'consumer.mts'));
  const tsc = [...tool('typescript/bin/tsc'), '--strict', '--target', 'es2022', 'consumer.mts'];
  run([...tsc, '--module', 'preserve', '--moduleResolution', 'bundler', '--noEmit'], folder);
  run([...tsc, '--module', 'nodenext'], folder);
  assert.deepEqual(JSON.parse(node('consumer.mjs')), CONSUMED);

  // For a browser, esbuild fails on any import of Node's own modules.
  const { build } = await import('esbuild');
  const { warnings } = await build({
    absWorkingDir: folder,
    entryPoints: ['consumer.mts'],
    outfile: 'browser.mjs',
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
  });
  assert.deepEqual(warnings, []);
  assert.deepEqual(JSON.parse(node('browser.mjs')), CONSUMED);
}

/**
 * @param {string} program
 * @param {string} cwd
 */
async function checkServe(program, cwd) {
  const server = spawn(program, ['serve', '--port', '0'], {
    cwd,
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 120_000,
  });
  const exit = once(server, 'exit');
  try {
    const [line] = await Promise.race([once(server.stdout, 'data'), exit]);
    const [address] = /http:\S+/.exec(String(line)) ?? assert.fail('serve printed no address.');
    assert.match(await (await fetch(address)).text(), /<lw-app>/);
    // The service worker's list names every file that the app needs.
    const { hashTable } = await (await fetch(`${address}ngsw.json`)).json();
    assert(Object.keys(hashTable).some((file) => file.includes('worker-')));
    for (const file of ['ngsw-worker.js', ...Object.keys(hashTable)]) {
      const response = await fetch(address + file);
      await response.arrayBuffer();
      assert.equal(response.status, 200, `${file} is not served.`);
    }
  } finally {
    server.kill('SIGTERM');
  }
  assert.deepEqual(await exit, [0, null]);
}
