import { constants, createReadStream } from 'node:fs';
import { access, chmod, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { messageOf, LifeError } from '../life/errors/life-error';
import type { PatternFile } from '../life/formats/format';
import { readPattern, type ReadOptions } from '../life/formats/read';
import { checkFileSize } from '../life/formats/text/file-size';
import { printWarning, withProgress } from './terminal';

/** The bytes of a file, or of standard input for `-`. Stops reading at the size limit. */
export async function readInput(file: string): Promise<Uint8Array> {
  try {
    if (file === '-') return await readStream(process.stdin);
    const status = await stat(file);
    // A pipe or a device has no size to check beforehand.
    if (!status.isFile()) return await readStream(createReadStream(file));
    checkFileSize(status.size);
    return await readFile(file);
  } catch (error) {
    throw failure('cannot-read', file, error);
  }
}

/** Reads the pattern in a file or on standard input, and prints its warnings. */
export async function loadPattern(file: string, options: ReadOptions = {}): Promise<PatternFile> {
  const loaded = withProgress('Reading', readPattern(await readInput(file), options));
  loaded.warnings.forEach(printWarning);
  return loaded;
}

/** Refuses a path that cannot be written, so that this shows before a long run and not after. */
export async function checkWritable(file: string): Promise<void> {
  try {
    const status = await stat(file).catch(() => undefined);
    if (status?.isDirectory()) throw new Error('it is a directory');
    await access(status ? file : `${dirname(file)}/.`, constants.W_OK);
  } catch (error) {
    throw failure('cannot-write', file, error);
  }
}

/** Replaces a file in one step, so that a failure leaves the old one as it was. */
export async function writeOutput(file: string, chunks: readonly Uint8Array[]): Promise<void> {
  try {
    const status = await stat(file).catch(() => undefined);
    if (status && !status.isFile()) return await writeFile(file, chunks);
    const target = status ? await realpath(file) : file;
    const draft = join(dirname(target), `.life-workbench-${process.pid}.tmp`);
    try {
      await writeFile(draft, chunks, { flag: 'wx' });
      if (status) await chmod(draft, status.mode);
      await rename(draft, target);
    } finally {
      await rm(draft, { force: true });
    }
  } catch (error) {
    throw failure('cannot-write', file, error);
  }
}

async function readStream(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    checkFileSize((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function failure(action: 'cannot-read' | 'cannot-write', file: string, error: unknown): LifeError {
  if (error instanceof LifeError) return error;
  const { errno = 0, code } = error as NodeJS.ErrnoException;
  const detail =
    code === 'EISDIR'
      ? 'it is a directory'
      : (getSystemErrorMap().get(errno)?.[1] ?? messageOf(error));
  return new LifeError(action, { file, detail });
}
