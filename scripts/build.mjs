// Builds the app and the command line into DIST_DIR, which is `dist` by default.
import { build } from 'esbuild';
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { APP, CLI, DIST, ROOT, runTool } from './project.mjs';

const draft = join(DIST, 'draft');
const site = join(draft, 'browser');
runTool('@angular/cli/bin/ng.js', ['build', '--output-path', draft]);
renameSync(join(draft, '3rdpartylicenses.txt'), join(site, '3rdpartylicenses.txt'));
for (const name of readdirSync(site).filter((name) => /\.(js|css|html|json|txt)$/.test(name))) {
  const content = readFileSync(join(site, name));
  writeFileSync(join(site, `${name}.br`), brotliCompressSync(content));
  writeFileSync(join(site, `${name}.gz`), gzipSync(content, { level: 9 }));
}
rmSync(APP, { recursive: true, force: true });
renameSync(site, APP);
rmSync(draft, { recursive: true });

await build({
  absWorkingDir: ROOT,
  entryPoints: ['src/cli/main.ts'],
  outfile: CLI,
  bundle: true,
  platform: 'node',
  format: 'esm',
  logLevel: 'warning',
  banner: {
    js: "import{createRequire as makeRequire}from'node:module';const require=makeRequire(import.meta.url);",
  },
});
