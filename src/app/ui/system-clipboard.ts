import { Clipboard } from '@angular/cdk/clipboard';
import { inject, Injectable } from '@angular/core';

@Injectable({ providedIn: 'root' })
export class SystemClipboard {
  private readonly fallback = inject(Clipboard);

  /**
   * Says whether the browser took the text. Safari only does so within a click or a key press, so
   * call this there, with a promise if the text is not ready. No text leaves the clipboard alone.
   */
  async write(text: string | Promise<string | undefined>): Promise<boolean> {
    const blob = Promise.resolve(text).then((ready) =>
      ready ? new Blob([ready], { type: 'text/plain' }) : Promise.reject(new Error('No text.')),
    );
    blob.catch(() => undefined);
    try {
      await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
      return true;
    } catch {
      // Pages on plain HTTP have no navigator.clipboard.
      const ready = await text;
      return !!ready && this.fallback.copy(ready);
    }
  }
}
