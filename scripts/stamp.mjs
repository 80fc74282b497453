// Tells whether the build is that of the present sources. File times would not survive a checkout.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { API, APP, CLI, ROOT } from './project.mjs';

/** Inside the app, so that it goes with anything that replaces the app, such as `ng build`. */
const STAMP = join(APP, '.sources');
const FOLDERS = ['src', 'public', 'scripts'];
const TESTS = /\.spec\.ts$|[\\/]testing[\\/]/;

export function hashSources() {
  const paths = [
    ...readdirSync(ROOT).filter((name) => name.endsWith('.json')),
    ...FOLDERS.flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((name) =>
        join(folder, name),
      ),
    ),
  ];
  const hash = createHash('sha256');
  for (const path of paths.filter((path) => !TESTS.test(path)).sort()) {
    const file = join(ROOT, path);
    if (statSync(file, { throwIfNoEntry: false })?.isFile()) {
      hash.update(`${path}\0`).update(readFileSync(file));
    }
  }
  return hash.digest('hex');
}

/** @param {string} sources their hash from before the build began */
export function stampBuild(sources) {
  writeFileSync(STAMP, sources);
}

export function isBuildCurrent() {
  return [CLI, API, STAMP].every(existsSync) && readFileSync(STAMP, 'utf8') === hashSources();
}
