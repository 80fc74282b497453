// Builds the app, the command line and the library into DIST_DIR, which is `dist` by default.
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { needPackages } from './needs.mjs';
import { API, APP, CLI, DIST, readJson, ROOT, run, tool } from './project.mjs';
import { hashSources, stampBuild } from './stamp.mjs';

const LICENCES = '3rdpartylicenses.txt';
/** A host replaces `config.json`, and a compressed copy would go on being served in its place. */
const TEXT_FILE = /^(?!config\.json$).*\.(js|css|html|json|txt)$/;

needPackages();
const sources = hashSources();
buildApp();
run([process.execPath, 'scripts/build-cli.mjs', dirname(CLI)]);
run([process.execPath, 'scripts/build-api.mjs', API]);
stampBuild(sources);
console.error(`Built ${APP}, ${CLI} and ${API}.`);

/** The app is made in a draft folder, so that a failure leaves the last build as it was. */
function buildApp() {
  const draft = join(DIST, 'draft');
  const site = join(draft, 'browser');
  // Joins the many small scripts of the first load into one, which compresses far better.
  process.env['NG_BUILD_OPTIMIZE_CHUNKS'] = '1';
  run([...tool('@angular/cli/bin/ng.js'), 'build', '--output-path', draft]);
  renameSync(join(draft, LICENCES), join(site, LICENCES));
  addPolicy(join(site, 'index.html'));
  run([process.execPath, 'scripts/build-embed.mjs', site]);
  // The service worker checks each file against a list of hashes, which these changes outdate.
  const listFiles = tool('@angular/service-worker/ngsw-config.js');
  run([...listFiles, relative(ROOT, site), 'ngsw-config.json', './']);
  compress(site);
  rmSync(APP, { recursive: true, force: true });
  renameSync(site, APP);
  rmSync(draft, { recursive: true });
}

/**
 * For hosts that send no header. It is not in the source, where it would break live reloading.
 * @param {string} page
 */
function addPolicy(page) {
  const policy = readJson('src/cli/server/security-headers.json')['Content-Security-Policy'];
  const tag = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  writeFileSync(page, readFileSync(page, 'utf8').replace('<title>', `${tag}\n    <title>`));
}

/** @param {string} folder */
function compress(folder) {
  for (const name of readdirSync(folder).filter((name) => TEXT_FILE.test(name))) {
    const content = readFileSync(join(folder, name));
    writeFileSync(join(folder, `${name}.br`), brotliCompressSync(content));
    writeFileSync(join(folder, `${name}.gz`), gzipSync(content, { level: 9 }));
  }
}
