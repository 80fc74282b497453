/** Lets the person choose files. Resolves to none if they cancel. */
export const chooseFiles = (multiple = false): Promise<File[]> => choose({ multiple });

/** The same for all the files of a folder, and of the folders in it. */
export const chooseFolder = (): Promise<File[]> => choose({ webkitdirectory: true });

function choose(options: { multiple?: boolean; webkitdirectory?: boolean }): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file' }, options);
  // Safari may collect an input that is not in the document while its picker is open.
  document.body.appendChild(input).hidden = true;
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      resolve([...(input.files ?? [])]);
      input.remove();
    };
    input.click();
  });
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
