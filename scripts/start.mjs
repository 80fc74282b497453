// Builds what is missing or stale, and then becomes `life-workbench serve`.
import { setInterval } from 'node:timers';
import { pathToFileURL } from 'node:url';
import { needBuild } from './needs.mjs';
import { CLI } from './project.mjs';

const parent = process.ppid;
needBuild();
// In this process and not in a child, so that a signal reaches the server.
process.argv.splice(1, 1, CLI, 'serve');
await import(pathToFileURL(CLI).href);

// npm hands a signal only to the shell that it started, and some shells then leave us behind.
setInterval(() => process.ppid !== parent && process.kill(process.pid, 'SIGTERM'), 500).unref();
