// Builds what is missing or stale, and then becomes `life-workbench serve`.
import { pathToFileURL } from 'node:url';
import { needBuild } from './needs.mjs';
import { CLI } from './project.mjs';

needBuild();
// In this process and not in a child, so that a signal reaches the server.
process.argv.splice(1, 1, CLI, 'serve');
await import(pathToFileURL(CLI).href);
