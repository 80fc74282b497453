// Each function provides one thing that a script needs, and does nothing if it is there.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowser, findProgram } from './browser.mjs';
import { attempt, NPM, readJson, ROOT, run, tool } from './project.mjs';
import { isBuildCurrent } from './stamp.mjs';

export function needPackages() {
  if (hasLockedPackages()) return;
  console.error('Installing the npm packages.');
  // The flags undo what an outer `npm pack --dry-run` or `npm install --global` hands down.
  const here = ['--include=dev', '--global=false', '--dry-run=false', '--json=false'];
  run([...NPM, 'install', '--no-save', '--ignore-scripts', '--no-audit', '--no-fund', ...here]);
}

export function needBuild() {
  needPackages();
  if (!isBuildCurrent()) run([process.execPath, 'scripts/build.mjs']);
}

export function needBrowser() {
  needPackages();
  if (findBrowser() || installFromDebian('chromium')) return;
  console.error("Installing Playwright's Chromium.");
  if (attempt([...tool('@playwright/test/cli.js'), 'install', '--no-shell', 'chromium'])) return;
  console.error('No browser could be installed. Install Chrome or Chromium, or set CHROME_BIN.');
  process.exit(1);
}

/** The benchmark and the cross-check say for themselves what they miss without Golly. */
export function needGolly() {
  if (!findProgram('bgolly')) installFromDebian('golly', 'time');
}

/** npm writes its own record of node_modules last, so an interrupted install has none. */
function hasLockedPackages() {
  const record = join(ROOT, 'node_modules/.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = readJson(record).packages;
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

/**
 * Says whether it worked. It is tried only as root, and only on Debian itself: Ubuntu's chromium
 * is a stand-in for a snap.
 * @param {string[]} packages
 */
function installFromDebian(...packages) {
  const release = '/etc/os-release';
  const isDebian = existsSync(release) && /^ID=debian$/m.test(readFileSync(release, 'utf8'));
  if (!isDebian || process.getuid?.() !== 0) return false;
  console.error(`Installing from Debian: ${packages.join(', ')}.`);
  const apt = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq'];
  // One unreachable source fails the update, though the others may have what is needed.
  attempt([...apt, 'update']);
  return attempt([...apt, 'install', '-y', '--no-install-recommends', ...packages]);
}
