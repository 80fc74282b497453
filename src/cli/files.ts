import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { messageOf, LifeError } from '../life/errors/life-error';
import { checkFileSize } from '../life/formats/text/file-size';

/** The bytes of a file, or of standard input for `-`. Stops reading at the size limit. */
export async function readInput(file: string): Promise<Uint8Array> {
  try {
    if (file === '-') return await readStream(process.stdin);
    const status = fs.statSync(file);
    // A pipe or a device has no size to check beforehand.
    if (!status.isFile()) return await readStream(fs.createReadStream(file));
    checkFileSize(status.size);
    return fs.readFileSync(file);
  } catch (error) {
    throw failure('cannot-read', file, error);
  }
}

/** Refuses a path that cannot be written, so that this shows before a long run and not after. */
export function checkWritable(file: string): void {
  try {
    const status = statusOf(file);
    if (status?.isDirectory()) throw new Error('it is a directory');
    fs.accessSync(status ? file : `${dirname(file)}/.`, fs.constants.W_OK);
  } catch (error) {
    throw failure('cannot-write', file, error);
  }
}

/** Makes a folder for results, with its parents, unless it is there. */
export function makeFolder(folder: string): void {
  try {
    fs.mkdirSync(folder, { recursive: true });
  } catch (error) {
    const isFile = (error as NodeJS.ErrnoException).code === 'EEXIST';
    throw failure('cannot-write', folder, isFile ? 'it is not a directory' : error);
  }
}

/** Replaces a file in one step, so that a failure or Ctrl+C leaves the old one as it was. */
export async function writeOutput(file: string, chunks: readonly Uint8Array[]): Promise<void> {
  const { promises } = fs;
  try {
    const status = statusOf(file);
    if (status && !status.isFile()) return await promises.writeFile(file, chunks);
    const target = status ? await promises.realpath(file) : file;
    const draft = join(dirname(target), `.life-workbench-${process.pid}.tmp`);
    const cleanUp = (signal?: NodeJS.Signals): void => {
      fs.rmSync(draft, { force: true });
      for (const each of SIGNALS) process.off(each, cleanUp);
      if (signal) process.kill(process.pid, signal);
    };
    for (const signal of SIGNALS) process.on(signal, cleanUp);
    try {
      // Made at once, so that no signal can come between asking for the file and having it.
      fs.writeFileSync(draft, '', { flag: 'wx' });
      await promises.writeFile(draft, chunks, { flag: 'r+' });
      if (status) await promises.chmod(draft, status.mode);
      await promises.rename(draft, target);
    } finally {
      cleanUp();
    }
  } catch (error) {
    throw failure('cannot-write', file, error);
  }
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const statusOf = (file: string): fs.Stats | undefined =>
  fs.existsSync(file) ? fs.statSync(file) : undefined;

async function readStream(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    checkFileSize((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function failure(
  action: 'cannot-read' | 'cannot-write',
  file: string,
  error: unknown,
): LifeError {
  if (error instanceof LifeError) return error;
  const { errno = 0, code } = error as NodeJS.ErrnoException;
  const detail =
    code === 'EISDIR'
      ? 'it is a directory'
      : (getSystemErrorMap().get(errno)?.[1] ?? messageOf(error));
  return new LifeError(action, { file, detail });
}
