// A helper thread of the command line.
import { parentPort } from 'node:worker_threads';
import { help } from '../life/threads/helper';

parentPort?.on('message', (assignment) => help(assignment) || parentPort?.close());
