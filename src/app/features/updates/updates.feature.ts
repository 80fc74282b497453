import { inject } from '@angular/core';
import { SwUpdate } from '@angular/service-worker';
import { Boards } from '../../board/board';
import { Dialogs } from '../../core/dialogs';
import { Notices } from '../../core/notices';

/** Offers a new version once the service worker has all of it. Only the person ever reloads. */
export function updates(): void {
  const versions = inject(SwUpdate, { optional: true });
  if (!versions?.isEnabled) return;
  const boards = inject(Boards);
  const dialogs = inject(Dialogs);
  const notices = inject(Notices);

  const reload = async (): Promise<void> => {
    const stored = await Promise.all(boards.all().map(({ autosave }) => autosave.flush()));
    if (stored.includes(false)) {
      const abandoned = await dialogs.confirm({
        heading: 'Reload and lose your work?',
        text: 'A board could not be stored in this browser. To keep it, cancel and use File, Save.',
        confirm: 'Reload anyway',
      });
      if (!abandoned) return;
      for (const { autosave } of boards.all()) autosave.abandoned = true;
    }
    location.reload();
  };
  const offer = (text: string): void =>
    notices.raise({ text, action: { label: 'Reload', run: () => void reload() } });

  versions.versionUpdates.subscribe(({ type }) => {
    if (type === 'VERSION_READY') offer('A new version of Life Workbench is ready.');
  });
  versions.unrecoverable.subscribe(() =>
    offer('Parts of this version of Life Workbench are no longer available.'),
  );
  // Not on a timer, since an untouched app does no work. A failed check waits for the next.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) versions.checkForUpdate().catch(() => undefined);
  });
  // A first visit's tab is tied to its version, and told of newer ones, only after a request.
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    fetch('index.html').catch(() => undefined);
  });
}
