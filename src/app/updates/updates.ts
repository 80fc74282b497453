import { DOCUMENT, inject, Injectable } from '@angular/core';
import { SwUpdate } from '@angular/service-worker';
import { Autosave } from '../keep/autosave';
import { Dialogs } from '../ui/dialogs';
import { Notices } from '../ui/notices';

/** Offers a new version once the service worker has all of it. Only the person ever reloads. */
@Injectable({ providedIn: 'root' })
export class Updates {
  private readonly versions = inject(SwUpdate);
  private readonly autosave = inject(Autosave);
  private readonly dialogs = inject(Dialogs);
  private readonly notices = inject(Notices);
  private readonly document = inject(DOCUMENT);

  watch(): void {
    if (!this.versions.isEnabled) return;
    this.versions.versionUpdates.subscribe(({ type }) => {
      if (type === 'VERSION_READY') this.offer('A new version of Life Workbench is ready.');
    });
    this.versions.unrecoverable.subscribe(() =>
      this.offer('Parts of this version of Life Workbench are no longer available.'),
    );
    // Not on a timer, since an untouched app does no work. A failed check waits for the next.
    this.document.addEventListener('visibilitychange', () => {
      if (!this.document.hidden) this.versions.checkForUpdate().catch(() => undefined);
    });
    // A first visit's tab is tied to its version, and told of newer ones, only after a request.
    navigator.serviceWorker.addEventListener('controllerchange', () => {
      fetch('index.html').catch(() => undefined);
    });
  }

  private offer(text: string): void {
    this.notices.raise({ text, action: { label: 'Reload', run: () => void this.reload() } });
  }

  private async reload(): Promise<void> {
    const mayGo =
      (await this.autosave.flush()) ||
      (await this.dialogs.confirm({
        heading: 'Reload and lose your work?',
        text: 'The board could not be stored in this browser. To keep it, cancel and use File, Save.',
        confirm: 'Reload anyway',
      }));
    if (mayGo) this.document.location.reload();
  }
}
