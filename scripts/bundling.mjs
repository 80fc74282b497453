// What the builds of the command line and the library share.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, ROOT } from './project.mjs';

const DECODER = '@exodus/bytes/encoding-browser.js';

/** @satisfies {import('esbuild').BuildOptions} */
export const BUNDLING = {
  absWorkingDir: ROOT,
  bundle: true,
  target: 'es2022',
  // For Node, the decoder brings tables of encodings that we never ask for, and that slow the start.
  alias: { [DECODER]: `./node_modules/${DECODER.replace('.js', '.browser.js')}` },
  loader: { '.woff': 'binary' },
  metafile: /** @type {const} */ (true),
  logLevel: 'warning',
};

/**
 * Writes the licences of the packages that went into some bundles.
 * @param {string} folder
 * @param {{ metafile: import('esbuild').Metafile }[]} bundles
 */
export function writeLicences(folder, bundles) {
  const packages = bundles
    .flatMap(({ metafile }) => Object.keys(metafile.inputs))
    .flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  const text = [...new Set(packages)].map(licenceOf).join('\n');
  writeFileSync(join(folder, '3rdpartylicenses.txt'), text);
}

/** @param {string} folder a package's, inside the project */
function licenceOf(folder) {
  const { name, license, author } = readJson(join(folder, 'package.json'));
  const file = readdirSync(join(ROOT, folder)).find((name) => /^licen[cs]e/i.test(name));
  const text = file ? readFileSync(join(ROOT, folder, file), 'utf8') : `By ${author.name}\n`;
  return `Package: ${name}\nLicense: ${license}\n\n${text}`;
}
