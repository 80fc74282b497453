import { inject, Injector } from '@angular/core';
import { HostSettings } from '../../core/host-settings';
import { LOAD_FAILED, Notices } from '../../core/notices';
import { hostAddress, keepForOffline } from './host-files';

/** The first board waits for the answer, and a server can leave a request unanswered. */
const PATIENCE_MS = 5000;
/** The build's own empty file, or the page of a host that answers every path with index.html. */
const NO_SETTINGS = /^\s*(<|(\{\s*\}\s*)?$)/;

/** Applies the host's `config.json`. The code for that is fetched only if there is one. */
export function host(): void {
  const injector = inject(Injector);
  const notices = inject(Notices);
  const address = hostAddress('config.json');

  const load = async (): Promise<void> => {
    keepForOffline([address]);
    const bytes = await fetch(address, { cache: 'no-cache' })
      .then((response) => (response.ok ? response.arrayBuffer() : undefined))
      .catch(() => undefined);
    if (!bytes || NO_SETTINGS.test(new TextDecoder().decode(bytes))) return;
    const { applyConfig } = await import('./apply-config');
    applyConfig(injector, new Uint8Array(bytes));
  };
  inject(HostSettings).ready = Promise.race([
    load().catch(() => notices.raise({ text: LOAD_FAILED })),
    new Promise<void>((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
}
