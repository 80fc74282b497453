// Finds the browsers that the tests and the benchmark drive.
import { accessSync, constants, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, resolve } from 'node:path';

/** Keeps Chrome from calling home, which would disturb timings and fail on a closed network. */
export const BROWSER_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/**
 * The path of Chrome or Chromium: CHROME_BIN, an installed one, or the one Playwright downloaded.
 * @returns {string | undefined}
 */
export function findBrowser() {
  return (
    namedBy('CHROME_BIN') ??
    findProgram(
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
      'chrome',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      'C:/Program Files/Google/Chrome/Application/chrome.exe',
    ) ??
    findProgram(createRequire(import.meta.url)('@playwright/test').chromium.executablePath())
  );
}

/**
 * The headless shell is Chromium without its windows, which cost more than most tests do.
 * @returns {string | undefined}
 */
export function findTestBrowser() {
  return namedBy('CHROME_BIN') ?? findProgram('chromium-headless-shell') ?? findBrowser();
}

/** @returns {string | undefined} */
export function findFirefox() {
  return (
    namedBy('FIREFOX_BIN') ??
    findProgram(
      'firefox-esr',
      'firefox',
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:/Program Files/Mozilla Firefox/firefox.exe',
    )
  );
}

/**
 * The WebDriver server of WebKitGTK, which exists on Linux alone.
 * @returns {string | undefined}
 */
export function findWebKitDriver() {
  return findProgram('WebKitWebDriver');
}

/**
 * The first that exists of some programs, each a name on the PATH or a full path.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findProgram(...names) {
  const folders = (process.env['PATH'] ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(isProgram);
}

/** @param {string} variable */
function namedBy(variable) {
  const name = process.env[variable];
  if (!name) return undefined;
  const path = findProgram(name, resolve(name));
  if (!path) throw new Error(`${variable} is "${name}", which is not a program.`);
  return path;
}

/** @param {string} path */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
