// What the scripts share. They run before anything is installed, so this imports only Node.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const DIST = resolve(ROOT, process.env['DIST_DIR'] || 'dist');
export const APP = join(DIST, 'app');
export const API = join(DIST, 'api');
export const CLI = join(DIST, 'cli', 'life-workbench.cjs');

/** @param {string} path absolute, or inside the project */
export const readJson = (path) => JSON.parse(readFileSync(resolve(ROOT, path), 'utf8'));

/**
 * Runs a command, and says whether it succeeded. Its output goes to standard error, since that of
 * `npm pack` and `npm start` is read by programs.
 * @param {string[]} command
 * @param {string} cwd
 */
export function attempt([program, ...args], cwd = ROOT) {
  const { status, error } = spawnSync(program, args, { cwd, stdio: ['ignore', 2, 2] });
  if (error) console.error(`Cannot run ${program}: ${error.message}`);
  return status === 0;
}

/**
 * Runs a command, and ends this script if it fails.
 * @param {string[]} command
 * @param {string} cwd
 */
export function run(command, cwd = ROOT) {
  if (!attempt(command, cwd)) process.exit(1);
}

/** @param {string} script the path of a script inside node_modules */
export const tool = (script) => [process.execPath, join(ROOT, 'node_modules', script)];

/** On Windows `npm` is a batch file, which Node does not start without a shell. */
export const NPM =
  process.platform === 'win32' && process.env['npm_execpath']
    ? [process.execPath, process.env['npm_execpath']]
    : ['npm'];
