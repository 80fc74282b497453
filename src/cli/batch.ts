import fs from 'node:fs';
import { join, parse } from 'node:path';
import { errorData, LifeError } from '../life/errors/life-error';
import { describeError } from '../life/errors/messages';
import { makeFolder } from './files';
import { EXIT_REFUSED, printError } from './terminal';

/**
 * Makes a file in a folder from each input, and returns a row for each. An input that is refused
 * is reported, and the others go on.
 */
export async function convertAll(
  files: readonly string[],
  folder: string,
  extension: string,
  convert: (file: string, output: string) => Promise<object | undefined>,
): Promise<object[]> {
  makeFolder(folder);
  const inputs = new Set(files.map(identityOf));
  const sources = new Map<string | undefined, string>();
  const rows: object[] = [];
  for (const file of new Set(files)) {
    const output = join(folder, parse(file.replace(/\.gz$/i, '')).name + extension);
    try {
      if (file === '-') throw new LifeError('batch-needs-names');
      const existing = identityOf(output);
      if (existing && inputs.has(existing)) throw new LifeError('output-is-input', { output });
      const other = existing && sources.get(existing);
      if (other) throw new LifeError('output-taken', { output, other });
      rows.push({ file, output, ...(await convert(file, output)) });
      sources.set(identityOf(output), file);
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      printError(`${file}: ${describeError(error)}`);
      process.exitCode = EXIT_REFUSED;
      rows.push({ file, error: errorData(error) });
    }
  }
  return rows;
}

/** The same for all names of one file, through links and on a disk that ignores letter case. */
function identityOf(path: string): string | undefined {
  try {
    return fs.realpathSync.native(path);
  } catch {
    // Reading or writing it will name the cause.
    return undefined;
  }
}
