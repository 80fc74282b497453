import { buildSync } from 'esbuild';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { ThreadPool } from '../thread-pool';

/** The real helper, except that a fault may strike in the middle of its Nth chunk. */
const HELPER = `
  import { parentPort, workerData } from 'node:worker_threads';
  import { help } from '../helper';
  const { counts, fault, atChunk } = workerData;
  const { Instance } = WebAssembly;
  let chunks = 0;
  WebAssembly.Instance = function (module, imports) {
    const kernel = new Instance(module, imports).exports;
    if (!kernel.stepRange) return { exports: kernel };
    const stepRange = (first, end, ...values) => {
      Atomics.add(counts, 0, 1);
      if (++chunks !== atChunk) return kernel.stepRange(first, end, ...values);
      kernel.stepRange(first, first + 1, ...values);
      Atomics.add(counts, 1, 1);
      if (fault === 'dies') process.exit();
      Atomics.wait(counts, 2, 0, 300);
      // Too late, and for a generation that is long past.
      for (let again = 0; again < 1000; again++) kernel.stepRange(first, end, ...values);
      return 0;
    };
    return { exports: { stepRange } };
  };
  parentPort.on('message', (assignment) => help(assignment) || parentPort.close());
  Atomics.add(counts, 3, 1);`;

let script: string | undefined;

/** A pool of real threads for the specs of one block. It shares even the smallest work. */
export function usePool(threads: number, trouble?: { fault: 'dies' | 'stalls'; atChunk: number }) {
  const counts = new Int32Array(new SharedArrayBuffer(16));
  const workers: Worker[] = [];
  const start = () => {
    script ??= buildSync({
      stdin: { contents: HELPER, resolveDir: join(__dirname) },
      bundle: true,
      platform: 'node',
      write: false,
    }).outputFiles[0].text;
    const worker = new Worker(script, { eval: true, workerData: { counts, ...trouble } });
    workers.push(worker);
    // A thread that is stuck may not end when it is told to.
    return trouble ? { postMessage: worker.postMessage.bind(worker), terminate() {} } : worker;
  };
  const patience = trouble && { patienceMs: 50 };
  const pool = new ThreadPool(start, threads, { minRoundWork: 0, startAfterWork: 0, ...patience });
  beforeAll(async () => {
    pool.expect(1, 1);
    while (counts[3] < threads - 1) await new Promise((resolve) => setTimeout(resolve, 10));
  });
  afterAll(() => Promise.all(workers.map((worker) => worker.terminate())));
  return { pool, helpedChunks: () => counts[0], faults: () => counts[1] };
}
