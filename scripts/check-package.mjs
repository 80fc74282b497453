// Installs the packed tarball, and then the last commit, into an empty folder, and tries each.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { NPM, ROOT, run } from './project.mjs';

const R_PENTOMINO = 'b2o$2o$bo!';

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
  await checkServe(program, folder);
  console.log(`Installed from ${name}: run runs, and serve serves.`);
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
