import { DestroyRef, inject, signal, type Signal } from '@angular/core';

/**
 * Takes the files that are dropped anywhere while its owner lives, before the board can open them.
 * Returns whether some are being dragged over the page.
 */
export function catchDroppedFiles(take: (files: File[]) => void): Signal<boolean> {
  const dropping = signal(false);
  const listening = new AbortController();
  inject(DestroyRef).onDestroy(() => listening.abort());
  const handle = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    dropping.set(event.type === 'dragover');
    if (event.type === 'drop') take([...event.dataTransfer.files]);
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    window.addEventListener(type, handle, { capture: true, signal: listening.signal });
  }
  return dropping;
}
