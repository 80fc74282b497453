// Builds `embed.js`, which defines <life-board>, into the folder that the argument names.
import { build } from 'esbuild';
import { resolve } from 'node:path';
import { ROOT } from './project.mjs';

await build({
  absWorkingDir: ROOT,
  entryPoints: ['src/embed/life-board.ts'],
  outfile: resolve(process.argv[2], 'embed.js'),
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  logLevel: 'warning',
});
