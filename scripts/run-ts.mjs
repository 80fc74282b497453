// Bundles a TypeScript entry point as the command line is bundled, and runs it.
import { build } from 'esbuild';
import { spawnSync } from 'node:child_process';

const [entry, ...args] = process.argv.slice(2);
const outfile = `dist/tools/${entry.replace(/\W+/g, '-')}.mjs`;
await build({
  entryPoints: [entry],
  outfile,
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
  // The scripts find the project from their own place, which bundling would move.
  define: { 'import.meta.url': JSON.stringify(import.meta.url) },
  logLevel: 'warning',
});
const { status } = spawnSync(process.execPath, [outfile, ...args], { stdio: 'inherit' });
process.exit(status ?? 1);
