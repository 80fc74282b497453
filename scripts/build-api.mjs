// Builds the library into the folder that the argument names.
import { build } from 'esbuild';
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { BUNDLING, writeLicences } from './bundling.mjs';

const folder = resolve(process.argv[2]);

rmSync(folder, { recursive: true, force: true });
// The entries share their chunks, and only those for Node import anything of Node's.
const bundle = await build({
  ...BUNDLING,
  entryPoints: {
    index: 'src/api/index.ts',
    node: 'src/api/node/index.ts',
    'life-helper': 'src/api/node/helper.ts',
    'life-worker': 'src/api/node/worker.ts',
  },
  outdir: folder,
  outExtension: { '.js': '.mjs' },
  format: 'esm',
  splitting: true,
  external: ['node:*'],
});
writeLicences(folder, [bundle]);
