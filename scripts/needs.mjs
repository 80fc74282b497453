// What the scripts need. The npm packages and the build are provided if they are missing.
// A program is only looked for: nothing here changes the system.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowser, findProgram, findTestBrowser } from './browser.mjs';
import { NPM, readJson, ROOT, run } from './project.mjs';
import { isBuildCurrent } from './stamp.mjs';

export function needPackages() {
  needNode();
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

export function needTestBrowser() {
  needPackages();
  if (!findTestBrowser()) needBrowser();
}

/** The benchmark times the browser that people use, so the headless shell will not do. */
export function needBrowser() {
  needPackages();
  if (findBrowser()) return;
  stop(
    'Chrome or Chromium is needed, and neither was found. Do one of these:',
    '  - install it, on Debian with "apt-get install chromium"',
    '  - run "npx playwright install --no-shell chromium"',
    '  - set CHROME_BIN to its path',
  );
}

/** Only advice: the benchmark runs without Golly, and the cross-check fails by itself. */
export function needGolly() {
  if (findProgram('bgolly') && findProgram('/usr/bin/time')) return;
  console.error(
    'The comparisons with Golly use bgolly and GNU time. On Debian: "apt-get install golly time".',
  );
}

/** Older versions fail inside the build tools, with messages that do not name the cause. */
function needNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return;
  stop(`Building needs Node ^20.19 || >=22.12, and this is ${process.versions.node}.`);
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

/** @param {string[]} lines */
function stop(...lines) {
  console.error(lines.join('\n'));
  process.exit(1);
}
