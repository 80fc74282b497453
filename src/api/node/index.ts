// The library as Node loads it.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { provideThreads } from '../threads';
import { nodeThreads } from './threads';

export * from '../index';

provideThreads(async () => {
  // A bundler leaves the threads' scripts behind, and for CommonJS it drops the URL too.
  if (!import.meta.url?.startsWith('file:')) return undefined;
  const folder = dirname(fileURLToPath(import.meta.url));
  const helper = join(folder, 'life-helper.mjs');
  return existsSync(helper) ? nodeThreads(helper, join(folder, 'life-worker.mjs')) : undefined;
});
