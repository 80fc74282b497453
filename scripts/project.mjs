// What the scripts share. They run before anything is installed, so this imports only Node.
import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const DIST = resolve(ROOT, process.env['DIST_DIR'] || 'dist');
export const APP = join(DIST, 'app');
export const CLI = join(DIST, 'cli', 'life-workbench.mjs');

/**
 * Runs a program in the project's folder, and ends this script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} options
 */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) console.error(`Cannot run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs a script of an installed package.
 * @param {string} script its path inside node_modules
 * @param {string[]} args
 */
export function runTool(script, args) {
  run(process.execPath, [join(ROOT, 'node_modules', script), ...args]);
}
