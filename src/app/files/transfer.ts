import { LIMITS, MEGABYTE } from '../../life/common/limits';
import { quote } from '../../life/errors/life-error';
import { success, type Result } from '../../life/errors/result';

/** Lets the person choose files. Resolves to none if they cancel. */
export function chooseFiles(multiple = false): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

export async function readFile(file: File): Promise<Result<Uint8Array>> {
  if (file.size > LIMITS.fileBytes) {
    return {
      ok: false,
      message: `${quote(file.name)} is over the limit of ${LIMITS.fileBytes / MEGABYTE} MB for a pattern file.`,
    };
  }
  try {
    return success(new Uint8Array(await file.arrayBuffer()));
  } catch {
    return {
      ok: false,
      message: `${quote(file.name)} could not be read. Is it a folder, or has it moved?`,
    };
  }
}

/** A name from any text, with nothing in it that a file system gives a meaning. */
export function fileName(title: string, extension: string): string {
  const stem = title
    .replace(/[^\p{L}\p{N}\p{M} ._+()-]+/gu, '-')
    .replace(new RegExp(`\\.${extension}$`, 'i'), '')
    .slice(0, 80)
    .replace(/^[ .-]+|[ .]+$/g, '');
  return `${stem || 'pattern'}.${extension}`;
}

export function download(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The browser may ask where to save before it reads the content.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
