// A helper thread, which steps a part of a large board.
import { parentPort } from 'node:worker_threads';
import { help } from '../../life/threads/helper';

parentPort?.on('message', (assignment) => help(assignment) || parentPort?.close());
